/** PlayOK's Toguz Kumalak: chess's tags, and the mover's store after a capture, as in `87(10)`. */
import { toguzKumalak } from '../../games/toguz-kumalak.ts';
import type { Dialect, Notation } from '../dialect.ts';
import { given, imply, rename } from '../tags.ts';
import { digits, letters } from './ogn.ts';

export const withStore: Notation = {
  ...digits,
  fault(written, move) {
    const { text, mark = '' } = written;
    const fault = digits.fault({ ...written, mark: /[xх]/i.exec(mark)?.[0] }, move);
    const store = move.after.stores[move.side];
    const said = Number(mark.replace(/\D/g, ''));
    const beforeLeftovers = store - (move.end?.taken[move.side] ?? 0);
    if (fault || said === store || said === beforeLeftovers) return fault;
    return { code: 'record.wrong-store', move: text, store, written: said };
  },
};

/** `21(2)`, where the brackets hold the seeds just taken. */
export const withTaken: Notation = {
  ...digits,
  fault: ({ mark = '', ...written }, move) =>
    digits.fault({ ...written, mark: /[xх]/i.exec(mark)?.[0] }, move) ??
    letters.fault({ ...written, mark: mark.replace(/\D/g, '') }, move),
};

export const playOk: Dialect = {
  signs: [
    [
      /(\d\d)([xх]?\(\d{1,3}\)[xх]?)/iy,
      ([, text, mark]) => ({ kind: 'move', notation: withStore, text, mark }),
    ],
  ],

  settle(draft) {
    rename(draft, { White: 'South', Black: 'North', WhiteElo: 'SouthElo', BlackElo: 'NorthElo' });
    if (!/playok/i.test(given(draft, 'Site')?.text ?? '') || given(draft, 'Variant')) return;
    imply(draft, 'Variant', toguzKumalak.variant);
    const last = draft.body.at(-1);
    if (last?.kind === 'comment' && last.text === 'zero' && !given(draft, 'Termination')) {
      draft.body.pop();
      imply(draft, 'Termination', 'Empty row');
    }
  },
};
