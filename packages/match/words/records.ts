// Chooses the sentence for a seat, a record or a result.

import { LEVELS } from "../../games/game.ts";
import type { SayIn } from "../../words/catalog.ts";
import type { Match } from "../match.ts";
import type { MatchRecord, RecordOf, Result } from "../records.ts";
import { firstPlaced, levelOf, winnersOf } from "../seats.ts";

type Sentences = SayIn<"records">;

/** As much of a match as says who plays. */
export interface Seated extends Pick<Match, "seats" | "labels"> {
  players: { player: number; name: string; handedOver?: true | undefined }[];
}

/** A match as it stood when a record was written. */
export interface Scene extends Seated {
  ply: number;
  /** The seat whose offer of a tie is open. */
  tieFrom: number | undefined;
  writeMove(move: object): string;
  writeTime(seconds: number): string;
}

/** A name that two seats share gets the seat's number. */
export function seatName(match: Seated, seat: number, say: Sentences): string {
  const name = givenName(match, seat, say);
  const shared = match.seats.some((_, at) => at + 1 !== seat && givenName(match, at + 1, say) === name);
  return shared ? say("namesake", { name, seat }) : name;
}

function givenName({ players, labels, seats }: Seated, seat: number, say: Sentences): string {
  const name = players.find(({ player }) => player === seat)?.name ?? labels[seat - 1]?.name;
  const level = levelOf(seats[seat - 1]);
  // The names that the server makes up are English.
  if (name && name !== (level ? `Computer (${level})` : `Player ${seat}`)) return name;
  return level ? say("computer", { level: say(`levels.${level}`) }) : say("player", { seat });
}

/** A name on its own, in the reader's language if it is one that the server made up. */
export function nameInWords(name: string, say: Sentences): string {
  const level = LEVELS.find((one) => name === `Computer (${one})`);
  if (level) return say("computer", { level: say(`levels.${level}`) });
  const seat = /^Player (\d+)$/.exec(name)?.[1];
  return seat ? say("player", { seat }) : name === "Host" ? say("host") : name;
}

/** Why a match ended. */
export function causeInWords(
  { reason, by }: Result,
  nameOf: (seat: number) => string,
  say: Sentences,
): string {
  if (reason === "limit" || reason === "agreed") return say(reason);
  if (reason === "cancelled") return by ? say("cancelledBy", { name: nameOf(by) }) : say("cancelled");
  if (reason === "timeout") return by ? say("timeout", { name: nameOf(by) }) : say("allLate");
  return reason === "resign" && by ? say("resign", { name: nameOf(by) }) : say("over");
}

/** Why it ended, who won, and the score. */
export function resultInWords(result: Result, match: Seated, say: Sentences): string {
  const nameOf = (seat: number): string => seatName(match, seat, say);
  const score = result.scores ? [say("scores", { scores: result.scores.join(say("betweenScores")) })] : [];
  const [won, first] = [winnersOf(result).map(nameOf), firstPlaced(result).map(nameOf)];
  const winners =
    won.length === 0 && first.length > 1
      ? say("shareFirst", { names: first })
      : say("wins", { names: won, count: won.length });
  return [causeInWords(result, nameOf, say), winners, ...score, ...handoversInWords(match, say)].join(" ");
}

/** A result means less if a seat changed hands on the way to it. */
export function handoversInWords({ players }: Seated, say: Sentences): string[] {
  return players
    .filter(({ handedOver }) => handedOver)
    .map(({ player }) => say("handsOver", { seat: player }));
}

/** The same record offers, accepts, declines or withdraws a tie, by what came before it. */
export function tieInWords(
  { player, payload }: RecordOf<"tie">,
  scene: Seated & Pick<Scene, "tieFrom">,
  say: Sentences,
): string {
  const name = seatName(scene, player, say);
  if (payload.accept) return say(scene.tieFrom ? "acceptsTie" : "offersTie", { name });
  return say(scene.tieFrom === player ? "withdrawsTie" : "declinesTie", { name });
}

export function extensionInWords(
  { player, payload }: RecordOf<"extend">,
  scene: Seated & Pick<Scene, "writeTime">,
  say: Sentences,
): string {
  const time = scene.writeTime(payload.seconds);
  if (payload.by === "outage") return say("outage", { time });
  return say("extend", { name: player ? seatName(scene, player, say) : say("host"), time });
}

/** One line, or none for a status of a later release. */
export function recordInWords(record: MatchRecord, scene: Scene, say: Sentences): string | undefined {
  const who = seatName(scene, record.player, say);
  switch (record.status) {
    case "start":
      return say("start", { name: nameInWords(record.payload.creator, say), game: record.type });
    case "join":
      return say(record.payload.handedOver ? "takesOver" : "join", {
        name: nameInWords(record.payload.name, say),
        seat: record.player,
      });
    case "vacate":
      return say("vacate", { seat: record.player });
    case "prepare":
    case "adopt":
      return say(record.status, { name: who });
    case "deal": {
      const [first = record.payload.first, second] = record.payload.turn ?? [];
      return second ? say("dealToAll") : say("deal", { name: seatName(scene, first, say) });
    }
    case "move":
      return record.payload.move
        ? say("move", { name: who, move: scene.writeMove(record.payload.move) })
        : say("secretMove", { name: who });
    case "leave":
      return `${say(record.payload.reason, { name: who })} ${say("playOn")}`;
    case "hint":
      return say("hint", { name: who, move: scene.writeMove(record.payload.move) });
    case "undo":
      return say("undo", { ply: record.payload.to });
    case "undo-request":
      return say("asksUndo", { name: who, count: scene.ply - record.payload.to });
    case "undo-answer":
      return say(record.payload.accept ? "acceptsUndo" : "declinesUndo", { name: who });
    case "message":
      return say("message", { name: who, text: record.payload.text });
    case "tie":
      return tieInWords(record, scene, say);
    case "extend":
      return extensionInWords(record, scene, say);
    case "reseat": {
      const { by, name, kind, handedOver, level } = record.payload;
      if (level) return say("toComputer", { seat: record.player });
      if (handedOver)
        return name
          ? say("takesOver", { name, seat: record.player })
          : say("handsOver", { seat: record.player });
      if (!record.player) return say("newHostLink");
      if (by !== "seat" || !(name ?? kind)) return say("newLink", { seat: record.player });
      return say("label", { seat: record.player, name: kind ? `${who} (${kind})` : who });
    }
    case "rematch":
      return say("rematch", { id: record.payload.match });
    case "finish":
      return resultInWords(record.payload.result, scene, say);
  }
}
