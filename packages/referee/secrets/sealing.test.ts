import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openMove, sealMove } from "./sealing.ts";

const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const envelope = { seed, match: "0b5e6f1c-3d2a-4c7e-9f10-2a4b6c8d0e1f", seat: 2, ply: 7 };
const nonce = "a0a1a2a3a4a5a6a7a8a9aaab";

test("gives the documented vector", () => {
  const page = readFileSync(new URL("../../../docs/record-format.md", import.meta.url), "utf8");
  const [, published] = /```base64\n([^`]+)```/.exec(page);
  const sealed = published.replaceAll("\n", "");
  expect(sealMove(envelope, { round: 1, hand: "rock" }, nonce)).toBe(sealed);
  expect(openMove(envelope, sealed)).toEqual({ move: { hand: "rock", round: 1 }, nonce });
});

test.each([
  [0, 256],
  [248, 256],
  [249, 512],
])("pads a move with %i letters to %i bytes", (letters, bytes) => {
  expect(Buffer.from(sealMove(envelope, { a: "x".repeat(letters) }, nonce), "base64")).toHaveLength(
    12 + bytes + 16,
  );
});

test.each([{ seat: 1 }, { ply: 8 }, { match: "other" }, { seed: "ff".repeat(32) }])(
  "doesn't open with %j",
  (other) => {
    expect(() => openMove({ ...envelope, ...other }, sealMove(envelope, {}, nonce))).toThrow(/authenticate/);
  },
);
