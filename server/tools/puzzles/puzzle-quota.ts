import type { Greed } from './difficulty.ts';

/** The share of a quota that may be solved by a move that takes as much as any other. */
type Allowance = Record<Exclude<Greed, 'takes-less'>, number>;

/** Room for so many puzzles of one kind. */
export class PuzzleQuota {
  readonly size: number;
  private readonly allowance: Allowance;
  private readonly kept: Greed[] = [];

  constructor(size: number, allowance: Allowance) {
    this.size = size;
    this.allowance = allowance;
  }

  get full(): boolean {
    return this.kept.length >= this.size;
  }

  wants(greed: Greed): boolean {
    if (this.full || greed === 'takes-less') return !this.full;
    return this.kept.filter((kept) => kept === greed).length < this.size * this.allowance[greed];
  }

  add(greed: Greed): void {
    this.kept.push(greed);
  }
}
