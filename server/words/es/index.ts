/**
 * The Spanish of Spain, which calls the player "tú". The games keep their names, and Awalé is given
 * as another name for Oware.
 *
 * pit: hoyo · store: granero · seed: semilla · row: fila · lap: vuelta
 * sow: sembrar · sowing: siembra · capture: capturar · feed: alimentar
 * move: jugada · extra move: jugada extra · turn: turno · opponent: rival
 * grand slam and tuzdyk: the same · a game's kind: juego · a game played: partida
 * ladder: escalera · rung: peldaño · engine: motor · review: revisión · hint: pista
 * puzzle: reto · rating: puntuación · drill: ejercicios · worksheet: ficha · preview: vista previa
 * record of a game: registro · record of wins and losses: historial
 * lesson: lección · exercise: ejercicio · ending: final · short pit: hoyo corto · pile: montón
 * spare move: jugada de reserva · reply: respuesta · study: análisis · explorer: explorador
 * set: serie · slip: comprobante · scoresheet: planilla
 * target: blanco · load: cargar · aim: apuntar · spill: rebosar · big pit: hoyo grande
 * handful: puñado · starve out: ganar por hambre · kroo and atsyrau: the same
 * a match of Mangala: encuentro · one of its games: set
 * tournament: torneo · round: ronda · table: mesa · pair: emparejar · bye: descansar
 * forfeit: incomparecencia, no presentarse · Swiss: suizo · all-play-all: liga
 * standings: clasificación · place: puesto · crosstable: cuadro · certificate: diploma
 *
 * A `place` may begin with "el", so it never follows "a" or "de", which would contract.
 * The `name` "Rival" is a common noun, so a sentence selects on it to give it its article.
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

export const locale = 'es-ES';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};
