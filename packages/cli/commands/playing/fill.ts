import type { Level } from "../../../games/game.ts";
import { notJoined } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import type { Flags } from "./flags.ts";
import { say, sayJson } from "./output.ts";
import { reachMatch } from "./reach.ts";

export async function fill(link: string, flags: Flags & { seat?: number; level?: Level }): Promise<void> {
  const { api } = await reachMatch(link, "host", flags);
  const seats = flags.seat === undefined ? notJoined(await api.read()) : [flags.seat];
  if (seats.length === 0) throw new Failure("Every seat is taken.");
  for (const seat of seats) {
    const answer = await api.seatComputer(seat, { level: flags.level });
    if (flags.json) sayJson(answer);
    else say(`Seat ${seat} is the computer's (${answer.event.payload.level}).`);
  }
}
