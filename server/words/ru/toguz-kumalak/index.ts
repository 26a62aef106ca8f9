/*
 * The messages in which players of Toguz Kumalak and Bestemshe say отау, казан and кумалак. Отау is masculine
 * and does not decline. Each game's own messages, whose keys name it, are with the rest of the Russian.
 */
import type { Catalogue } from '../../words.ts';
import { board } from './board.ts';
import { classroom } from './classroom.ts';
import { coach } from './coach.ts';
import { course } from './course.ts';
import { games } from './games.ts';
import { help } from './help.ts';
import { learn } from './learn.ts';
import { play } from './play.ts';
import { problems } from './problems.ts';
import { puzzles } from './puzzles.ts';
import { records } from './records.ts';
import { rules } from './rules.ts';
import { study } from './study.ts';
import { tournaments } from './tournaments.ts';
import { tutorial } from './tutorial.ts';

// biome-ignore format: a list
export const toguzKumalak: Partial<Catalogue> = {
  ...board, ...classroom, ...coach, ...course, ...games, ...help, ...learn, ...play,
  ...problems, ...puzzles, ...records, ...rules, ...study, ...tournaments, ...tutorial,
};
