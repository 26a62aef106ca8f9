/** The same for every way to type one name. Turkish has two letters i, and capitals do not say which is meant. */
export const foldName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/ı|i\u0307/g, 'i');
