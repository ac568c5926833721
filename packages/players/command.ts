import { Refusal } from "../match/index.ts";
import { checkValues } from "../referee/index.ts";
import { Child, quoted } from "./child.ts";
import { type Answer, type Player, PlayerFault } from "./player.ts";
import { Running } from "./running.ts";

export const FIRST_ANSWER_MS = 2_000;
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
      return readAnswer(await child.ask(JSON.stringify(match), ms));
    },
    stop: () => running.stop(),
  };
}

function readAnswer(line: string): Answer {
  try {
    const answer = JSON.parse(line);
    checkValues(answer);
    const { move, setup, next, finish } = answer ?? {};
    return { move, setup, next: next ?? undefined, finish: finish ?? undefined };
  } catch (error) {
    const why = error instanceof Refusal ? `${error.message}.` : "That isn't JSON. Write notes to stderr.";
    throw new PlayerFault("illegal", `answered ${quoted(line)}. ${why}`);
  }
}
