const ROW =
  /data-move="(\w)" data-games="(\d+)" data-south="(\d+)" data-draws="(\d+)" data-north="(\d+)"/g;

/** The explorer's rows, as `{ letter: [games, south, draws, north] }`. */
export const rowsOn = ({ body }) =>
  Object.fromEntries(
    [...body.matchAll(ROW)].map(([, letter, ...counts]) => [letter, counts.map(Number)]),
  );
