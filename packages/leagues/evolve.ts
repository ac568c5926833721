import type { Fixture, Result } from "../match/index.ts";
import { UNRECORDED } from "../referee/index.ts";
import type { LeagueRecord } from "./records.ts";
import type { EntrantState, FixtureState, LeagueState } from "./state.ts";

/** The league after a record. */
export function evolve(before: LeagueState | null, record: LeagueRecord): LeagueState {
  const base = before ?? created(record);
  const { status, number, date, nonce, secret } = record;
  const { key, request = "" } = secret.receipt ?? {};
  const entrant = record.status === "join" && { entrant: record.payload.entrant };
  const league = {
    ...base,
    last: number,
    updated: date,
    nonce,
    entrants: [...base.entrants],
    fixtures: [...base.fixtures],
    keys: key ? [...base.keys, { key, request, number, ...entrant }] : base.keys,
    counts: { ...base.counts, [status]: (base.counts[status] ?? 0) + 1 },
  };
  apply(league, record);
  return league;
}

function created(record: LeagueRecord): LeagueState {
  if (record.status !== "create") throw new Error("a league's log opens with `create`");
  const { entrants, ...terms } = record.payload;
  const { invites, seed, signUp, host, maker, generation = UNRECORDED } = record.secret;
  return {
    id: record.id,
    last: 0,
    nonce: "",
    created: record.date,
    updated: record.date,
    terms,
    secrets: { seed, signUp },
    host: { token: host, profile: maker === undefined ? undefined : { id: maker, generation } },
    displaced: [],
    phase: "entering",
    rounds: 0,
    paired: 0,
    opened: 0,
    entrants: entrants.map((named, index) => ({
      entrant: index + 1,
      ...named,
      withdrawn: false,
      holder: null,
      invitation: { hash: invites[index] ?? "", issued: 1, used: false },
      moving: false,
    })),
    fixtures: [],
    keys: [],
    counts: {},
  };
}

function apply(league: LeagueState, record: LeagueRecord): void {
  const { entrants, fixtures } = league;
  switch (record.status) {
    case "join": {
      const { kind, ...named } = record.payload;
      const { invitation, holder, handedOver } = entrants[named.entrant - 1] ?? {};
      if (named.handedOver && holder) {
        const { number, date } = record;
        league.displaced = [
          ...league.displaced,
          { profile: holder.profile.id, entrant: named.entrant, number, date },
        ];
      }
      entrants[named.entrant - 1] = {
        ...(holder && handedOver && { handedOver }),
        ...named,
        withdrawn: false,
        holder: { profile: record.secret.profile, kind },
        invitation: invitation
          ? { ...invitation, hash: record.secret.invite ?? invitation.hash, used: true }
          : null,
        moving: league.phase === "playing",
      };
      return;
    }
    case "start":
      Object.assign(league, { phase: "playing", rounds: record.payload.rounds });
      return;
    case "pair":
      league.paired++;
      for (const fixture of record.payload.fixtures) {
        const result = fixture.match ? null : unplayed(fixture.entrants, entrants);
        fixtures.push({ round: league.paired, ...fixture, result, ended: !fixture.match });
      }
      return;
    case "open":
      league.opened = league.paired;
      return;
    case "results":
      for (const { fixture, result } of record.payload.results)
        change(fixtures, fixture, (before) => ({ ended: true, result: resultOf(before, result) }));
      return;
    case "withdraw":
      withdraw(league, record.payload.entrant);
      return;
    case "reset": {
      const invitation = { hash: record.secret.invite, issued: record.number, used: false };
      change(entrants, record.payload.entrant - 1, () => ({ invitation }));
      return;
    }
    case "host-reset":
      league.host = { token: record.secret.host, profile: record.secret.profile };
      return;
    case "reseated":
      change(entrants, record.payload.entrant - 1, () => ({ moving: false }));
      return;
    case "ruling": {
      const { fixture, winner, note } = record.payload;
      change(fixtures, fixture, () => ({ result: { winner, reason: "ruling" as const, note } }));
      return;
    }
    case "finish":
      league.phase = "finished";
  }
}

function change<Item>(list: Item[], index: number, changes: (before: Item) => Partial<Item>): void {
  const before = list[index];
  if (!before) throw new Error("it names an entrant or a fixture that the league doesn't have");
  list[index] = { ...before, ...changes(before) };
}

/** Before the start it frees the profile too, which may then enter again. */
function withdraw({ phase, entrants, fixtures }: LeagueState, entrant: number): void {
  change(entrants, entrant - 1, () => ({
    withdrawn: true,
    invitation: null,
    ...(phase === "entering" && { holder: null }),
  }));
  for (const [index, fixture] of fixtures.entries()) {
    if (fixture.result || !fixture.entrants.includes(entrant)) continue;
    fixtures[index] = { ...fixture, result: unplayed(fixture.entrants, entrants) };
  }
}

/** A bye, or a fixture that one or both have withdrawn from. */
function unplayed(pair: number[], entrants: EntrantState[]): Fixture["result"] {
  const winner = pair.find((entrant) => !entrants[entrant - 1]?.withdrawn) ?? null;
  return { winner, reason: pair.length === 1 ? "bye" : "withdrawn" };
}

/** A match that ended by itself just before a withdrawal keeps its result. A ruling overrides any. */
function resultOf(
  { entrants, result }: FixtureState,
  { winner, reason, by, why }: Result,
): Fixture["result"] {
  if (result?.reason === "ruling") return result;
  if (reason === "timeout" && why) return { winner: null, reason, why };
  if (reason !== "cancelled") return { winner: winner && (entrants[winner - 1] ?? null), reason };
  if (by) return { winner: entrants[2 - by] ?? null, reason: "forfeit" };
  return result ?? { winner: null, reason };
}
