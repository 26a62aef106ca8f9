import { board } from './board.ts';
import { games } from './games.ts';
import { play } from './play.ts';
import { problems } from './problems.ts';
import { puzzles } from './puzzles.ts';
import { records } from './records.ts';
import { rules } from './rules.ts';
import { site } from './site.ts';
import { study } from './study.ts';
import { you } from './you.ts';

export const en = {
  ...board,
  ...games,
  ...play,
  ...problems,
  ...puzzles,
  ...records,
  ...rules,
  ...site,
  ...study,
  ...you,
} as const;
