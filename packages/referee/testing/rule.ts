import { expect, it } from "vitest";
import { nextRecord } from "../../machine/index.ts";
import { Refusal } from "../../match/index.ts";

export const ID = "0b5e6f1c-3d2a-4c7e-9f10-2a4b6c8d0e1f";

/**
 * For a kind of log, a test that reads: given these entries, when this is asked, then that is the whole answer. The
 * entries are folded as a store's are. Time starts at 0, and an entry's `at` moves it on.
 *
 * @example
 * rule("is refused out of turn", NIM, sends(2, { action: "move", move }), refused("not-your-turn", "seat 1's"));
 */
export function rulesOf({ evolve, headOf }) {
  const fold = (state, entry) => {
    const head = state ? headOf(state) : { id: ID, type: entry.type, last: 0, updated: new Date(0).toJSON() };
    return evolve(state, {
      record: nextRecord(head, entry, 0),
      secret: entry.secret ?? {},
      nonce: "",
      due: null,
    });
  };
  return (name, given, when, then) =>
    it(name, () => expect(answerOf(when, given.reduce(fold, null))).toEqual(then));
}

/** `words` tell it from other refusals with the same code. */
export const refused = (code, words) => ({ refused: code, message: expect.stringContaining(words) });

export const times = (count, ...entries) => Array(count).fill(entries).flat();

function answerOf(when, state) {
  try {
    return when(state);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.code, message: error.message };
    throw error;
  }
}
