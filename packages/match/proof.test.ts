import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { verify } from "../archive/verify/log.ts";
import { secureEntropy } from "../machine/entropy.ts";
import { makeCatalog } from "../referee/catalog.ts";
import { drawsAt, seedCommitment, setupCommitment } from "./proof.ts";

// These follow docs/record-format.md on Node's own crypto, as another verifier would.
const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const MATCH = "0b5e6f1c-3d2a-4c7e-9f10-2a4b6c8d0e1f";
const SALT = "00112233445566778899aabbccddeeff";
const manual = readFileSync(new URL("../../docs/record-format.md", import.meta.url), "utf8");

function reference(ply, bounds) {
  const blocks = Array.from({ length: 40 }, (_, n) =>
    createHmac("sha256", Buffer.from(SEED, "hex")).update(`${ply}:${n}`).digest(),
  );
  const stream = Buffer.concat(blocks);
  let offset = -4;
  return bounds.map((bound) => {
    do offset += 4;
    while (stream.readUInt32BE(offset) >= Math.floor(2 ** 32 / bound) * bound);
    return stream.readUInt32BE(offset) % bound;
  });
}

it("commits to a seed as documented", () => {
  const commitment = createHash("sha256").update(Buffer.from(SEED, "hex")).digest("hex");
  expect(seedCommitment(SEED)).toBe(commitment);
  expect(manual).toContain(commitment);
});

it("commits to a setup as documented", () => {
  const canonical = `{"match":"${MATCH}","salt":"${SALT}","seat":2,"setup":{"rows":[1,0,2]}}`;
  const commitment = createHash("sha256").update(canonical).digest("hex");
  expect(setupCommitment(MATCH, 2, { rows: [1, 0, 2] }, SALT)).toBe(commitment);
  expect(manual).toContain(canonical);
  expect(manual).toContain(commitment);
});

it.each([
  [0, [2, 16, 10, 15, 10]],
  [1, [14, 10]],
  [7, Array(10).fill(3_000_000_000)],
])("draws at ply %i as documented", (ply, bounds) => {
  const drawn = bounds.map(drawsAt(SEED, ply));
  expect(drawn).toEqual(reference(ply, bounds));
  expect(manual).toContain(drawn.join(", "));
});

it("verifies the manual's complete log", () => {
  const lines = /```jsonl\n(.*?)\n```/s.exec(manual)[1].split("\n");
  const verdict = verify(
    lines.map((line) => JSON.parse(line)),
    makeCatalog(),
  );
  expect(verdict).toMatchObject({ ok: true, unchecked: [], match: { phase: "finished", ply: 3 } });
});

it("never hands out the same random bytes twice", () => {
  const drawn = Array.from({ length: 2000 }, () => secureEntropy(24));
  expect(drawn.filter((hex) => !/^[0-9a-f]{48}$/.test(hex))).toEqual([]);
  expect(new Set(drawn.flatMap((hex) => hex.match(/.{16}/g))).size).toBe(6000);
});
