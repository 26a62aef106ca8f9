declare module 'edmonds-blossom-fixed' {
  export type Edge = [one: number, other: number, weight: number];
  /** Edmonds' maximum-weight matching. It gives each vertex's mate, or -1. */
  export default function blossom(edges: Edge[], mostPairs: true): number[];
}
