/** The worth of giving mate now. Each ply until then takes one off. */
export const MATE = 30_000;
/** Beyond this, a worth is a mate's. */
export const SURE = MATE - 200;

/** What a stored worth says of the true one. */
export const [EXACT, LOWER, UPPER] = [0, 1, 2] as const;

/** What a search has learnt of positions, by their keys. A newer entry takes an older one's place. */
export class Table {
  /** Three numbers an entry: the key, the move, and the worth × 2¹⁰ + depth × 4 + bound. */
  readonly #entries: Int32Array;
  readonly #mask: number;

  constructor(leastSize: number) {
    this.#mask = 2 ** Math.ceil(Math.log2(leastSize)) - 1;
    this.#entries = new Int32Array(3 * (this.#mask + 1));
  }

  /** The move that was best here, or 0. */
  move(key: number): number {
    const at = 3 * (key & this.#mask);
    return this.#entries[at] === key ? (this.#entries[at + 1] ?? 0) : 0;
  }

  /** A worth that makes a search to this depth and within these bounds needless, or null. */
  worth(key: number, depth: number, ply: number, low: number, high: number): number | null {
    const at = 3 * (key & this.#mask);
    const packed = this.#entries[at + 2] ?? 0;
    if (this.#entries[at] !== key || ((packed >> 2) & 255) < depth) return null;
    const worth = sooner(packed >> 10, -ply);
    const bound = packed & 3;
    return bound === EXACT || (bound === LOWER ? worth >= high : worth <= low) ? worth : null;
  }

  store(key: number, depth: number, ply: number, worth: number, bound: number, move: number): void {
    const at = 3 * (key & this.#mask);
    this.#entries[at + 1] = move || this.move(key);
    this.#entries[at + 2] = (sooner(worth, ply) << 10) | (depth << 2) | bound;
    this.#entries[at] = key;
  }
}

/** A mate is stored as counted from its position, which may be met again at another ply. */
function sooner(worth: number, plies: number): number {
  return Math.abs(worth) > SURE ? worth + Math.sign(worth) * plies : worth;
}
