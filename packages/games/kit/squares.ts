/** A square board as its viewer sees it. Squares are named as in chess, and cells count from the top left corner. */
export class Squares {
  readonly size: number;
  readonly #flipped: boolean;

  constructor(size: number, flipped: boolean) {
    this.size = size;
    this.#flipped = flipped;
  }

  nameOf(cell: number): string {
    const { size } = this;
    const upright = this.#flipped ? size * size - 1 - cell : cell;
    return `${String.fromCharCode(97 + (upright % size))}${size - Math.floor(upright / size)}`;
  }

  cellOf(name: string): number {
    const { size } = this;
    const upright = (size - Number(name.slice(1))) * size + name.charCodeAt(0) - 97;
    return this.#flipped ? size * size - 1 - upright : upright;
  }

  placeOf(name: string): { column: number; row: number } {
    const cell = this.cellOf(name);
    return { column: cell % this.size, row: Math.floor(cell / this.size) };
  }

  /** Where a key leads from a cell: an arrow, Home or End, or the letter of a file or the digit of a rank. */
  step(cell: number, key: string): number | undefined {
    const { size } = this;
    const [name, column] = [this.nameOf(cell), cell % size];
    if (/^[a-z]$/.test(key) && key.charCodeAt(0) - 97 < size) return this.cellOf(key + name.slice(1));
    if (/^\d$/.test(key) && (Number(key) || 10) <= size) return this.cellOf(`${name[0]}${Number(key) || 10}`);
    const steps: Record<string, number> = {
      ArrowLeft: column > 0 ? cell - 1 : cell,
      ArrowRight: column < size - 1 ? cell + 1 : cell,
      ArrowUp: cell >= size ? cell - size : cell,
      ArrowDown: cell < size * (size - 1) ? cell + size : cell,
      Home: cell - column,
      End: cell - column + size - 1,
    };
    return steps[key];
  }
}
