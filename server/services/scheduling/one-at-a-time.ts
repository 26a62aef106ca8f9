/** Work that shares a key is done one piece after another, in the order that it came. */
export class OneAtATime {
  /**
   * For each key with work under way, the last in line. Not a Map: in V8, one that changes this
   * often keeps what it once held until a full collection.
   */
  private readonly lines: Record<string, Promise<unknown> | undefined> = Object.create(null);

  async run<T>(key: string | number, work: () => Promise<T>): Promise<T> {
    const turn = this.lines[key]?.then(work, work) ?? work();
    this.lines[key] = turn;
    try {
      return await turn;
    } finally {
      if (this.lines[key] === turn) delete this.lines[key];
    }
  }

  /** Waits for the work that is in line now, however it ends. */
  async finished(key: string | number): Promise<void> {
    await Promise.allSettled([this.lines[key]]);
  }
}
