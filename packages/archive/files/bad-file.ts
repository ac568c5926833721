/** A file that can't be read as records, or can be read in two ways. The message names the place and the cause. */
export class BadFile extends Error {
  override name = "BadFile";
}

/** The values of one record as a file has them, by whatever names it uses. */
export interface FileRow {
  /** Such as "row 7" or "line 7". */
  place: string;
  cells: [name: string, value: unknown][];
}

export function badAt(place: string, cause: string): BadFile {
  return new BadFile(`In ${place}: ${cause}`);
}
