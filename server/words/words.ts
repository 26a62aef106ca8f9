import type { Fact, List, Value } from '../rules/facts.ts';
import type { Game, GameId } from '../rules/game.ts';
import { type Arguments, MARKUP } from './arguments.ts';
import { en } from './en/index.ts';
import { Message, type Values } from './message.ts';

export type Key = keyof typeof en;
export type KeyUnder<Prefix extends string> = Extract<Key, `${Prefix}.${string}`>;
/** Every language has the keys of English. */
export type Catalogue = Readonly<Record<Key, string>>;
/** For the games whose players have words of their own for the parts of the board: the messages that differ. */
export type GameCatalogues = Readonly<Partial<Record<GameId, Partial<Catalogue>>>>;

type After<Prefix extends string, K = Key> = K extends `${Prefix}.${infer Name}` ? Name : never;

declare module '../exercises/tutorials.ts' {
  interface TutorialNames {
    task: After<'task'>;
    idea: After<'idea'>;
  }
}

type Messages = { [K in Key]: Arguments<(typeof en)[K]> };
type KeyWithValues = { [K in Key]: (typeof en)[K] extends `${string}{${string}` ? K : never }[Key];

declare module '../rules/facts.ts' {
  interface Facts extends Pick<Messages, KeyWithValues> {}
  interface BareFacts extends Omit<Messages, KeyWithValues> {}
}

type Needs<K extends Key> = K extends Key ? (values: Messages[K]) => void : never;
/** For a union of keys, all that any of them needs. */
type ValuesOf<K extends Key> = Needs<K> extends (values: infer All) => void ? All : never;
type Given<K extends Key> = unknown extends ValuesOf<K> ? [values?: object] : [values: ValuesOf<K>];

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** One language. Its functions are bound, so that templates can take them apart. */
export class Words {
  readonly language: string;
  readonly locale: string;
  readonly catalogue: Catalogue;
  private readonly messages = new Map<Key, Message>();
  private readonly joiners: Record<'and' | 'or', Intl.ListFormat>;
  private readonly percents: Intl.NumberFormat;

  private readonly byGame = new Map<string, Words>();
  /** The language that this is a game's form of, or else itself. */
  private readonly common: Words;

  constructor(locale: string, catalogue: Catalogue, byGame: GameCatalogues = {}, common?: Words) {
    this.common = common ?? this;
    this.language = new Intl.Locale(locale).language;
    this.locale = locale;
    this.catalogue = catalogue;
    this.joiners = {
      and: new Intl.ListFormat(locale, { type: 'conjunction' }),
      or: new Intl.ListFormat(locale, { type: 'disjunction' }),
    };
    this.percents = new Intl.NumberFormat(locale, { style: 'percent' });
    for (const [id, own] of Object.entries(byGame))
      this.byGame.set(id, new Words(locale, { ...catalogue, ...own }, {}, this));
  }

  get differsByGame(): boolean {
    return this.byGame.size > 0;
  }

  /** This language as the players of one game speak it. With no game, it is as it was. */
  at(game: Game | GameId | undefined): Words {
    if (!game) return this;
    return this.common.byGame.get(typeof game === 'string' ? game : game.id) ?? this.common;
  }

  /** A message as plain text. */
  readonly t = <K extends Key>(key: K, ...given: Given<K>): string =>
    this.format(key, given[0] as Values);

  /** A message that has markup or links, as HTML. Its values stay text. */
  readonly html = <K extends Key>(key: K, ...[given]: Given<K>): string => {
    const values: Record<string, unknown> = {};
    for (const tag of MARKUP)
      values[tag] = (inner: string[]) => `<${tag}>${inner.join('')}</${tag}>`;
    for (const [name, value] of Object.entries(given ?? {})) {
      const text = escapeHtml(this.spell(value));
      values[name] = this.catalogue[key].includes(`<${name}>`)
        ? (inner: string[]) => `<a href="${text}">${inner.join('')}</a>`
        : typeof value === 'number'
          ? value
          : text;
    }
    return this.format(key, values);
  };

  readonly tell = (fact: Fact): string =>
    this.format(fact.code, 'field' in fact ? { ...fact, field: this.t('field.name', fact) } : fact);

  /** A share of 1 in whole hundredths, such as "42%" or "%42". */
  readonly percent = (share: number): string => this.percents.format(share);

  /** A wait from now, such as "in 7 minutes". It is true in every time zone, as "tomorrow" is not. */
  after(ms: number): string {
    const minutes = Math.ceil(ms / 60_000);
    const hours = Math.round(minutes / 60);
    const relative = new Intl.RelativeTimeFormat(this.locale);
    if (minutes < 60) return relative.format(minutes, 'minute');
    if (hours < 48) return relative.format(hours, 'hour');
    return relative.format(Math.round(hours / 24), 'day');
  }

  private format(key: Key, values: Values = {}): string {
    let message = this.messages.get(key);
    if (!message) {
      message = new Message(this.catalogue[key], this.locale, (value) => this.spell(value));
      this.messages.set(key, message);
    }
    return message.format(values);
  }

  private spell(value: Value): string {
    if (typeof value !== 'object') return String(value);
    return 'code' in value ? this.tell(value) : this.join(value);
  }

  private join(list: List): string {
    const [joiner, items] =
      'and' in list ? [this.joiners.and, list.and] : [this.joiners.or, list.or];
    return joiner.format(items.map((item) => this.spell(item)));
  }
}

export const ENGLISH = new Words('en-GB', en);
