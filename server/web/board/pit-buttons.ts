import { whyBarred } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import type { Words } from '../../words/words.ts';
import type { Hole, Press } from './board.ts';
import { previewOf } from './sums.ts';

/** The refusals that a pit's count does not explain. */
const BARRED = { 'refusal.must-feed': 'board.barred', 'refusal.single': 'board.waits' } as const;

export interface PressOptions {
  readonly over?: boolean;
  readonly preview?: boolean;
  /** Where a press in the other row goes without JavaScript. With none, that row cannot be pressed. */
  readonly wrongRow?: string;
}

/** Makes the pits buttons that send `pit`: playable, or able to say why they are not. */
export function pitButtons(
  words: Words,
  match: Match,
  options: PressOptions = {},
): (hole: Hole) => Press | undefined {
  const { over = match.over, preview, wrongRow } = options;
  const { t, tell } = words;
  return ({ side, pit }) => {
    if (!pit) return undefined;
    const name = 'pit';
    if (side !== match.position.turn) {
      if (!wrongRow) return undefined;
      return {
        name,
        value: pit,
        path: wrongRow,
        why: over ? t('refusal.over') : t('refusal.wrong-row'),
      };
    }
    const why = over ? ({ code: 'refusal.over', pit } as const) : whyBarred(match, pit);
    if (why) {
      const label = BARRED[why.code as keyof typeof BARRED];
      return { name, value: pit, key: pit, why: tell(why), label: label && t(label) };
    }
    return {
      name,
      value: pit,
      key: pit,
      playable: true,
      preview: preview ? previewOf(words, match, pit) : undefined,
    };
  };
}
