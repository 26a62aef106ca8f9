/*
 * Kazakh. The words of тоғызқұмалақ serve for all nine games, and the reader is «сіз».
 *
 * pit: отау                  store: қазан              seed: құмалақ
 * row: қатар                 sow: тарату               capture: ұтып алу
 * move: жүріс                turn: кезек               extra move: қосымша жүріс
 * lap: айналым               feed: құмалақ беру        grand slam: сыпырып алу
 * tuzdyk: тұздық             running out: атсырау      avalanche: көшкін
 * ladder: баспалдақ          rung: саты                hint: кеңес
 * review: шолу               analysis: талдау          variation: нұсқа
 * puzzle: есеп               tutorial: үйреткіш        drill: жаттығу
 * lesson: сабақ              idea: тәсіл               ending: ойын соңы
 * short pit: қысқа отау      pile: үйінді              spare move: қордағы жүріс
 * reply: жауап жүріс         target: нысана            explorer: жүрістер қоры
 * set: жинақ                 slip: карточка            scoresheet: бланк
 * record of a game: жазба    record of wins and losses: статистика
 * load a pit: толықтыру      aim at: көздеу            spill: асып кету
 * kroo: кру                  handful: уыс              starve: атсырату
 * tournament: жарыс          round: тур                table: үстел
 * pair a round: жұптау       bye: демалу               point: ұпай
 * standings: жарыс кестесі   certificate: грамота      forfeit: техникалық (тех.) жеңіліс
 * Swiss: швейцар жүйесі      all-play-all: айналмалы жүйе
 * a set of Mangala: сет      match: матч
 * pits with the same number: аттас отау
 * engine: қозғалтқыш, but the study board's switch is named for what it shows, бағалау
 * the games: Калах, Оваре, Кросс-Вари, Вай Лунг Тлан, Тоғызқұмалақ, Мангала, Бестемше, Оури, Чонгкак
 *
 * A case ending follows the sound before it, so it goes on a fixed noun and never on a placeholder:
 * "{pit}-отаудан", "{game} ойынында". A noun after a number stays singular.
 * The levels are nouns (Шәкірт, Әуесқой, Шебер, Сарапшы), because an adjective before a verb reads as
 * an adverb: "Оңай жеңді" would say "won easily".
 */
import type { Catalogue } from '../words.ts';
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

export const locale = 'kk-KZ';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};
