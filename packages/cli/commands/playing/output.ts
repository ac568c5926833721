/** What would move the cursor, start an escape sequence or reverse the rest of a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function plain(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** Every line goes through here, so no player's text can reach the terminal unchecked. */
export function say(...lines: string[]): void {
  write(process.stdout, lines.map(plain));
}

/** For what isn't the command's result, such as a lost connection. */
export function warn(line: string): void {
  write(process.stderr, [plain(line)]);
}

export function sayJson(value: unknown): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  write(process.stdout, [JSON.stringify(value).replace(UNPRINTABLE, escaped)]);
}

/** Lines as they are, for a file's contents. */
export function write(stream: NodeJS.WriteStream, lines: string[]): void {
  if (!stream.listeners("error").includes(quit)) stream.on("error", quit);
  stream.write(lines.map((line) => `${line}\n`).join(""));
}

/** A closed pipe means that the reader, such as `head`, has seen enough. */
function quit(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") console.error(`turnlog: Can't write the output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
}
