import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import type { Static } from 'typebox';
import { DEFAULT_GAME, gameById } from '../../games/games.ts';
import { readPosition } from '../../records/position.ts';
import { InputError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { type Game, withPits } from '../../rules/game.ts';
import { forEachRule } from '../../rules/house-rules.ts';
import { playLine, playOn } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import { makeSetup, type Setup } from '../../rules/setup.ts';
import { EMPTY_TREE } from '../../rules/tree.ts';
import type { Study } from '../../services/studies/studies.ts';
import { sidesNaming } from '../board/naming.ts';
import { explorerView } from '../explorer/panel.ts';
import { gameField, optional, ruleFields, text, toNumber, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { seeOther, showPage } from '../http/render.ts';
import {
  type Cursor,
  cursorFields,
  MOST_LINES,
  readCursor,
  visit,
  withPit,
  writePath,
} from './cursor.ts';
import { editorView } from './editor.ts';
import {
  countsFor,
  editorFields,
  openingCounts,
  readTyped,
  type Typed,
  typedPosition,
} from './editor-fields.ts';
import { explorerTabs } from './explorer-tabs.ts';
import { showStudy, visitorsBoard } from './show.ts';
import { analysisLink, fieldsAt, setupFields } from './study-board.ts';

const fields = optional({
  game: gameField,
  seeds: whole,
  position: text,
  ...ruleFields,
  moves: text,
  ...cursorFields,
  pit: whole,
  edit: text,
  ...editorFields,
  /** The game that the editor's counts are to be carried to. */
  to: gameField,
  /** Or the number of pits. */
  size: whole,
});
type Query = Static<typeof fields>;

/** A position in the address has its own number of pits. */
const gameOf = ({ game = DEFAULT_GAME.id, pits, position }: Query): Game =>
  withPits(gameById(game), position ? (position.split('-').length - 3) / 2 : pits);

function setupOf(query: Query, written = query.position): Setup {
  const game = gameOf(query);
  const position = written && formatPosition(readPosition(game, written));
  return makeSetup(
    game,
    { ...forEachRule((field) => query[field]), seeds: toNumber(query.seeds), position },
    Math.random,
  );
}

/** The study in an address, after any pit that was pressed. A move at the end of the line extends it. */
function readStudy(setup: Setup, query: Query): { study: Study; played: Match; cursor: Cursor } {
  let line = query.moves ?? '';
  const played = playLine(setup, line);
  let cursor = readCursor({ setup, line, tree: EMPTY_TREE }, query, line);
  if (query.pit) {
    const path = withPit(played, cursor.path, query.pit);
    if (cursor.path === line) line = playOn(played, path.slice(-1)).letters;
    const known = [line, ...cursor.lines].some((each) => each.startsWith(path));
    const lines = known
      ? cursor.lines
      : [...cursor.lines.filter((each) => each !== cursor.path), path];
    if (lines.length > MOST_LINES) {
      throw new InputError({ code: 'study.too-many-lines', most: MOST_LINES });
    }
    cursor = { ...cursor, path, lines };
  }
  return { study: { setup, line, tree: EMPTY_TREE }, played, cursor };
}

/** A position in the editor's boxes, or if it does not fit them, as pasted text. */
function asTyped(game: Game, position: string): Typed {
  const [written, counts] = [position.split('-'), openingCounts(game)];
  if (written.length !== counts.length + 1) return { counts, turn: 'S', pasted: position };
  return { counts: written.slice(0, -1), turn: written.at(-1) === 'N' ? 'N' : 'S' };
}

function showEditor(reply: FastifyReply, query: Query, typed: Typed, fault?: Fact): FastifyReply {
  const game = gameOf(query);
  const words = reply.request.words.at(game);
  const model = editorView(words, game, query, typed, fault);
  return showPage(reply.code(fault ? 400 : 200), 'study/editor', model, {
    title: words.t('editor.title'),
    description: words.t('describe.editor', { game: words.t(`game.${game.id}`) }),
    section: 'analyse',
    game: game.id,
  });
}

/** The study board for anyone. It makes no player, until they choose to save. */
export const analysisRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get('/analysis', { schema: { querystring: fields } }, async (request, reply) => {
    const { query, words } = request;
    const { t } = words;
    const game = gameOf(query);
    const typed = query.turn && readTyped(game, query);
    if (typed && (query.to || query.size)) {
      const next = { ...query, game: query.to ?? query.game, pits: query.size };
      const counts = countsFor(gameOf(next), game, typed.counts);
      return showEditor(reply, next, { ...typed, counts });
    }
    let setup: Setup;
    try {
      setup = setupOf(query, typed && typedPosition(game, typed));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A finished game's board cannot be played from, but it can be edited.
      const fault = query.edit && error.fact.code === 'position.over' ? undefined : error.fact;
      return showEditor(reply, query, typed ?? asTyped(game, query.position ?? ''), fault);
    }
    if (query.edit)
      return showEditor(reply, query, typed ?? asTyped(game, formatPosition(setup.start)));
    if (typed) return seeOther(reply, analysisLink(setup));

    const { study, played, cursor } = readStudy(setup, query);
    const board = await visitorsBoard(request, played, query, {
      naming: sidesNaming(words, setup.game),
      study,
      cursor,
      page: '/analysis',
      fixed: { ...setupFields(setup), moves: study.line || undefined },
    });
    const aside = {
      id: 'change',
      label: t('study.change', { game: t(`game.${setup.game.id}`) }),
      path: analysisLink({ ...setup, start: board.match.position }, '', { edit: 'on' }),
    };
    const save = { id: 'save', label: t('study.save'), path: board.page, post: fieldsAt(board) };
    const setUp = {
      id: 'set-up',
      icon: 'pencil',
      label: t('editor.title'),
      path: aside.path,
    } as const;
    const parts = { tabs: explorerTabs(board), explorer: await explorerView(request, board) };
    return showStudy(reply, board, { aside, actions: [study.line ? save : setUp] }, parts);
  });

  app.post(
    '/analysis',
    { schema: { body: fields }, onRequest: app.limits.files },
    async ({ visitor, body }, reply) => {
      const { study, played, cursor } = readStudy(setupOf(body), body);
      const id = app.services.studies.keep(visitor, visit(study, played, cursor).shown, played);
      return seeOther(
        reply,
        pathWith(`/games/${id}/study`, { at: writePath(study.line, cursor.path) }),
      );
    },
  );
};
