import { constants, crc32, deflateRawSync, gzipSync } from "node:zlib";
import type { Context } from "hono";
import { acceptsGzip, JSON_HEADERS } from "./respond.ts";

const GZIP_HEADERS = { ...JSON_HEADERS, "Content-Encoding": "gzip" };

/** An object's JSON without its closing brace, and the same as the start of a gzip stream. */
interface Opening {
  plain: Buffer;
  crc: number;
  gzipped?: Buffer;
}

const openings = new WeakMap<object, Opening>();

/**
 * The JSON of a large object that many are sent, with a few fields of the caller's own at its end. The object, which
 * must never change, is serialised and compressed once.
 */
export function sharedJson(
  shared: object,
  own: object,
  c: Context,
): { body: Buffer<ArrayBuffer>; headers: Record<string, string> } {
  const opening = openings.get(shared) ?? open(shared);
  const ending = Buffer.from(Object.keys(own).length > 0 ? `,${JSON.stringify(own).slice(1)}` : "}");
  if (!acceptsGzip(c.req.header("accept-encoding")))
    return { body: Buffer.concat([opening.plain, ending]), headers: JSON_HEADERS };
  // A flush leaves the stream open at a whole byte, where other blocks and then the trailer can follow (RFC 1952).
  opening.gzipped ??= gzipSync(opening.plain, { finishFlush: constants.Z_SYNC_FLUSH });
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(ending, opening.crc));
  trailer.writeUInt32LE(opening.plain.length + ending.length, 4);
  return { body: Buffer.concat([opening.gzipped, deflateRawSync(ending), trailer]), headers: GZIP_HEADERS };
}

function open(shared: object): Opening {
  const plain = Buffer.from(JSON.stringify(shared).slice(0, -1));
  const opening = { plain, crc: crc32(plain) };
  openings.set(shared, opening);
  return opening;
}
