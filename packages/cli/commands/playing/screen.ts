import type { MatchOf, MatchRecord } from "../../../client/index.ts";
import { endingWords } from "../../../games/ending.ts";
import { deadlineOf, drawMatch, type Known, owedBy } from "../../../match/index.ts";
import { askForMove, askForSetup } from "./asking.ts";
import { Narrator } from "./narrator.ts";
import { say, sayJson } from "./output.ts";

/** What `play` prints: words for a person, or JSON lines for a program. */
export interface Screen {
  record(record: MatchRecord): void;
  /** After the records that led to it. */
  match(match: MatchOf): void;
  note(...lines: string[]): void;
  refusal(code: string, detail: string): void;
}

export const jsonScreen: Screen = {
  record: (event) => sayJson({ event }),
  match: (match) => sayJson({ match }),
  note: (...lines) => sayJson({ note: lines.join("\n") }),
  refusal: (code, detail) => sayJson({ error: { code, detail } }),
};

/** Opens with the rules. */
export function textScreen(first: MatchOf, known: Known): Screen {
  const narrator = new Narrator(first, known.game && [known.game]);
  if (known.info) say("", `${known.info.title}: ${known.info.rules}`);
  let drawn = "";
  let asked = "";
  let told: string | undefined;
  return {
    // The result comes under the last board.
    record: (record) => say(...(record.status === "finish" ? [] : narrator.tell(record))),
    match(match) {
      // A message or a hint changes nothing, so it doesn't push the board off the screen.
      const position = JSON.stringify([match.state, match.lastChange]);
      const request = requestOf(match, known, narrator);
      const sides = match.sides?.map((side, index) => `${narrator.nameOf(index + 1)}: ${side}`).join(", ");
      if (sides && sides !== told) say(sides);
      told = sides;
      if (position !== drawn) say(...drawMatch(match));
      if (position !== drawn || request.join() !== asked) say(...request);
      [drawn, asked] = [position, request.join()];
    },
    note: say,
    refusal: (_code, detail) => say(detail),
  };
}

function requestOf(match: MatchOf, known: Known, narrator: Narrator): string[] {
  if (match.result) {
    const names = match.seats.map((_, index) => narrator.nameOf(index + 1));
    const why = known.info && endingWords({ ...known.info, ...known.info.translation }, match.result, names);
    return [...(why ? [why] : []), narrator.tellResult(match.result)];
  }
  const owed = owedBy(match, known);
  const deadline = owed && deadlineOf(match, match.you?.player ?? 0);
  const by = deadline ? [`You have until ${new Date(deadline).toLocaleString()}.`] : [];
  const undo = match.undoRequest?.awaiting.includes(match.you?.player ?? 0)
    ? ["Type accept or decline to answer the undo request."]
    : [];
  if (owed === "setup") return [...askForSetup(match, known), ...by];
  if (owed === "move") return [...askForMove(match, known), ...by, ...undo];
  const awaited = match.phase === "joining" ? match.vacant : match.turn;
  return [`Waiting for ${awaited.map((player) => narrator.nameOf(player)).join(" and ")}…`, ...undo];
}
