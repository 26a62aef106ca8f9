import { GAME_IDS, gameById } from '../../games/games.ts';
import { sum } from '../../lists.ts';
import { formatRules } from '../../rules/house-rules.ts';
import { OPPONENTS } from '../../store/tables/stored-game.ts';
import type { Tally, TallyLine } from '../../store/tables/tallies.ts';
import type { Words } from '../../words/words.ts';
import { type Animal, animalOf } from '../board/animals.ts';
import { tellRules } from '../board/rules.ts';
import { barOf, type ResultBar } from '../explorer/parts.ts';

/** A player's wins, losses and draws: in all, and for each game and level. */
export interface RecordView {
  readonly all: Tally;
  readonly bar: ResultBar;
  readonly lines: readonly {
    readonly game: string;
    readonly rules: string;
    readonly level: string;
    readonly animal: Animal | undefined;
    readonly bar: ResultBar;
  }[];
}

const inOrder = (a: TallyLine, b: TallyLine): number =>
  GAME_IDS.indexOf(a.game) - GAME_IDS.indexOf(b.game) ||
  formatRules(a.rules).localeCompare(formatRules(b.rules)) ||
  OPPONENTS.indexOf(a.opponent) - OPPONENTS.indexOf(b.opponent);

function barFor(words: Words, tally: Tally): ResultBar {
  const { wins, losses, draws } = tally;
  const counts = { south: wins, north: losses, draw: draws };
  const { parts } = barOf(words, { ...counts, playing: 0, games: wins + losses + draws });
  return {
    label: words.t('play.tally', tally),
    parts: parts.map((part) => ({ ...part, text: part.text && String(counts[part.name]) })),
  };
}

export function recordView(words: Words, tallies: readonly TallyLine[]): RecordView | undefined {
  const { t } = words;
  if (tallies.length === 0) return undefined;
  const total = (field: keyof Tally): number => sum(tallies, (line) => line[field]);
  const all = { wins: total('wins'), losses: total('losses'), draws: total('draws') };
  return {
    all,
    bar: barFor(words, all),
    lines: tallies.toSorted(inOrder).map((line) => ({
      game: t(`game.${line.game}`),
      rules: tellRules(words, line.rules),
      level: t(`opponent.${line.opponent}`),
      animal: animalOf(gameById(line.game), { opponent: line.opponent, rung: null }),
      bar: barFor(words, line),
    })),
  };
}
