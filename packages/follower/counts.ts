/** A count for each key. One that is back at 0 takes no memory. */
export class Counts extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(key: string, change: number): void {
    if (this.of(key) + change === 0) this.delete(key);
    else this.set(key, this.of(key) + change);
  }
}
