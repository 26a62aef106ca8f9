/**
 * European Portuguese, which calls the player "tu". The games keep their names. Ouri (also
 * Ouril) is a game of its own, and never a name for Oware.
 *
 * pit: casa · store: depósito · seed: semente · row: fila · lap: volta
 * sow: semear · sowing: sementeira · capture: capturar · feed: alimentar
 * move: jogada · extra move: jogada extra · turn: vez, or turno where turns are counted
 * grand slam and tuzdyk: the same · a game's kind: jogo · a game played: partida
 * ladder: escada · rung: degrau · Expert: Mestre · engine: motor · review: revisão · hint: dica
 * puzzle: desafio · rating: pontuação · drill: treino · worksheet: ficha · preview: previsão
 * record of a game: registo · record of wins and losses: histórico
 * lesson: lição · exercise: exercício · ending: final · short pit: casa curta · pile: monte
 * spare move: jogada de reserva · reply: resposta · study: análise · explorer: explorador
 * set: série · slip: talão · scoresheet: folha de jogo
 * they: o adversário, then ele · target: alvo · aim at: apontar a · load: carregar · spill: transbordar
 * single seed: semente sozinha · handful: punhado · kroo (o kroo) and atsyrau: the same
 * a set of Mangala: set · match: encontro · tournament: torneio · round: ronda · table: mesa
 * pair: emparelhar · bye: folga · forfeit: falta (de comparência) · standings: classificação
 * Swiss: suíço · all-play-all: todos contra todos · crosstable: quadro · certificate: diploma
 *
 * An odd or even pit "tem um número ímpar" or "par": "casa ímpar" would mean pit 1, 3 or 5.
 * A `place` comes with its article, so it never follows "em", "de", "a" or "até", which contract.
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

export const locale = 'pt-PT';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};
