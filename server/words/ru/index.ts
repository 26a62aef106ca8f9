/*
 * Russian, model-made. The reader is «вы». A name's gender is unknown, so what a named side did is
 * told in the present tense, and what the reader did in the past. Names and places stay in the
 * nominative.
 *
 * pit: лунка · store: амбар · seed: камень · row: ряд · tuzdyk: туздык
 * In Toguz Kumalak and Bestemshe they are отау, казан and кумалак, and toguz-kumalak/ has their messages
 * sow: раскладывать, посев · capture: брать, взятие · feed: кормить · grand slam: большой шлем
 * move, turn: ход · extra move: ещё ход, дополнительный ход · lap: круг · line: вариант
 * ladder: лестница · rung: ступень · review: разбор · hint: подсказка · engine: движок
 * puzzle: задача · tutorial: обучение · drill: тренировка · worksheet: рабочий лист
 * lesson: урок · idea: приём · exercise: упражнение · ending: окончание · reply: ответный ход
 * short pit: короткая лунка · too full: переполнена · pile: горка · spare move: запасной ход
 * spills: переполнена · small move: короткий ход · target: цель · load: зарядить · aims at: нацелена на
 * kroo: кру (feminine) · starve: взять измором · single seed: одиночный камень, одиночка · handful: горсть
 * tournament: турнир · round: тур · table: стол · pair: составить пары · bye: отдыхает · forfeit: неявка
 * Swiss: швейцарская · all-play-all: круговая · standings: таблица · certificate: грамота · set (of a match): сет
 * set: набор · slip: карточка · scoresheet: бланк · study: анализ · explorer: база ходов
 * record (of a game): запись · record (wins and losses): статистика
 * game (the rules): игра · game (one played): партия
 * The levels are nouns, since they make moves: Новичок, Любитель, Знаток, Эксперт
 * The games: калах, оваре, кросс-вари, вай лунг тлан, тогызкумалак, мангала, бестемше, оури, чонгкак
 */
import type { Catalogue, GameCatalogues } from '../words.ts';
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
import { toguzKumalak } from './toguz-kumalak/index.ts';
import { tournaments } from './tournaments.ts';
import { tutorial } from './tutorial.ts';
import { you } from './you.ts';

export const locale = 'ru-RU';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};

export const byGame: GameCatalogues = { 'toguz-kumalak': toguzKumalak, bestemshe: toguzKumalak };
