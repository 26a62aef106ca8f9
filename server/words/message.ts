import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import type { Value } from '../rules/facts.ts';

export type Values = Readonly<Record<string, unknown>>;

const MOST_REMEMBERED = 1_000;
const SHORT = 15;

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
  private said: LRUCache<string, string> | undefined;

  constructor(source: string, locale: string, spell: (value: Value) => string) {
    this.icu = new IntlMessageFormat(source, locale);
    this.names = [...new Set(source.match(/(?<=\{ *|<)\w+(?= *[,}>])/g))];
    this.spell = spell;
  }

  format(values: Values): string {
    let key = '';
    for (const name of this.names) {
      if (!isPlain(values[name])) return this.formatAfresh(values);
      key += `${values[name]}\0`;
    }
    this.said ??= new LRUCache({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
    const text = this.said.get(key) ?? this.formatAfresh(values);
    this.said.set(key, text);
    return text;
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
