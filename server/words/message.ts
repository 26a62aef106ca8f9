import { IntlMessageFormat } from 'intl-messageformat';
import type { Value } from '../rules/facts.ts';

export type Values = Readonly<Record<string, unknown>>;

/** Past this many sentences, a message forgets them all and starts again. */
const MOST_REMEMBERED = 1_000;
const SHORT = 15;

/** What a message has said, looked up by one value after another. */
interface Said {
  text: string | undefined;
  next: Map<unknown, Said> | undefined;
}

const nothingSaid = (): Said => ({ text: undefined, next: undefined });

const isPlain = (value: unknown): boolean =>
  typeof value === 'string'
    ? value.length <= SHORT
    : typeof value !== 'object' && typeof value !== 'function';

/**
 * One message of one language. A board has some forty labels, nearly all said before, and formatting
 * them afresh would cost as much as the rest of a move. So it remembers those with plain values.
 */
export class Message {
  private readonly icu: IntlMessageFormat;
  private readonly names: readonly string[];
  private readonly spell: (value: Value) => string;
  private said = nothingSaid();
  private remembered = 0;

  constructor(source: string, locale: string, spell: (value: Value) => string) {
    this.icu = new IntlMessageFormat(source, locale);
    this.names = [...new Set(source.match(/(?<=\{ *|<)\w+(?= *[,}>])/g))];
    this.spell = spell;
  }

  format(values: Values): string {
    if (this.remembered > MOST_REMEMBERED) [this.said, this.remembered] = [nothingSaid(), 0];
    let { said } = this;
    for (const name of this.names) {
      const value = values[name];
      if (!isPlain(value)) return this.formatAfresh(values);
      said.next ??= new Map();
      said = said.next.get(value) ?? this.remember(said.next, value);
    }
    said.text ??= this.formatAfresh(values);
    return said.text;
  }

  private remember(next: Map<unknown, Said>, value: unknown): Said {
    const said = nothingSaid();
    next.set(value, said);
    this.remembered++;
    return said;
  }

  private formatAfresh(given: Values): string {
    const values: Record<string, unknown> = {};
    for (const name of this.names) {
      const value = given[name];
      if (value !== undefined)
        values[name] = typeof value === 'object' ? this.spell(value as Value) : value;
    }
    return this.icu.format(values as Record<string, string>) as string;
  }
}
