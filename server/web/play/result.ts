import { rungOfLevel, TOP_RUNG } from '../../engine/levels/ladder.ts';
import type { Match } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import { other, SIDE_IDS } from '../../rules/position.ts';
import { allRules } from '../../rules/setup.ts';
import {
  endsAsWritten,
  isBetweenFriends,
  isRecord,
  type SavedGame,
} from '../../services/games/saved-game.ts';
import { climbs, wasHelped } from '../../services/ladder/steps.ts';
import type { Outcome, StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import type { Animal } from '../board/animals.ts';
import type { Naming } from '../board/naming.ts';
import type { Action, Fields, Item } from '../http/forms.ts';
import { seedsOf } from './heading.ts';
import { type Climb, climbOf } from './ladder.ts';

/** The end of a game: the result, a kind word, and one next step before the other. */
export interface ResultView {
  readonly outcome: Outcome;
  readonly headline: string;
  readonly remark: string;
  readonly animal: Animal | undefined;
  readonly climb: Climb | undefined;
  readonly actions: readonly Action[];
  readonly offer: Item | undefined;
}

/** The fields of `POST /games` that start a game from where a match stands. */
export const playOnFields = ({ game, setup, position }: Match): Fields => ({
  game: game.id,
  position: formatPosition(position),
  ...allRules(game, setup.rules),
});

/** The fields that start the same game afresh, and save no setting. Two friends take turns to start. */
export function rematchOf(stored: StoredGame): Fields {
  const { id, setup, origin, opponent, seat } = stored;
  const friends = isBetweenFriends(stored);
  const { game, rules, start } = setup;
  const seeds = seedsOf(stored);
  const from =
    origin === 'position' || !seeds
      ? { position: formatPosition(start) }
      : { seeds, first: SIDE_IDS[friends ? other(start.turn) : start.turn] };
  return {
    game: game.id,
    opponent,
    seat: SIDE_IDS[seat],
    ...from,
    ...allRules(game, rules),
    after: friends ? id : undefined,
    save: 'no',
  };
}

function remarkOn({ t }: Words, game: StoredGame, rung: number): string {
  const { outcome, climbed } = game;
  const level = rungOfLevel(game.setup.game, game.opponent);
  if (level && climbed > 0) return t('result.level-beaten', { rung: level });
  if (climbed !== 0) {
    return t(climbed > 0 ? 'result.up' : 'result.down', { rung: Number(game.rung) + climbed });
  }
  if (climbs(game, rung) && outcome === 'win') {
    if (wasHelped(game)) return t('result.helped', { rung });
    if (rung === TOP_RUNG) return t('result.top');
  }
  if (outcome === 'loss') return game.moves ? t('result.kind-word') : '';
  return outcome === 'win' ? t('result.well-played') : '';
}

/** `rung` is where the player stands now. */
export function resultView(
  { words, animal }: Naming,
  game: SavedGame,
  headline: string,
  { rung, offer }: { readonly rung: number; offer(): Item | undefined },
): ResultView {
  const { t } = words;
  const { stored } = game;
  const label =
    stored.climbed > 0 && stored.rung ? t('result.next-rung', { rung }) : t('result.again');
  // A written result stands, so playing on from it starts another game.
  const playOn = { opponent: stored.opponent, ...playOnFields(game.match) };
  const again: Action = endsAsWritten(game)
    ? { id: 'play-on', label: t('study.play-on'), path: '/games', post: playOn }
    : { id: 'again', label, path: '/games', post: rematchOf(stored) };
  const review: Action = {
    id: 'review',
    icon: 'chart-line',
    label: t('play.review'),
    path: `/games/${stored.id}/review`,
    post: {},
  };
  return {
    outcome: stored.outcome,
    headline,
    remark: remarkOn(words, stored, rung),
    animal,
    climb:
      stored.climbed === 0 ? undefined : climbOf(words, stored.setup.game, rung, stored.climbed),
    offer: isRecord(stored) ? undefined : offer(),
    actions: [{ ...again, classes: 'primary' }, ...(stored.moves ? [review] : [])],
  };
}
