import type { FastifyReply } from 'fastify';
import { nodeAt } from '../../rules/tree.ts';
import { isRecord, type SavedGame } from '../../services/games/saved-game.ts';
import { preferencesOf } from '../../services/players/visitor.ts';
import { todayOf } from '../course/today.ts';
import { seeOther, showFragment, showPage, wantsFragment } from '../http/render.ts';
import { backToTournament } from '../tournaments/table-games.ts';
import { type PlayContext, playView } from './model.ts';
import { newGameView, ownRung } from './new-game.ts';

type Showing = Pick<PlayContext, 'sowFrom' | 'refusal'>;

/** When the computer opens, the player has yet to see its move. */
export const unseenOpening = ({ stored }: SavedGame): Showing =>
  stored.version === 0 && !stored.listed && !stored.hint ? { sowFrom: 0 } : {};

/** The board for htmx, or else the game's whole page. */
export function showGame(
  reply: FastifyReply,
  game: SavedGame,
  showing: Showing = {},
): FastifyReply {
  const { request, server } = reply;
  const { visitor, words } = request;
  const { history, studies } = server.services;
  const { stored } = game;
  const { id } = stored.setup.game;
  // Off the ladder, only a win or its undoing moves the player.
  const mayHaveMoved = stored.rung !== null || stored.climbed !== 0 || stored.undone;
  const rung = mayHaveMoved ? history.rung(visitor, id) : 0;
  const tree = stored.hasNotes ? studies.of(stored).tree : undefined;
  const model = playView(words, game, {
    tally: history.tally(stored),
    rung,
    isNew: () => history.isNewTo(stored),
    offer: () =>
      backToTournament(words, server.services, stored) ??
      todayOf(words.at(id), server.services, visitor, stored.setup.game).find(({ done }) => !done),
    series: history.series(stored),
    preview: preferencesOf(visitor).preview === 'on',
    comment: (tree && nodeAt(tree, stored.moves)?.comment) ?? '',
    ...showing,
  });
  if (!wantsFragment(request)) {
    const newGame = newGameView(words, server.services, visitor, stored.setup.game, {
      shown: stored,
    });
    return showPage(
      reply,
      'play/page',
      { ...model, newGame },
      {
        title: words.t(`game.${id}`),
        section: isRecord(stored) ? 'games' : 'play',
        game: id,
        screen: true,
      },
    );
  }
  return showFragment(
    reply,
    'play/fragment',
    { ...model, ownRung: rung ? ownRung(rung) : undefined },
    id,
  );
}

/** The answer to a POST that worked: the board for htmx, or else the way to the game's page. */
export const showChange = (
  reply: FastifyReply,
  game: SavedGame,
  showing?: Showing,
): FastifyReply =>
  wantsFragment(reply.request)
    ? showGame(reply, game, showing)
    : seeOther(reply, `/games/${game.stored.id}`);
