/** Points as players write them in every language: 2½, or ¾. */
export function inHalves(points: number): string {
  const part = ['', '¼', '½', '¾'][(points % 1) * 4];
  return points < 1 && part ? part : Math.floor(points) + part;
}
