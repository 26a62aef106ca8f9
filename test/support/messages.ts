import { IntlMessageFormat } from 'intl-messageformat';

const KINDS = ['text', 'value', 'number', 'date', 'time', 'select', 'plural', 'pound', 'tag'];

const flatten = (parts) =>
  parts.flatMap((part) => [
    { ...part, kind: KINDS[part.type] },
    ...flatten([
      ...(part.children ?? []),
      ...Object.values(part.options ?? {}).flatMap(({ value }) => value),
    ]),
  ]);

/** Every piece of a message, however deeply it is nested. Throws if the message is malformed. */
export const partsOf = (message) =>
  flatten(new IntlMessageFormat(message, 'en').getAst()).filter(({ kind }) => kind !== 'pound');
