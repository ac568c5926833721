import { describe, expect, test } from "vitest";
import { nim } from "../../games/nim/game.ts";
import { makeCatalog } from "../../referee/catalog.ts";
import { verify } from "./log.ts";
import { change, renumbered, shifted } from "./testing/edits.ts";
import { catalog, SAMPLES, sample, table, withCutDates } from "./testing/samples.ts";

describe.each(SAMPLES)("%s", (name) => {
  test("verifies, with the result in its finish", async () => {
    const log = await sample(name);
    const { result } = log.find(({ status }) => status === "finish").payload;
    expect(verify(log, catalog)).toMatchObject({ ok: true, match: { result, last: log.length } });
  });

  test("verifies as far as it goes, wherever it stops", async () => {
    const log = await sample(name);
    const finish = log.findIndex(({ status }) => status === "finish");
    for (let length = 1; length <= finish; length++) {
      const verdict = verify(log.slice(0, length), catalog);
      expect(verdict).toMatchObject({ ok: true, match: { result: null } });
      expect(verdict.unchecked[0]).toBe("The result: the log ends before `finish`.");
    }
  });

  test("verifies with its dates cut or rounded, wherever the minute falls", async () => {
    const log = await sample(name);
    for (const offset of [0, 250, 999, 29_500, 54_300]) {
      const moved = log.map((record) => ({ ...record, date: shifted(record.date, offset) }));
      for (const [step, round] of [[1000], [1000, Math.round], [60_000], [60_000, Math.round]]) {
        expect(verify(withCutDates(moved, step, round), catalog)).toMatchObject({ ok: true });
      }
    }
  });

  test("fails at any record that is taken out", async () => {
    const log = await sample(name);
    for (let index = 0; index < log.length - 1; index++) {
      expect(verify(log.toSpliced(index, 1), catalog)).toMatchObject({
        number: index + 1,
        reason: `It is missing: record ${index + 2} stands in its place.`,
      });
    }
  });
});

describe("deadlines", () => {
  test("a move is in time until the millisecond of the deadline", async () => {
    const log = (await sample("nim")).slice(0, 5);
    const movedAfter = (ms) => verify(log.with(4, { ...log[4], date: shifted(log[3].date, ms) }), catalog);
    expect(movedAfter(89_999).ok).toBe(true);
    expect(movedAfter(90_000)).toMatchObject({ code: "mistimed", number: 5 });
  });

  test.each([
    [1000, 91_000],
    [60_000, 180_000],
  ])("dates in steps of %i ms still show a move a whole step late", async (step, ms) => {
    const log = withCutDates((await sample("nim")).slice(0, 5), step);
    log[4].date = shifted(log[3].date, ms);
    expect(verify(log, catalog)).toMatchObject({ code: "mistimed", number: 5 });
  });

  test("a server whose clock is behind may accept a join dated past the deadline", async () => {
    const log = (await sample("nim")).slice(0, 3);
    const date = shifted(log[0].date, 200_000);
    expect(verify([log[0], { ...log[1], date }, { ...log[2], date }], catalog).ok).toBe(true);
  });
});

describe("what can't be checked", () => {
  const uncheckedIn = (log) => verify(log, catalog).unchecked;

  test("is nothing in a finished match of a known game", async () => {
    for (const name of ["nim", "only-forward", "2048 with undo", "a late move"]) {
      expect(uncheckedIn(await sample(name))).toEqual([]);
    }
  });

  test("is named", async () => {
    expect(uncheckedIn((await sample("2048 with undo")).slice(0, 8))).toEqual([
      "The result: the log ends before `finish`.",
      "The draws in 6 of the records: only `finish` reveals the seed.",
    ]);
    expect(uncheckedIn(await sample("a late setup"))).toEqual([
      "The setups committed to in record 4: the log doesn't reveal them.",
    ]);
    expect(uncheckedIn(await sample("x- ended by a move"))).toEqual([expect.stringContaining("`x-` game")]);
    expect(uncheckedIn(withCutDates(await sample("a late move"), 60_000))).toEqual([
      "Deadlines to better than a minute: the dates are in whole minutes.",
    ]);
  });

  test.each([
    ["only-forward", 6, "payload.state.pieces.0.0", 2],
    ["only-forward", 6, "payload.first", 3],
    ["only-forward", 7, "payload.move.steps", 9],
    ["2048 with undo", 4, "payload.draw.value", 8],
    ["2048 with undo", 4, "payload.draw.cell", 25],
    ["2048 with undo", 4, "payload.draw", undefined],
  ])("leaves the rest of an unfinished %s checked: record %i, %s", async (name, number, path, to) => {
    const log = (await sample(name)).slice(0, 8);
    change(log[number - 1], path, to);
    expect(verify(log, catalog)).toMatchObject({ code: "inconsistent", number });
  });

  test("includes records of an unknown status, which are skipped", async () => {
    const log = await sample("nim");
    const later = renumbered(log.toSpliced(6, 0, { ...log[5], status: "reaction", payload: { emoji: "!" } }));
    expect(uncheckedIn(later)).toEqual([
      `Records of a status that this release doesn't know: "reaction" (1).`,
    ]);
    const many = Array.from({ length: 30 }, (_, index) => ({ ...log.at(-1), status: `new-${index}` }));
    expect(verify(renumbered([...log, ...many]), catalog)).toMatchObject({ number: log.length + 21 });
  });

  test("a newer format, another version or an unknown game is refused, and not called forged", async () => {
    const [start] = await sample("nim");
    const startingWith = (payload) => verify([{ ...start, payload }], catalog);
    expect(startingWith({ format: 3 })).toMatchObject({ code: "format-unsupported", number: 1 });
    expect(startingWith({ ...start.payload, version: nim.version + 1 }).code).toBe("game-unavailable");
    expect(verify(await sample("a game of one's own"), makeCatalog()).code).toBe("game-unavailable");
    expect(verify([], catalog)).toMatchObject({ ok: false, number: 1 });
  });
});

test("an undo deep in a long match replays only a few moves", async () => {
  let applied = 0;
  const apply = (...args) => {
    applied++;
    return nim.rules.apply(...args);
  };
  const games = [{ ...nim, rules: { ...nim.rules, type: "acme.nim", apply } }];
  const options = { heaps: [99, 99, 99] };
  const match = await table({ games }).start({ type: "acme.nim", seats: ["me", "me"], options });
  await match.play(250);
  for (let undone = 0; undone < 50; undone++) await match.must(1, "undo");
  const log = await match.log();
  applied = 0;
  expect(verify(log, makeCatalog(games))).toMatchObject({ ok: true, match: { ply: 150 } });
  expect(applied).toBeLessThan(250 + 50 * 16);
});
