import type { FastifyReply } from 'fastify';
import type { Fact } from '../../rules/facts.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { SOUTH } from '../../rules/position.ts';
import { makeSetup } from '../../rules/setup.ts';
import { sidesNaming } from '../board/naming.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { screenView } from '../board/screen.ts';
import { pathWith } from '../http/forms.ts';
import { showScreen } from '../http/render.ts';

/** The first page while no game can be saved. Its pits lead to the study board, which stores nothing. */
export function showUnsaved(reply: FastifyReply, game: Game, cause: Fact): FastifyReply {
  const naming = sidesNaming(reply.request.words, game);
  const { t, tell } = naming.words;
  const match = new Match(makeSetup(game));
  const fields = { game: game.id };
  const title = t(`game.${game.id}`);
  const screen = screenView(naming, match, {
    headline: t('unsaved.headline'),
    note: tell(cause),
    form: { method: 'get', path: '/analysis', fields },
    press: pitButtons(naming.words, match),
    lit: true,
    bottom: SOUTH,
  });
  const actions = [
    { id: 'again', label: t('unsaved.again'), path: pathWith('/', fields), classes: 'primary' },
  ];
  const model = { screen, aside: title, actions };
  return showScreen(reply, 'exercise/screen', model, { title, section: 'play', game: game.id });
}
