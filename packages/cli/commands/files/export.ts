import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Client, type MatchClient } from "../../../client/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { type FileStyle, fileName, fileWriter, isLogFormat, plain } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { warn } from "../playing/output.ts";
import { readTarget } from "../playing/target.ts";
import { STANDARD_STREAM, whyFailed } from "./paths.ts";

interface Flags extends Pick<FileStyle, "dialect"> {
  format?: string;
  output?: string;
  server?: string;
}

interface Fetched {
  name: string;
  /** What it holds, in a few words. */
  what: string;
  chunks: Iterable<string>;
}

const LINES_PER_WRITE = 1000;

export async function exportLog(link: string, { output = STANDARD_STREAM, ...flags }: Flags): Promise<void> {
  const { server, id } = readTarget(link, flags.server);
  const client = new Client(server);
  const match = client.match(id);
  // No answer at the start is most likely a wrong address, which isn't worth waiting for.
  const { events } = await match.events({ limit: 1, retryForMs: 0 });
  const { dialect, format = await formatOf(output, client, events[0]?.type) } = flags;
  if (dialect && format && !isLogFormat(format)) throw new Failure("--dialect is only for jsonl and csv.");

  // Nothing is written until all is read, since part of a log would pass for an unfinished match.
  const { name, what, chunks } =
    format === undefined || isLogFormat(format)
      ? await fetchLog(match, { format, dialect })
      : await fetchOwn(match, format, output === STANDARD_STREAM && process.stdout.isTTY);
  try {
    if (output === STANDARD_STREAM)
      return await pipeline(Readable.from(chunks), process.stdout, { end: false });
    const path = statSync(output, { throwIfNoEntry: false })?.isDirectory() ? join(output, name) : output;
    await writeFile(path, chunks);
    warn(`Wrote ${what} to ${path}`);
  } catch (error) {
    // The reader, such as `head`, has seen enough.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    throw new Failure(
      `Can't write ${output === STANDARD_STREAM ? "the output" : output}: ${whyFailed(error)}`,
    );
  }
}

/** The format that a file's extension names, if the game of this type has it. */
async function formatOf(
  output: string,
  client: Client,
  type: string | undefined,
): Promise<string | undefined> {
  const extension = extname(output).slice(1).toLowerCase();
  if (!extension || isLogFormat(extension)) return extension || undefined;
  // A server of release 0.2 lists no `exports`.
  const { exports = [] } = (await client.games()).find((game) => game.type === type) ?? {};
  return exports.find((format) => format === extension);
}

async function fetchLog(match: MatchClient, style: FileStyle): Promise<Fetched> {
  const { name, head, line } = fileWriter(match.id, style);
  const lines: string[] = [];
  for await (const record of match.log()) lines.push(line(record));
  return { name, what: counted(lines.length, "record"), chunks: chunksOf(head, lines) };
}

/** A game's own file may quote its players, so a terminal gets it with no control characters. */
async function fetchOwn(match: MatchClient, format: string, forTerminal: boolean): Promise<Fetched> {
  const text = await match.export({ format });
  const shown = forTerminal ? text.split("\n").map(plain).join("\n") : text;
  return { name: fileName(match.id, format), what: "the match", chunks: [shown] };
}

function* chunksOf(head: string, lines: string[]): Generator<string> {
  yield head;
  for (let at = 0; at < lines.length; at += LINES_PER_WRITE)
    yield lines.slice(at, at + LINES_PER_WRITE).join("");
}
