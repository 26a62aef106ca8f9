import { seedsLost } from '../../coach/grades.ts';
import type { Moment } from '../../coach/moments.ts';
import type { Reason } from '../../coach/reasons.ts';
import type { Game } from '../../rules/game.ts';
import { parseLetter } from '../../rules/notation.ts';
import { other } from '../../rules/position.ts';
import { type Naming, who } from './naming.ts';
import { paragraph } from './note.ts';

/** The pits with which a line's first side begins it. */
function firstTurn(letters: string): number[] {
  const moves = [...letters].map(parseLetter);
  const end = moves.findIndex(({ side }) => side !== moves[0].side);
  return moves.slice(0, end < 0 ? undefined : end).map(({ pit }) => pit);
}

export const tellPits = ({ words }: Naming, pits: readonly number[]): string =>
  words.t('coach.pits', { count: pits.length, pits: { and: pits } });

/** An idea in two sentences: what is wrong with one pit, which gives no answer away, and what the other does. */
export function tellIdea(
  naming: Naming,
  reason: Reason,
): { readonly played: string; readonly better: string } | undefined {
  const { idea, seeds, instead, turns, how = 'other' } = reason;
  if (!idea) return undefined;
  const { side, pit } = parseLetter(reason.played[0]);
  const values = {
    ...{ pit, seeds, instead, turns, how, ...who(naming, other(side)) },
    yours: side === naming.you,
    mover: naming.names[side],
    played: tellPits(naming, firstTurn(reason.played)),
    better: tellPits(naming, firstTurn(reason.better)),
    by: tellPits(naming, reason.pits),
  };
  const { t } = naming.words;
  return { played: t(`coach.${idea}.played`, values), better: t(`coach.${idea}.better`, values) };
}

/** Why the better pit is good. A defence makes sense only beside what it prevents. */
export function tellMerit(naming: Naming, reason: Reason): string | undefined {
  const idea = tellIdea(naming, reason);
  const standsAlone = reason.whose === 'own' && reason.idea !== 'early-tuzdyk';
  return idea && paragraph(!standsAlone && idea.played, idea.better);
}

/** Where the line that was played leads. It gives no answer away. */
export function tellOutlook(naming: Naming, { contrast, played, turns }: Reason): string {
  if (!contrast) return '';
  const { side, pit } = parseLetter(played[0]);
  const { ended, scores } = contrast;
  const [own, theirs] = scores[0];
  return naming.words.t('why.leaves', { pit, own, theirs, ended, turns, ...who(naming, side) });
}

/** Where two lines lead, and where the seeds between them come from. */
export function tellContrast(naming: Naming, reason: Reason, best: number): string | undefined {
  if (!reason.contrast) return undefined;
  const { t } = naming.words;
  const { scores, source, whose, seeds } = reason.contrast;
  const { side, pit } = parseLetter(reason.played[0]);
  const gainer = who(naming, whose === 'own' ? side : other(side));
  return paragraph(
    tellOutlook(naming, reason),
    t('why.instead', { pit: best, own: scores[1][0], theirs: scores[1][1] }),
    t('why.source', { pit, best, source, played: seeds[0], better: seeds[1], ...gainer }),
  );
}

/** All that the coach says of a fault. */
export function tellFault(
  naming: Naming,
  game: Game,
  { judged, reason, losing, theory }: Moment,
): string {
  const { t } = naming.words;
  const { bestPit, decided, proven, cost, exact } = judged;
  const { pit } = parseLetter(reason.played[0]);
  const idea = tellIdea(naming, reason);
  const why = idea
    ? paragraph(idea.played, idea.better)
    : (tellContrast(naming, reason, bestPit) ??
      paragraph(
        t('why.line', { pit, ...seedsLost(game, cost, exact) }),
        t('why.better', { pit: bestPit }),
      ));
  if (theory) return paragraph(t('why.opening', { pit: bestPit }), why);
  return paragraph(why, losing && proven ? t('why.losing') : decided && t('why.decided'));
}
