// Chooses the sentence for a seat, a record or a result.
import type { Match } from "../match.ts";
import type { MatchRecord, RecordOf, Result } from "../records.ts";
import { firstPlaced, levelOf, winnersOf } from "../seats.ts";
import type { RecordSentences } from "./record-sentences.ts";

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
export function seatName(match: Seated, seat: number, say: RecordSentences): string {
  const name = givenName(match, seat, say);
  const shared = match.seats.some((_, at) => at + 1 !== seat && givenName(match, at + 1, say) === name);
  return shared ? say.namesake(name, seat) : name;
}

function givenName({ players, labels, seats }: Seated, seat: number, say: RecordSentences): string {
  const name = players.find(({ player }) => player === seat)?.name ?? labels[seat - 1]?.name;
  const level = levelOf(seats[seat - 1]);
  // The names that the server makes up are English.
  if (name && name !== (level ? `Computer (${level})` : `Player ${seat}`)) return name;
  return level ? say.computer(say.levels[level]) : say.player(seat);
}

/** Why a match ended. */
export function causeInWords(
  { reason, by }: Result,
  nameOf: (seat: number) => string,
  say: RecordSentences,
): string {
  if (reason === "limit" || reason === "agreed") return say[reason];
  if (reason === "cancelled") return by ? say.cancelledBy(nameOf(by)) : say.cancelled;
  if (reason === "timeout") return by ? say.timeout(nameOf(by)) : say.allLate;
  return reason === "resign" && by ? say.resign(nameOf(by)) : say.over;
}

/** Why it ended, who won, and the score. */
export function resultInWords(result: Result, match: Seated, say: RecordSentences): string {
  const nameOf = (seat: number): string => seatName(match, seat, say);
  const score = result.scores ? [say.scores(result.scores)] : [];
  const [won, first] = [winnersOf(result).map(nameOf), firstPlaced(result).map(nameOf)];
  const winners = won.length === 0 && first.length > 1 ? say.shareFirst(first) : say.wins(won);
  return [causeInWords(result, nameOf, say), winners, ...score, ...handoversInWords(match, say)].join(" ");
}

/** A result means less if a seat changed hands on the way to it. */
export function handoversInWords({ players }: Seated, say: RecordSentences): string[] {
  return players.filter(({ handedOver }) => handedOver).map(({ player }) => say.handsOver(player));
}

/** The same record offers, accepts, declines or withdraws a tie, by what came before it. */
export function tieInWords(
  { player, payload }: RecordOf<"tie">,
  scene: Seated & Pick<Scene, "tieFrom">,
  say: RecordSentences,
): string {
  const name = seatName(scene, player, say);
  if (payload.accept) return (scene.tieFrom ? say.acceptsTie : say.offersTie)(name);
  return (scene.tieFrom === player ? say.withdrawsTie : say.declinesTie)(name);
}

export function extensionInWords(
  { player, payload }: RecordOf<"extend">,
  scene: Seated & Pick<Scene, "writeTime">,
  say: RecordSentences,
): string {
  const time = scene.writeTime(payload.seconds);
  if (payload.by === "outage") return say.outage(time);
  return say.extend(player ? seatName(scene, player, say) : say.host, time);
}

/** One line, or none for a status of a later release. */
export function recordInWords(record: MatchRecord, scene: Scene, say: RecordSentences): string | undefined {
  const who = seatName(scene, record.player, say);
  switch (record.status) {
    case "start":
      return say.start(record.payload.creator, record.type);
    case "join":
      return (record.payload.handedOver ? say.takesOver : say.join)(record.payload.name, record.player);
    case "vacate":
      return say.vacate(record.player);
    case "prepare":
    case "adopt":
      return say[record.status](who);
    case "deal": {
      const [first = record.payload.first, second] = record.payload.turn ?? [];
      return second ? say.dealToAll : say.deal(seatName(scene, first, say));
    }
    case "move":
      return record.payload.move ? say.move(who, scene.writeMove(record.payload.move)) : say.secretMove(who);
    case "leave":
      return `${say[record.payload.reason](who)} ${say.playOn}`;
    case "hint":
      return say.hint(who, scene.writeMove(record.payload.move));
    case "undo":
      return say.undo(record.payload.to);
    case "undo-request":
      return say.asksUndo(who, scene.ply - record.payload.to);
    case "undo-answer":
      return (record.payload.accept ? say.acceptsUndo : say.declinesUndo)(who);
    case "message":
      return say.message(who, record.payload.text);
    case "tie":
      return tieInWords(record, scene, say);
    case "extend":
      return extensionInWords(record, scene, say);
    case "reseat": {
      const { by, name, kind, handedOver } = record.payload;
      if (handedOver) return name ? say.takesOver(name, record.player) : say.handsOver(record.player);
      if (!record.player) return say.newHostLink;
      if (by !== "seat" || !(name ?? kind)) return say.newLink(record.player);
      return say.label(record.player, kind ? `${who} (${kind})` : who);
    }
    case "rematch":
      return say.rematch(record.payload.match);
    case "finish":
      return resultInWords(record.payload.result, scene, say);
  }
}
