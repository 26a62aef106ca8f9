import { es } from './es/index.ts';
import { fr } from './fr/index.ts';
import { kk } from './kk/index.ts';
import { pt } from './pt/index.ts';
import { ru, ruByGame } from './ru/index.ts';
import { ENGLISH, Words } from './words.ts';

/** By the value of `lang`. The first is for a visitor who asks for none of them. */
export type Languages = Readonly<Record<string, Words>>;

export const LANGUAGES: Languages = {
  en: ENGLISH,
  pt: new Words('pt-PT', pt),
  es: new Words('es-ES', es),
  fr: new Words('fr-FR', fr),
  ru: new Words('ru-RU', ru, ruByGame),
  kk: new Words('kk-KZ', kk),
};
