// The replies that a player plans, which the server plays for them.

import type { CallOptions } from "../../../packages/client/transport.ts";
import { admitPlan, contradicts, LIMITS, type Lines, sharedMoves } from "../../../packages/match/index.ts";
import { client } from "../platform/api.ts";
import { credentialsOf } from "../saved/matches.ts";
import { send } from "./outbox.ts";
import { passes } from "./passes.ts";
import type { Table } from "./table.ts";
import type { Tried } from "./tried.ts";

/** The seat that can plan once the unsent commands have arrived. A device with both seats has nobody to wait for. */
export function plannerAt({ seats, forecast, game }: Table): number | undefined {
  const [seat, other] = seats;
  const current = { match: forecast.match, game: game.admitted };
  return game.rules && seat && !other && passes(() => admitPlan(current, seat)) ? seat : undefined;
}

/** As much of a line as a plan can hold: pairs of the other seat's move and the reply. */
export function plannable(line: Tried[], seat: number): Tried[] {
  const broken = line.findIndex(({ player }, at) => (player === seat) !== (at % 2 === 1));
  const length = Math.min(broken < 0 ? line.length : broken, LIMITS.movesPerLine);
  return line.slice(0, length - (length % 2));
}

/** A line replaces those that it contradicts or goes on from. One that the plan has already adds nothing. */
export function withLine(lines: Lines, line: object[]): Lines {
  if (lines.some((other) => sharedMoves(line, other) === line.length)) return lines;
  const kept = lines.filter((other) => sharedMoves(other, line) < other.length && !contradicts(other, line));
  return [...kept, line];
}

/** The plan that is on its way to the server, if one is. */
export function unsentPlan({ unsent }: Table): Lines | undefined {
  return unsent.findLast((command) => command.action === "plan")?.lines;
}

/** The plan as it is now, which another device may have changed. A plan from before an unsent move has ended. */
export async function currentPlan(table: Table, seat: number, options?: CallOptions): Promise<Lines> {
  const known = unsentPlan(table) ?? (table.forecast.steps.length > 0 ? [] : undefined);
  return known ?? (await client.match(table.id, credentialsOf(table.id)[seat]).plan(options)).lines;
}

export function sendPlan(table: Table, player: number, lines: Lines): void {
  send(table.id, { action: "plan", lines, player, after: table.match.last, follows: table.forecast.ahead });
}

/** Changes the plan for the position on show. False if the match has left it meanwhile. */
export async function changePlan(
  table: Table,
  seat: number,
  change: (lines: Lines) => Lines,
): Promise<boolean> {
  const { ply } = table.forecast;
  const lines = await currentPlan(table, seat, { retryForMs: 6_000 });
  if (table.forecast.ply !== ply || plannerAt(table) !== seat) return false;
  sendPlan(table, seat, change(lines));
  return true;
}
