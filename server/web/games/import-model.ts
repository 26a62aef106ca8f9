import { randomUUID } from 'node:crypto';
import { GAME_IDS } from '../../games/games.ts';
import { MEGABYTE, namesLine, RECORD_LIMITS } from '../../records/record.ts';
import type { Fact } from '../../rules/facts.ts';
import type { GameId } from '../../rules/game.ts';
import type { Progress } from '../../services/imports/imports.ts';
import { FAULTS_IN_FULL, type Fault } from '../../services/imports/reading.ts';
import type { Remedy } from '../../services/imports/remedies.ts';
import { timeSlicer } from '../../services/scheduling/time-slices.ts';
import type { Words } from '../../words/words.ts';
import type { TypedTable } from '../tournaments/table-games.ts';

/** What is in the form, and why it was refused, if it was. */
export interface Filled {
  readonly faults?: readonly Fault[];
  /** How many games could be imported without the others. */
  readonly good?: number;
  /** Names the upload, while the server holds it for another try. */
  readonly key?: string;
  readonly chosen: string | undefined;
  readonly record?: string | undefined;
  /** All that is missing is the game, which the page asks for as a question. */
  readonly asking?: boolean;
  readonly table?: TypedTable;
}

export interface ImportView {
  readonly games: readonly GameId[];
  /** Names this form's import to the requests that ask how far it is. */
  readonly ticket: string;
  readonly table?: TypedTable;
  readonly message: string | undefined;
  readonly faults: readonly {
    readonly text: string;
    readonly excerpt: string | undefined;
    readonly slip: Fault['slip'];
  }[];
  readonly good: number;
  readonly key: string | undefined;
  readonly asksGame: boolean;
  readonly asking: boolean;
  /** Some game seems cut off. */
  readonly cutOff: boolean;
  /** The ways to mend the first fault. */
  readonly remedies: readonly (Remedy & { readonly label: string })[];
  /** The record in three parts, of which the middle one is at fault. */
  readonly marked: readonly string[] | undefined;
  /** For a file that is not UTF-8, how it would read in each encoding. */
  readonly encodings: readonly Readonly<Record<'encoding' | 'label' | 'text', string>>[];
  readonly chosen: string | undefined;
  readonly record: string;
  readonly limits: { readonly megabytes: number; readonly games: number; readonly moves: number };
  readonly examples: readonly { readonly label: string; readonly text: string }[];
}

export interface ProgressView {
  readonly text: string;
  readonly bar: { readonly value: number; readonly max: number } | undefined;
  /** Where to ask again. */
  readonly next: string;
}

const haveCause = (faults: readonly Fault[], ...codes: Fact['code'][]): boolean =>
  faults.some(({ fact }) => namesLine(fact) && codes.includes(fact.cause.code));

export const lacksGame = (faults: readonly Fault[]): boolean => haveCause(faults, 'record.no-game');

export const seemsCutOff = (faults: readonly Fault[]): boolean =>
  haveCause(faults, 'record.cut-off', 'record.pages-out-of-order');

export function examplesOf({ t }: Words): ImportView['examples'] {
  const [event, remark, name, club, place] = (
    ['event', 'remark', 'name', 'club', 'place'] as const
  ).map((word) => t(`import.example.${word}`));
  const examples = [
    ['ogn', `[Variant "Oware Abapa"]\n[South "${name}"]\n1. D d 2. E {${remark}} a *`],
    ['letters', 'DdEaAe'],
    ['pits', '1. 4 4\n2. 5 1'],
    ['notebook', `${event}\n${t('side.south')}: ${name}\n1. D d\n2. E a (${remark})\n0-1`],
    ['playok', `[Site "PlayOK"]\n[White "${name}"]\n1. 65(10) 98 2. 99(12) 12 1-0`],
    ['playstrategy', `[Variant "Oware"]\n[P1 "${name}"]\n1. e1d2 f2a2 2. c1f2 a2e1 *`],
    ['book', `04.03.2026. ${place}.\n1. ${name} (${club})\n2. ${name} (${club})\n1.76 98\n2.66 87`],
  ] as const;
  return examples.map(([form, text]) => ({ label: t(`import.form.${form}`), text }));
}

export async function importView(words: Words, form: Filled): Promise<ImportView> {
  const { t, tell } = words;
  const { faults = [], good = 0, key, chosen, record = '', asking = false } = form;
  const { span, remedies = [] } = faults[0] ?? {};
  const alone = faults.length === 1 && good === 0;
  const message = alone
    ? t('import.refused', { cause: faults[0].fact })
    : t('import.some-refused', { games: faults.length });
  const told: ImportView['faults'][number][] = [];
  const pause = timeSlicer();
  for (const { fact, excerpt, slip } of faults) {
    if (asking || (alone && !excerpt)) break;
    told.push({
      text: alone ? '' : tell(fact),
      excerpt: told.length < FAULTS_IN_FULL ? excerpt : undefined,
      slip,
    });
    await pause();
  }
  return {
    games: GAME_IDS,
    ticket: randomUUID(),
    table: form.table,
    message: asking ? t('import.which-game') : form.faults && message,
    faults: told,
    good,
    key,
    asksGame: lacksGame(faults),
    asking,
    cutOff: seemsCutOff(faults),
    remedies: remedies.map((each) => ({ ...each, label: t(`remedy.${each.reading}`) })),
    marked:
      span && !asking
        ? [record.slice(0, span[0]), record.slice(...span), record.slice(span[1])]
        : undefined,
    encodings: (faults[0]?.samples ?? []).map(({ encoding, lines }) => ({
      encoding,
      label: t('import.read-as', { name: t(`encoding.${encoding}`) }),
      text: lines.join('\n'),
    })),
    chosen,
    record,
    limits: { ...RECORD_LIMITS, megabytes: RECORD_LIMITS.bytes / MEGABYTE },
    examples: examplesOf(words),
  };
}

export const progressView = (
  { t }: Words,
  progress: Progress | undefined,
  next: string,
): ProgressView => ({
  text: progress ? t(`import.${progress.stage}`, progress) : t('import.sending'),
  bar: progress && { value: progress.done, max: progress.total },
  next,
});
