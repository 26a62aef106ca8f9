/*
 * French, model-made. The reader is « vous ». A no-break space (U+00A0) stands before : ; ! ? and %,
 * and inside « ». No name follows « de », which a vowel would elide.
 * A sentence selects on `name.opponent`, a bare label, to give it its article.
 *
 * pit: trou · store: grenier · seed: graine · row: rangée · side: camp · board: plateau
 * sow: semer, les semailles · capture: prendre, la prise · feed: nourrir · grand slam: grand chelem
 * move: coup · turn: tour · extra move: rejouer · lap: tour complet · line: suite · tuzdyk: tuzdyk
 * ladder: échelle · rung: échelon · review: bilan · hint: indice · engine: moteur
 * puzzle: problème · drill: exercice · worksheet: fiche · best play: jeu parfait
 * record (of a game): notation · record (wins and losses): statistiques
 * game (the rules): jeu · game (one played): partie · Oware: l’awalé; the others keep their names
 * lesson: leçon (a club’s: séance) · ending: finale · draw: nulle · reply: réponse adverse
 * short pit: trou court · too full: trop plein · pile: tas · spare move: coup en réserve
 * study: analyse · explorer: explorateur · set: série · slip: billet · answers: corrigé
 * scoresheet: feuille de partie · QR code: code QR
 * they: l’adversaire · their pit 2: le trou 2 adverse · target: cible · aim at: viser · load: charger
 * spoil: fausser le compte · spill: déborder · big pit: gros trou · kroo: krou · starve: affamer
 * single seed: graine seule · handful: poignée · sow on: ressemer · set, match (Mangala): set, match
 * tournament: tournoi · round: ronde (Congkak’s: manche) · table: table · pair: apparier
 * bye: ne pas jouer la ronde · forfeit: forfait · Swiss: système suisse · all-play-all: toutes rondes
 * standings: classement · crosstable: grille · certificate: diplôme
 * Mangala, Bestemshe, Congkak: le · Ouri: l’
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

export const locale = 'fr-FR';

// biome-ignore format: a list
export const catalogue: Catalogue = {
  ...board, ...coach, ...course, ...classroom, ...explorer, ...games, ...help, ...learn, ...lessons, ...play, ...problems, ...puzzles,
  ...records, ...rules, ...site, ...study, ...tournaments, ...tutorial, ...you,
};
