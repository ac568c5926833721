import { gzipSync } from "node:zlib";
import { acceptsGzip, problem } from "../api/http/respond.ts";
import { Refusal } from "../match/index.ts";

/** Lambda's 6 MiB, less room for the headers. Past it, the caller would get a bare 502. */
const ANSWER_BYTES = 6 * 1024 * 1024 - 4096;
const COMPRESS_FROM_BYTES = 4096;

/**
 * An answer as Lambda can return it: inside JSON, as text with its quotes escaped, or as base64 once compressed.
 * CloudFront compresses only what it may cache, so that is done here.
 */
export async function fitAnswer(response: Response, acceptEncoding: string | null): Promise<Response> {
  if (!response.body) return response;
  const { status, headers } = response;
  const plain = Buffer.from(await response.arrayBuffer());
  if (plain.length < COMPRESS_FROM_BYTES) return new Response(plain, { status, headers });

  const gzip = acceptsGzip(acceptEncoding);
  const body = gzip && !headers.has("Content-Encoding") ? gzipSync(plain) : plain;
  const size = gzip ? (body.length * 4) / 3 : Buffer.byteLength(JSON.stringify(plain.toString()));
  if (size > ANSWER_BYTES) {
    const detail =
      "The answer is too large to send as it is. Send `Accept-Encoding: gzip` (curl --compressed), or page through `events`.";
    return problem(new Refusal("too-large", detail));
  }
  if (gzip) headers.set("Content-Encoding", "gzip");
  return new Response(body, { status, headers });
}
