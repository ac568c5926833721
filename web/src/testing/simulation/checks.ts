import assert from "node:assert/strict";
import type { Rules } from "../../../../packages/games/rules.ts";
import type { MatchRecord } from "../../../../packages/match/index.ts";
import { evolve, type Match } from "../../../../packages/match/index.ts";
import type { Device, Tab } from "../device.ts";
import type { SiteWorld } from "../world.ts";
import type { Deed, Ledger } from "./ledger.ts";

/** A match's log, and the match after each record, from index 1. */
export interface Truth {
  records: MatchRecord[];
  matches: Match[];
}

export async function readTruth({ client }: SiteWorld, id: string, rules: Rules): Promise<Truth> {
  const { events: records } = await client.match(id).events({ limit: 1000 });
  const matches: Match[] = [null];
  for (const record of records) matches.push(evolve(matches.at(-1), record, rules));
  return { records, matches };
}

/** A page shows the log's match, holds only tokens that work, and has the setup that the server has. */
export async function checkPage(
  { client }: SiteWorld,
  { table, site }: Tab,
  { matches }: Truth,
): Promise<void> {
  const {
    moves: _moves,
    descriptions: _words,
    you: _you,
    ...shown
  } = { moves: null, you: null, ...table.match };
  const match = matches.at(-1);
  assert.deepEqual(
    JSON.parse(JSON.stringify(shown)),
    JSON.parse(JSON.stringify(match)),
    "The page and the log differ.",
  );
  assert.deepEqual([table.scene.value.position.state, table.turn], [match.state, match.turn]);
  assert(!table.sending && !site.delayed.value, "The page says that it is sending.");
  assert(!site.privateLink(match.id).includes("key_"), "A match's link holds a profile's key.");
  if (site.boundSeats(match.id).some((seat) => !site.secretsOf(match.id).tokens[seat]))
    assert(table.seats.includes((await client.match(match.id, site.liveKey()).read()).you.player));
  for (const [seat, token] of Object.entries(site.secretsOf(match.id).tokens)) {
    const { you } = await client.match(match.id, token).read();
    assert.equal(you.player, Number(seat));
    if (you.setup && table.seats.length === 1 && !match.counts.deal && !match.result)
      assert.deepEqual(table.session.setup.value, you.setup, "The page shows another setup.");
  }
}

/** True if a device holds an answer's seat by its profile's key, in that match or in the one that it follows. */
function isBound({ stored }: Device, id: string, player: number): boolean {
  const { bound = {} } = JSON.parse(stored.get(`turnlog:notes:${id}`) ?? "{}");
  return Object.values(bound).flat().includes(player);
}

/** Every token that the server gave a device, and still honours, reached that device. */
export async function checkSeats({ client }: SiteWorld, ledger: Ledger): Promise<void> {
  for (const { key, device, answer } of ledger.accepted) {
    const { id } = ledger.find(key);
    const match = answer.match?.id ?? id;
    for (const token of [answer.token, answer.host, ...(answer.seats ?? []).map((seat) => seat.token)]) {
      const works =
        token &&
        (await client
          .match(match, token)
          .read()
          .catch(() => null));
      if (works) assert(device.stored.get(`turnlog:secrets:${match}`)?.includes(token), "A seat was lost.");
    }
  }
}

/** A deed happened once and as it was meant, or else was reported as failed, and then only for a reason. */
export function checkDeed(deed: Deed, ledger: Ledger, truth: Truth | undefined): void {
  const { command, refusal } = deed;
  const answers = ledger.accepted.filter(({ key }) => key === command.key);
  const what = `${JSON.stringify(command)} at record ${deed.seen}`;
  assert(answers.filter(({ repeat }) => !repeat).length <= 1, `It happened twice: ${what}`);

  // The key, here or on another device, has taken the seat in the rematch under a new token.
  const retaken = command.action === "rematch" && isBound(deed.device, deed.id, command.player);

  if (answers.length > 0) {
    // A server that no longer knows the token can't say that it has the command already.
    assert(
      !refusal || /token-/.test(refusal) || (retaken && refusal === "seat-taken"),
      `It happened, and was reported as ${refusal}: ${what}`,
    );
    const { answer } = answers[0];
    const event = answer.event ?? answer.events?.[0];
    if (event) assert(isAsMeant(deed, event, truth), `It turned into ${JSON.stringify(event)}: ${what}`);
  } else if (refusal) {
    assert(lostRace(deed, ledger, truth), `Refused as ${refusal} with no race: ${what}`);
  } else {
    const pointless = command.action === "move" && command.blind;
    assert(isPutBack(deed, ledger) || pointless || retaken, `It neither happened nor was reported: ${what}`);
  }
}

/** True if it was made on top of a refused command, or on top of one that was. */
function isPutBack({ command, behind }: Deed, ledger: Ledger): boolean {
  const before = behind.map((key) => ledger.find(key));
  const isLost = (deed: Deed): boolean =>
    !ledger.accepted.some(({ key }) => key === deed.command.key) && isPutBack(deed, ledger);
  return "follows" in command && !!command.follows && before.some((deed) => deed.refusal || isLost(deed));
}

function isAsMeant(
  { command, state }: Deed,
  { number, status, payload }: MatchRecord,
  { matches }: Truth,
): boolean {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const before = matches[number - 1];
  if (command.action === "move")
    return same(payload.move, command.move) && (command.blind || same(before.state, state));
  if (command.action === "undo") return command.to === undefined || payload.to === command.to;
  if (status === "vacate") return command.action === "resign" && !!command.leaving;
  if (command.action === "resign")
    return (payload.result.reason === "cancelled") === (command.only === "cancel");
  return status === command.action;
}

/** True if the match changed in a way that the page couldn't have foreseen from its own unsent commands. */
function lostRace(deed: Deed, ledger: Ledger, { records, matches }: Truth): boolean {
  const elsewhere = ledger.accepted.filter(({ device }) => device !== deed.device);
  const actionOf = ({ key }: { key: string }): string => ledger.find(key).command.action;
  // The log doesn't say whose token a reset ended, and what becomes of a rematch is in another log.
  if (/^token-/.test(deed.refusal)) return elsewhere.some((other) => actionOf(other) === "reset");
  if (deed.command.action === "rematch") return ledger.accepted.some(({ at }) => at >= deed.at - 10_000);

  const own = ledger.accepted
    .filter(({ key }) => deed.behind.includes(key))
    .flatMap(({ answer }) => (answer.event ? [answer.event] : (answer.events ?? [])))
    .map(({ number }) => number);
  return records.slice(deed.seen).some(({ number, status, payload }) => {
    if (own.includes(number) || /^(message|hint|adopt)$/.test(status)) return false;
    const byRules = status === "finish" && payload.result.reason === "rules" && matches[1].type !== "2048";
    const owed = status === "deal" || byRules || (status === "undo" && matches[number - 1].undoRequest);
    return !(owed && own.includes(number - 1));
  });
}
