import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { gameById } from '../../games/games.ts';
import { branchOf } from '../../rules/line.ts';
import type { SavedGame } from '../../services/games/saved-game.ts';
import type { Words } from '../../words/words.ts';
import { bottomOf, onlookersNaming, tellOccasion } from '../board/naming.ts';
import { tellOutcome } from '../board/outcome.ts';
import { gameField, idParams, optional, switchField, toNumber, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { showPage, showScreen } from '../http/render.ts';
import { gameAt, gameParams, learnFrame } from '../learn/game-at.ts';
import { scoresheet } from '../paper/scoresheet.ts';
import { showSheet } from '../paper/sheet.ts';
import { cursorFields, readCursor, withPit, writePath } from '../study/cursor.ts';
import { analysisLink } from '../study/study-board.ts';
import { projectorView } from './projector.ts';
import { type Material, questionsIn } from './questions.ts';
import { studySheet } from './study-sheet.ts';
import { teachersView } from './teachers.ts';

const { at, sow } = cursorFields;
const teachersSchema = { querystring: optional({ game: gameField }) };
const showSchema = {
  params: idParams,
  querystring: optional({ at, sow, pit: whole, answer: switchField }),
};
const sheetSchema = {
  params: idParams,
  querystring: optional({ at: Type.Union([Type.Array(at), at]), from: whole }),
};

/** For teachers: their page, a study on a projector or on paper, and the scoresheet. */
export const classroomRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, reviews, studies } = app.services;

  const materialOf = (words: Words, game: SavedGame): Material => ({
    naming: onlookersNaming(words, game.stored),
    study: studies.of(game.stored),
    findings: reviews.of(game),
    mended: game.stored.origin === 'import' && game.stored.recorded === 0,
  });

  app.get('/learn/teachers', { schema: teachersSchema }, async (request, reply) => {
    const { query, words, visitor } = request;
    const game = query.game ? gameById(query.game) : games.usualKind(visitor);
    const frame = learnFrame(words.t('teachers.title'), game, words.t('teachers.intro'));
    return showPage(reply, 'classroom/teachers', teachersView(words.at(game), game), frame);
  });

  app.get('/learn/:game/scoresheet', { schema: { params: gameParams } }, async (request, reply) => {
    const game = gameAt(request.params);
    const model = scoresheet(request.words.at(game), game);
    return showPage(reply, 'paper/scoresheet', model, learnFrame(model.head.title, game));
  });

  app.get('/games/:id/show', { schema: showSchema }, async (request, reply) => {
    const { visitor, params, query, words } = request;
    const game = games.open(visitor, params.id);
    const material = materialOf(words, game);
    const { study } = material;
    const cursor = readCursor(study, query, study.line.slice(0, questionsIn(material)[0] ?? 0));
    const path = query.pit ? withPit(game.match, cursor.path, query.pit) : cursor.path;
    const address = `/games/${game.stored.id}`;
    const model = projectorView(material, branchOf(game.match, path), {
      game: address,
      bottom: bottomOf(game.stored),
      outcome:
        path === study.line ? tellOutcome(material.naming, game.match, game.stored) : undefined,
      answered: Boolean(query.answer),
      sown: Boolean(query.pit ?? query.sow),
    });
    return showScreen(reply, 'classroom/projector', model, {
      title: words.t('class.show'),
      section: 'analyse',
      game: study.setup.game.id,
      address: pathWith(`${address}/show`, {
        at: writePath(study.line, path),
        answer: query.answer,
      }),
    });
  });

  app.get('/games/:id/sheet', { schema: sheetSchema }, async (request, reply) => {
    const { visitor, params, query, words } = request;
    const game = games.open(visitor, params.id);
    const { stored, match } = game;
    const material = materialOf(words, game);
    const head = {
      game: match.game.id,
      title: material.naming.names.join(' – '),
      which: tellOccasion(words, stored) ?? words.t(`game.${match.game.id}`),
      // Only the moves: comments would give the answers away, and a shared link can be withdrawn.
      opens: analysisLink(match.setup, match.letters, { at: 0 }),
    };
    const chosen = query.at === undefined ? undefined : [query.at].flat();
    const form = { path: `/games/${stored.id}/sheet`, head, from: toNumber(query.from) };
    return showSheet(reply, match.game, studySheet(material, match, chosen, form));
  });
};
