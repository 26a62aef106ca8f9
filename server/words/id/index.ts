/*
 * Indonesian. The words of congklak serve for every game, and the reader is “kamu”. Malay readers get this
 * catalogue too, so it prefers words that both know: dapat for bisa, and perlu, never butuh.
 *
 * pit: lubang                store: lumbung            seed: biji
 * row: baris                 sow: menabur              capture: menembak, tembakan
 * move: langkah              turn: giliran             extra move: langkah tambahan
 * lap: putaran               feed: memberi biji        grand slam: sapu bersih
 * handful: genggam           run of pits: deretan      avalanche: longsor
 * ladder: tangga             rung: tingkat             level: level
 * hint: petunjuk             undo: batal               draw: seri
 * review: ulasan             analysis: analisis        variation, line: variasi
 * puzzle: teka-teki          drill: latihan            worksheet: lembar kerja
 * lesson: pelajaran          ending: akhir permainan   spare move: langkah simpanan
 * target: sasaran            aim at: membidik          load a pit: mengisi
 * engine: mesin              explorer: penjelajah      study: kajian
 * remainder: sisa            quotient: hasil bagi      scoresheet: lembar catatan
 * inaccuracy: kurang tepat   mistake: kesalahan        blunder: blunder
 * tournament: turnamen       round: babak              table: meja
 * bye: tidak bermain         forfeit: kalah WO         standings: kedudukan
 * record of a game: catatan  record of wins and losses: rekor
 * the Games page: Riwayat    your pit 3: lubang 3 milikmu    their pit 3: lubang 3 lawan
 *
 * Congkak is Congklak. Kalah is Kalaha, because kalah means “lose”: "Belajar Kalah" would say "learn to lose".
 * “Your seeds” is biji milikmu or biji di barismu, because bijimu is rude slang.
 * The levels are nouns (Pemula, Amatir, Jagoan, Pakar), so that they can make a move.
 * The `read` lists hold for every language at once. They leave out kalah, which names a game, and
 * seri and dan on their own, which are also first names.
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

export const locale = 'id-ID';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};
