import blossom, { type Edge } from 'edmonds-blossom-fixed';

/** More than any cost, since the matching wants weights to be large. */
const CEILING = 1e9;
/** The time grows with the cube, so at first each is offered only to so many of those who follow. */
const NEAR = 12;

/**
 * As many pairs as there can be, at the least cost. Those who suit each other should stand near in
 * `order`. A cost is a whole number, or Infinity for two who may not meet.
 */
export function cheapestPairs(
  order: readonly number[],
  cost: (one: number, other: number) => number,
): [number, number][] {
  for (let reach = NEAR; ; reach *= 2) {
    const edges: Edge[] = [];
    order.forEach((one, at) => {
      for (let next = at + 1, offered = 0; next < order.length && offered < reach; next++) {
        const price = cost(one, order[next]);
        if (price === Infinity) continue;
        edges.push([at, next, CEILING - price]);
        offered++;
      }
    });
    const pairs = blossom(edges, true).flatMap((mate, at): [number, number][] =>
      mate > at ? [[order[at], order[mate]]] : [],
    );
    if (pairs.length === order.length >> 1 || reach >= order.length) return pairs;
  }
}
