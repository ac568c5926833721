import { type Game, type Level, seatedLevels } from "../../games/game.ts";
import type { Clock, Label, Match, Payload, Seat } from "../../match/index.ts";
import { firstOf, invalid, isLapsedOffer, LIMITS, levelOf } from "../../match/index.ts";
import { GameFault } from "../game-fault.ts";
import { parseShape } from "../shape.ts";

export interface NewMatch extends Label {
  type: string;
  options?: object | undefined;
  seats?: (Seat | (Label & { seat: Seat; profile?: string | undefined }))[] | undefined;
  clock?: Clock | null | undefined;
  openSeed?: boolean | undefined;
}

/** A `start` payload, less what the referee fills in. */
export type Terms = Omit<
  Payload<"start">,
  "format" | "version" | "edition" | "players" | "commitment" | "seed" | "prepares"
> & {
  openSeed: boolean;
};

/** By seat, the id of the profile that it challenges, if any. */
export function challengesIn({ seats = [] }: NewMatch): (string | undefined)[] {
  return seats.map((entry, index) => {
    if (typeof entry === "string" || entry.profile === undefined) return undefined;
    if (entry.seat === "invite") return entry.profile.toLowerCase();
    throw invalid({
      path: `seats.${index}.profile`,
      message: "Only an `invite` seat can challenge a profile",
    });
  });
}

export function termsOf(game: Game, request: NewMatch): Terms {
  const fewest = game.freeform ? 2 : game.players.min;
  const asked =
    request.seats ?? Array.from({ length: fewest }, (_, index): Seat => (index ? "invite" : "me"));
  const entries = asked.map((entry) => (typeof entry === "string" ? { seat: entry } : entry));
  const seats = entries.map(({ seat }) => seat);
  const labels = entries.map((entry: Label & { seat: Seat }, index): Label => {
    const name = entry.name ?? (index === seats.indexOf("me") ? request.name : undefined);
    const kind = entry.kind ?? (entry.seat === "me" ? request.kind : undefined);
    return { ...(name && { name }), ...(kind && { kind }) };
  });
  const options = parseShape(game.schemas.options, request.options ?? {}, "options");
  const { openSeed = false } = request;
  checkTerms(game, options, seats, openSeed);
  const own = seats.indexOf("me");
  const creator = request.name ?? labels[own]?.name ?? (own < 0 ? "Host" : `Player ${own + 1}`);
  const clock = request.clock ?? null;
  const challenged = challengesIn(request).flatMap((profile, index) => (profile ? index + 1 : []));
  const lapses = challenged.length > 0 && !clock?.secondsToJoin;
  const challenge = lapses && { challenge: { seats: challenged, seconds: LIMITS.challengeSeconds } };
  return { creator, options, seats, labels, clock, openSeed, ...challenge };
}

/** Refuses seats and options that don't suit the game or each other. */
export function checkTerms(game: Game, options: object, seats: Seat[], openSeed: boolean): void {
  const { min, max } = game.players;
  if (seats.length < min || seats.length > max) {
    const range = min === max ? `${min}` : `${min} to ${max}`;
    throw invalid({ path: "seats", message: `${game.title} seats ${range}, not ${seats.length}` });
  }
  if (openSeed && seats.length > 1) {
    throw invalid({
      path: "openSeed",
      message: `Only a match with one seat can have an open seed, and this has ${seats.length}`,
    });
  }
  if (game.rules.view && game.rules.reveal?.(options) === "deal") throw new GameFault(game, "reveal");
  if (openSeed && game.rules.view)
    throw invalid({ path: "openSeed", message: `An open seed would show all that ${game.title} hides` });
  for (const [index, seat] of seats.entries()) {
    const level = levelOf(seat);
    if (level) checkLevel(game, options, level, `seats.${index}`);
  }
  if (!game.freeform && "first" in options && firstOf(options, seats.length) === undefined) {
    throw invalid({ path: "options.first", message: `Name a seat from 1 to ${seats.length}, or "random"` });
  }
  const flaw = game.illegalOptions?.(options, seats.length);
  if (flaw) throw invalid({ path: flaw.path ? `options.${flaw.path}` : "options", message: flaw.message });
}

export function checkLevel(game: Game, options: object, level: Level, path: string): void {
  const levels = seatedLevels(game, options);
  if (levels.includes(level)) return;
  const offered = levels.map((one) => `computer:${one}`).join(" or ");
  throw invalid({
    path,
    message: offered ? `${game.title} has only ${offered}` : `${game.title} has no computer player`,
  });
}

/** The first move passes to the next seat. Where it decides the sides, as in chess, it does so even after a lot. */
export function rematchTerms(match: Match, game: Game): Terms {
  const { id, creator, options, seats, players, labels, clock } = match;
  const asked = firstOf(options, seats.length);
  const swapsSides = asked === "random" && game.sides && !game.rules.reveal?.(options);
  // An offer that lapsed was never played, so the next one is the same.
  const first = isLapsedOffer(match) ? undefined : swapsSides ? match.first : asked;
  return {
    creator,
    options: typeof first === "number" ? { ...options, first: (first % seats.length) + 1 } : options,
    seats,
    labels: labels.map((label, index) => {
      const holder = players.find(({ player }) => player === index + 1);
      return holder ? { name: holder.name, kind: holder.kind } : label;
    }),
    clock,
    openSeed: match.seed !== undefined,
    rematchOf: id,
  };
}
