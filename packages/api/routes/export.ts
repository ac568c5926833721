import * as z from "zod";
import type { Core } from "../../core/index.ts";
import type { MatchRecord } from "../../match/index.ts";
import {
  DIALECTS,
  type FileWriter,
  fileName,
  fileWriter,
  invalid,
  isLogFormat,
  Refusal,
} from "../../match/index.ts";
import { readPage } from "../../referee/index.ts";
import { download } from "../http/respond.ts";
import { countAnswer, route } from "../http/route.ts";
import { EXPORT_BYTES, ownExport } from "./own-export.ts";
import { PAGE } from "./reading.ts";
import { lowerCase } from "./schemas.ts";

export const exportMatch = route({
  operationId: "exportMatch",
  method: "get",
  path: "/matches/{id}/export",
  summary: "Download the public log as a file, or the match in its game's own format",
  description: "Up to 5 MB. For a longer log, page through `events`, as the site and `turnlog export` do.",
  query: z.object({
    format: z
      .preprocess(lowerCase, z.string())
      .optional()
      .describe(
        "`jsonl`, `csv`, or one of the game's `exports`. `jsonl` by default, but `csv` in the 1C dialect.",
      ),
    dialect: z
      .preprocess(lowerCase, z.enum(DIALECTS))
      .optional()
      .describe("Russian field and status names, semicolons and a byte-order mark."),
  }),
  refusals: ["too-large", "wrong-phase", "game-unavailable"],
  rate: "export",
  async handle({ id, query: { format, dialect }, c }, services) {
    const { core, limiter, addressOf, originOf } = services;
    if (format !== undefined && !isLogFormat(format)) {
      if (dialect) throw invalid({ path: "format", message: "A dialect is only for jsonl and csv" });
      const text = await limiter.longRead(addressOf(c), () => ownExport(core, id, format, originOf(c)));
      if (Buffer.byteLength(text) > EXPORT_BYTES)
        throw new Refusal("too-large", `This match is over 5 MB as ${format}. Export its log instead.`);
      countAnswer(c, services, text.length);
      return download(text, { name: fileName(id, format), mediaType: "text/plain; charset=utf-8" });
    }
    const writer = fileWriter(id, { format, dialect });
    const file = await limiter.longRead(addressOf(c), () => fileOf(core, id, writer));
    countAnswer(c, services, file.length);
    return download(file, writer);
  },
});

export async function fileOf(core: Core, id: string, writer: FileWriter): Promise<string> {
  const lines: string[] = [];
  let bytes = Buffer.byteLength(writer.head);
  for (;;) {
    const first = lines.length === 0;
    const { records, more } = await readPage(core, id, lines.length, PAGE.most);
    if (first && more && records[0] && (await cannotFit(core, records[0], writer))) throw tooLarge();
    for (const record of records) {
      const line = writer.line(record);
      bytes += Buffer.byteLength(line);
      if (bytes > EXPORT_BYTES) throw tooLarge();
      lines.push(line);
    }
    if (!more) return writer.head + lines.join("");
  }
}

/** Tells with one read whether the log has more records than would fit even if each were empty. */
async function cannotFit({ store }: Core, start: MatchRecord, { line }: FileWriter): Promise<boolean> {
  const shortest = line({ ...start, status: "move", payload: {} });
  const number = Math.ceil(EXPORT_BYTES / Buffer.byteLength(shortest)) + 1;
  return (await store.log.read(start.name, number, 1)).length > 0;
}

function tooLarge(): Refusal {
  const detail =
    "This log is over 5 MB as a file. Export it from the match's page or with `turnlog export LINK`, or page through `events`.";
  return new Refusal("too-large", detail);
}
