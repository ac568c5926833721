import type { MatchOf } from "../client/index.ts";
import { parseJson, type Refusal } from "../match/index.ts";
import { checkValues } from "../referee/index.ts";
import { Child, quoted } from "./child.ts";
import { type Answer, type Player, PlayerFault } from "./player.ts";
import { Running } from "./running.ts";

const FIRST_ANSWER_MS = 2_000;
/** An interpreter that can't find or read its script is gone by then. */
const STARTING_MS = 300;

/** A program that reads a match as one line of JSON, and answers with one. */
export function commandPlayer(words: string[], moveMs: number): Player {
  const running = new Running(() => new Child(words));
  let asked: Child | undefined;
  return {
    whyUnplayable: () => null,
    start: () => running.child.stayUp(STARTING_MS),
    sit: () => async (match) => {
      const { child } = running;
      const ms = child === asked ? moveMs : moveMs + FIRST_ANSWER_MS;
      asked = child;
      return readAnswer(await child.ask(JSON.stringify(match), ms), match);
    },
    stop: () => running.stop(),
  };
}

function readAnswer(line: string, { phase, moves }: MatchOf): Answer {
  const wrong = (why: string): PlayerFault => new PlayerFault("illegal", `answered ${quoted(line)}. ${why}`);
  const answer = parseJson(line) as Answer | null | undefined;
  if (answer === undefined) throw wrong("That isn't one line of JSON. Notes go to stderr.");
  try {
    checkValues(answer);
  } catch (error) {
    throw wrong(`${(error as Refusal).message}.`);
  }
  const owed = phase === "preparing" ? "setup" : "move";
  const given = answer?.[owed];
  const ruling = { next: answer?.next ?? undefined, finish: answer?.finish ?? undefined };
  if (given && typeof given === "object" && !Array.isArray(given)) return { ...ruling, [owed]: given };
  if (!given && ruling.finish && owed === "move") return ruling;
  throw wrong(`A ${owed} is due, as in {"${owed}": ${moves?.[0] ? JSON.stringify(moves[0]) : "{…}"}}.`);
}
