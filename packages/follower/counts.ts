/** A count for each key. One that is back at 0 takes no memory. */
export class Counts extends Map<string, number> {
  total = 0;

  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(key: string, change: number): void {
    this.total += change;
    if (this.of(key) + change === 0) this.delete(key);
    else this.set(key, this.of(key) + change);
  }
}
