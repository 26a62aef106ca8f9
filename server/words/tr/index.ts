/*
 * Turkish, model-made. The words of school Mangala serve for every game, and the reader is "sen".
 *
 * pit: kuyu                  store: hazine             seed: taş
 * row: bölge                 sow: dağıtmak             capture: taş almak
 * move: hamle                whose turn: sıra          a turn, counted: el
 * extra move: ek hamle       spare move: yedek hamle   lap: tur
 * feed: beslemek             grand slam: süpürme       avalanche: çığ
 * tuzdyk: tuzdık             running out: atsırau      kroo: kroo
 * single seed: tek taş       odd count: tek sayı       load a pit: doldurmak
 * position: konum            target: hedef             a place on a ring: durak
 * ladder: merdiven           rung: basamak             hint: ipucu
 * review: inceleme           study: analiz             variation: varyant
 * engine: motor              explorer: hamle arşivi    resign: çekilmek
 * puzzle: bulmaca            tutorial: rehber          drill: alıştırma
 * lesson: ders               ending: oyun sonu         streak: seri
 * set of a match: set        set of questions: test    slip: sonuç kartı
 * scoresheet: hamle kâğıdı   record of a game: kayıt   record of wins and losses: karne
 * tournament: turnuva        round: tur                table: masa
 * bye: bay                   forfeit: hükmen           standings: puan durumu
 * Swiss: İsviçre sistemi     all-play-all: lig usulü   an import: aktarım
 * the games: Kalah, Oware, Cross-Wari, Vai Lung Thlan, Dokuz Kumalak, Mangala, Bestemşe, Ouri, Congkak
 *
 * A suffix follows the sound before it, so it goes on a fixed noun and never on a placeholder:
 * "{pit}. kuyudan", "{game} oyununda", "{name} tarafının". A noun after a number stays singular.
 * The levels are nouns (Çırak, Kalfa, Usta, Üstat), because an adjective before a verb reads as an
 * adverb: "Kolay kazandı" would say "won easily".
 * No `read` word may be a first name, so "galip" never stands alone, and "maç" would be read as Mac.
 * A game's name needs no `read.endings`, since an apostrophe parts it from its suffix.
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

export const locale = 'tr-TR';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};
