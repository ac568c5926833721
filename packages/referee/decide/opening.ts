import type { Opening, Position, Random, Rules } from "../../games/rules.ts";
import { drawsAt, firstOf } from "../../match/index.ts";
import type { MatchState } from "./match-state.ts";

/** Whether a game's opening depends on the seats' setups, and not on the seed alone. */
export function opensWithSetups(rules: Rules, options: object): boolean {
  return rules.reveal?.(options) === (rules.view ? "finish" : "deal");
}

/** The whole position that a match opens with, once every seat has prepared. */
export function openingPosition({ match: { options, seats }, game: { rules }, vault }: MatchState): Position {
  const setups = opensWithSetups(rules, options)
    ? vault.seats.flatMap(({ hidden }) => hidden?.setup ?? [])
    : [];
  return dealtPosition(rules, { options, players: seats.length, setups }, vault.seed);
}

export function dealtPosition(rules: Rules, opening: Omit<Opening, "first">, seed: string): Position {
  const { options, players } = opening;
  const random = drawsAt(seed, 0);
  const turn = firstMover(options, players, random);
  return { options, players, turn, state: rules.open({ ...opening, first: turn }, random) };
}

/** `random` is the deal's, before anything else is drawn from it. */
export function firstMover(options: object, players: number, random: Random): number {
  const named = firstOf(options, players) ?? 1;
  return named === "random" ? random(players) + 1 : named;
}
