import { plain, UNPRINTABLE } from "../../../match/index.ts";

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

/** A CSV file, with its line ends. The server that wrote it may be anyone's. */
export function sayCsv(file: string): void {
  write(
    process.stdout,
    file
      .replace(/\r\n$/, "")
      .split("\r\n")
      .map((line) => `${plain(line)}\r`),
  );
}

function write(stream: NodeJS.WriteStream, lines: string[]): void {
  if (!stream.listeners("error").includes(quit)) stream.on("error", quit);
  stream.write(lines.map((line) => `${line}\n`).join(""));
}

/** A closed pipe means that the reader, such as `head`, has seen enough. */
function quit(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") console.error(`turnlog: Can't write the output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
}
