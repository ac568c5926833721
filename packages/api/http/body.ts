import { brotliDecompressSync, unzipSync } from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { HonoRequest } from "hono";
import { invalid, LIMITS, Refusal } from "../../match/index.ts";
import { checkValues } from "../../referee/index.ts";

const UNPACKERS = new Map([
  ["gzip", unzipSync],
  ["x-gzip", unzipSync],
  ["deflate", unzipSync],
  ["br", brotliDecompressSync],
]);

/**
 * A request's JSON, whatever its `Content-Type`, since `curl -d` sends a wrong one. No body counts as `{}`, and a
 * null field as one left out, which is how many languages write an optional field.
 */
export async function readBody(request: HonoRequest): Promise<unknown> {
  const text = decode(unpack(await readBytes(request), request.header("content-encoding")));
  if (text.trim() === "") return {};
  const value = parse(text);
  checkValues(value);
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalid({ path: "", message: "The body must be a JSON object" });
  }
  return withoutNulls(value);
}

/** An object less its null fields. Anything else is left as it is. */
export function withoutNulls(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return without(null, value);
}

/** The fields whose value isn't `blank`. It copies nothing in the usual case, where none is. */
export function without(blank: null | "", fields: object): object {
  if (!Object.values(fields).includes(blank)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([, field]) => field !== blank));
}

async function readBytes(request: HonoRequest): Promise<Uint8Array> {
  const checkSize = (bytes: number): void => {
    if (bytes > LIMITS.bodyBytes) throw tooLarge();
  };
  const cutShort = (): never => {
    throw invalid({ path: "", message: "The body was cut short. Send it again" });
  };
  const declared = request.header("content-length");
  // Hono keeps a body that middleware has read.
  if (declared !== undefined || request.raw.bodyUsed) {
    checkSize(Number(declared));
    // The usual case, which on Node is much quicker than the stream.
    const bytes = new Uint8Array(await request.arrayBuffer().catch(cutShort));
    checkSize(bytes.length);
    return bytes;
  }
  const chunks: Uint8Array[] = [];
  const reader = request.raw.body?.getReader();
  for (let size = 0; reader; ) {
    const { value } = await reader.read().catch(cutShort);
    if (!value) break;
    size += value.length;
    checkSize(size);
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

function tooLarge(): Refusal {
  return new Refusal("too-large", `A body is at most ${LIMITS.bodyBytes} bytes.`);
}

function unpack(bytes: Uint8Array, coding = "identity"): Uint8Array {
  // Some clients name their character set in this header.
  if (bytes.length === 0 || /^(identity|utf-?8|)$/i.test(coding)) return bytes;
  const unpacker = UNPACKERS.get(coding.toLowerCase());
  if (!unpacker) {
    const detail = "The body's Content-Encoding isn't supported. Send it plain, or as gzip, deflate or br.";
    throw new Refusal("encoding-unsupported", detail);
  }
  try {
    return unpacker(bytes, { maxOutputLength: LIMITS.bodyBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge();
    throw invalid({ path: "", message: `The body isn't ${coding}, though its Content-Encoding says so` });
  }
}

function decode(bytes: Uint8Array): string {
  try {
    // Windows PowerShell saves files as UTF-16, with a mark.
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalid({ path: "", message: "The body isn't UTF-8. Send it in that encoding" });
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the body, which may hold a hidden setup.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at character ${position}` : "";
    throw invalid({
      path: "",
      message: `The body isn't valid JSON${where}. Check its quotes, commas and brackets`,
    });
  }
}
