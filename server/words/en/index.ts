import { board } from './board.ts';
import { classroom } from './classroom.ts';
import { coach } from './coach.ts';
import { course } from './course.ts';
import { explorer } from './explorer.ts';
import { games } from './games.ts';
import { help } from './help.ts';
import { learn } from './learn.ts';
import { lessons } from './lessons.ts';
import { play } from './play.ts';
import { problems } from './problems.ts';
import { puzzles } from './puzzles.ts';
import { records } from './records.ts';
import { rules } from './rules.ts';
import { site } from './site.ts';
import { study } from './study.ts';
import { tournaments } from './tournaments.ts';
import { tutorial } from './tutorial.ts';
import { you } from './you.ts';

// biome-ignore format: a list
export const en = {
  ...board, ...classroom, ...coach, ...course, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems,
  ...puzzles, ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
} as const;
