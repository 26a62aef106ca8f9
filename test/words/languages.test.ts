import { describe, expect, test } from 'vitest';
import { toguzKumalak } from '../../server/games/toguz-kumalak.ts';
import { en } from '../../server/words/en/index.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { partsOf } from '../support/messages.ts';

/** The values that a message prints or counts, and its tags. A choice on who is spoken of is a language's own affair. */
const needsOf = (message) =>
  [
    ...new Set(
      partsOf(message)
        .filter(({ kind }) => !['text', 'select'].includes(kind))
        .map(({ value }) => value),
    ),
  ].sort();

const choicesOf = (message) => partsOf(message).filter(({ kind }) => kind === 'select');

describe.each([...Object.entries(LANGUAGES), ['ru-KZ', LANGUAGES.ru.at(toguzKumalak)]])(
  '%s',
  (id, { catalogue }) => {
    const faulty = (isFaulty) => Object.keys(en).filter((key) => isFaulty(catalogue[key], en[key]));

    test('has the keys and placeholders of English', () => {
      expect(Object.keys(catalogue).sort()).toEqual(Object.keys(en).sort());
      // `count` only says whether a list of pits is plural, which some languages do not mark.
      const needs = (message) => String(needsOf(message).filter((name) => name !== 'count'));
      expect(faulty((own, english) => needs(own) !== needs(english))).toEqual([]);
    });

    test('chooses only on values that English is given', () => {
      const given = (english) => partsOf(english).map(({ value }) => value);
      const asked = (own) => [...needsOf(own), ...choicesOf(own).map(({ value }) => value)];
      expect(
        faulty((own, english) => asked(own).some((name) => !given(english).includes(name))),
      ).toEqual([]);
    });

    test('has every plural form that a count from 2 to 200 takes', () => {
      const rules = new Intl.PluralRules(id);
      const forms = new Set(Array.from({ length: 199 }, (_, index) => rules.select(index + 2)));
      const lacksForm = ({ kind, options }) =>
        kind === 'plural' &&
        forms.has('few') &&
        'one' in options &&
        [...forms].some((form) => !(form in options));
      expect(faulty((own) => partsOf(own).some(lacksForm))).toEqual([]);
    });
  },
);

test('French never lets a line break before its punctuation', () => {
  const breaks = (message) => / [:;!?»]|« /.test(message);
  expect(Object.values(LANGUAGES.fr.catalogue).filter(breaks)).toEqual([]);
});

test('in Russian nothing feminine is left to agree with отау', () => {
  const { catalogue } = LANGUAGES.ru.at(toguzKumalak);
  const feminine =
    /(ая|ую|[ао]шей|оей|(?<!св|чуж)ой|ваша|эта|одна) отау|отау[^.]* (пуста|она|ней|неё)(?![а-я])/i;
  const general = Object.entries(catalogue).filter(
    ([key]) => !/^(help|task)\.[\w-]+\./.test(key) || key.startsWith('help.key'),
  );
  expect(general.filter(([, message]) => feminine.test(message))).toEqual([]);
});
