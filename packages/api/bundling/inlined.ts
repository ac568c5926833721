// The build puts each built-in board, bundled, where its file's URL was. So it goes wherever its game's code goes.

const PREFIX = "data:text/javascript;base64,";

export function inlined(text: string): string {
  return PREFIX + Buffer.from(text).toString("base64");
}

/** The module's text, or undefined if the board is a file. */
export function inlinedText(board: URL | string): string | undefined {
  const address = String(board);
  return address.startsWith(PREFIX)
    ? Buffer.from(address.slice(PREFIX.length), "base64").toString()
    : undefined;
}
