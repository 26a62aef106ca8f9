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

export function recordView(words: Words, tallies: readonly TallyLine[]): RecordView | undefined {
  const { t } = words;
  if (tallies.length === 0) return undefined;
  const total = (field: keyof Tally): number => sum(tallies, (line) => line[field]);
  return {
    all: { wins: total('wins'), losses: total('losses'), draws: total('draws') },
    lines: tallies.toSorted(inOrder).map((line) => {
      const { game, rules, opponent, wins, losses, draws } = line;
      const results = {
        south: wins,
        north: losses,
        draw: draws,
        playing: 0,
        games: wins + losses + draws,
      };
      const { parts } = barOf(words, results);
      return {
        game: t(`game.${game}`),
        rules: tellRules(words, rules),
        level: t(`opponent.${opponent}`),
        animal: animalOf(gameById(game), { opponent, rung: null }),
        bar: {
          label: t('play.tally', line),
          parts: parts.map((part) => ({ ...part, text: part.text && String(results[part.name]) })),
        },
      };
    }),
  };
}
