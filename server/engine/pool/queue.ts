/** A queue in which owners take turns, however many items each has put in. */
export class FairQueue<Owner, Item> {
  size = 0;
  /** A map keeps its keys in the order that they were set, which is the order of turns. */
  private readonly lines = new Map<Owner, Item[]>();

  sizeFor(owner: Owner): number {
    return this.lines.get(owner)?.length ?? 0;
  }

  push(owner: Owner, item: Item): void {
    this.lines.set(owner, [...(this.lines.get(owner) ?? []), item]);
    this.size++;
  }

  /** Each owner's oldest item. */
  heads(): Item[] {
    return [...this.lines.values()].map(([item]) => item);
  }

  /** The next owner's oldest item, passing over owners for whom that is not `wanted`. */
  shift(wanted: (item: Item) => boolean = () => true): Item | undefined {
    for (const [owner, [item, ...rest]] of this.lines) {
      if (!wanted(item)) continue;
      this.lines.delete(owner);
      if (rest.length > 0) this.lines.set(owner, rest);
      this.size--;
      return item;
    }
    return undefined;
  }
}
