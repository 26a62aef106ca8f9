import { type Catalogue, ENGLISH, type GameCatalogues, Words } from './words.ts';

/** What a language's folder exports. */
interface Folder {
  readonly locale: string;
  readonly catalogue: Catalogue;
  readonly byGame?: GameCatalogues;
}

const wordsOf = ({ locale, catalogue, byGame }: Folder): Words =>
  new Words(locale, catalogue, byGame);

/** By the value of `lang`. The first is for a visitor who asks for none of them. */
export type Languages = Readonly<Record<string, Words>>;

export const LANGUAGES: Languages = {
  en: ENGLISH,
  pt: wordsOf(await import('./pt/index.ts')),
  es: wordsOf(await import('./es/index.ts')),
  fr: wordsOf(await import('./fr/index.ts')),
  ru: wordsOf(await import('./ru/index.ts')),
  kk: wordsOf(await import('./kk/index.ts')),
  tr: wordsOf(await import('./tr/index.ts')),
  id: wordsOf(await import('./id/index.ts')),
};

/** Languages with no catalogue, and the one that their readers can follow. */
export const NEIGHBOURS: Readonly<Record<string, string>> = { ms: 'id' };
