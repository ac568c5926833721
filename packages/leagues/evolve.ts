import { type Fixture, pointsOf, type Result } from "../match/index.ts";
import { newestRound } from "../match/systems/index.ts";
import { UNRECORDED } from "../referee/index.ts";
import type { LeagueRecord, NewRecordOf } from "./records.ts";
import type { EntrantState, FixtureState, LeagueNotice, LeagueState } from "./state.ts";

/** The league after a record. */
export function evolve(before: LeagueState | null, record: LeagueRecord): LeagueState {
  const base = before ?? created(record);
  const { status, number, date, nonce, secret } = record;
  const { key, request = "" } = secret.receipt ?? {};
  const entrant = (record.status === "join" || record.status === "add") && {
    entrant: record.payload.entrant,
  };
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
  const { entrants, edition = 1, previous, ...terms } = record.payload;
  const { carried = [], invites, seed, signUp, host, maker, generation = UNRECORDED } = record.secret;
  const { id, number, date } = record;
  return {
    id,
    last: 0,
    nonce: "",
    created: date,
    updated: date,
    edition,
    terms,
    seed,
    signUp: signUp === undefined ? undefined : { hash: signUp, issued: number },
    previous,
    next: undefined,
    host: { token: host, profile: maker === undefined ? undefined : { id: maker, generation } },
    notices: carried.map(({ profile }, index) => ({
      type: "entered",
      profile: profile.id,
      entrant: index + 1,
      number,
      date,
    })),
    phase: "entering",
    cancelled: false,
    rounds: 0,
    opened: 0,
    entrants: entrants.map((named, index) => {
      const [holder, hash] = [carried[index], invites[index - carried.length] ?? ""];
      const entrant = invited({ entrant: index + 1, ...named }, hash, number);
      return holder ? { ...entrant, holder, invitation: null, carried: true } : entrant;
    }),
    fixtures: [],
    keys: [],
    counts: {},
  };
}

function invited(named: NewRecordOf<"add">["payload"], hash: string, issued: number): EntrantState {
  return {
    ...named,
    withdrawn: false,
    holder: null,
    invitation: { hash, issued, used: false },
    moving: false,
  };
}

const CALLED_OFF = { winner: null, reason: "cancelled" } as const;

function apply(league: LeagueState, record: LeagueRecord): void {
  const { entrants, fixtures } = league;
  const { number, date } = record;
  function tell(type: LeagueNotice["type"], entrant: number): void {
    const profile = entrants[entrant - 1]?.holder?.profile.id;
    if (profile) league.notices = [...league.notices, { type, profile, entrant, number, date }];
  }
  /** Lets an entrant with no holder join although the league has started. */
  const lateIf = (holder: EntrantState["holder"]): Pick<EntrantState, "late"> =>
    league.phase === "playing" && !holder ? { late: true } : {};
  switch (record.status) {
    case "amend": {
      const { signUp, ...terms } = record.payload;
      league.terms = terms;
      league.signUp = signUp ? (league.signUp ?? { hash: "", issued: number }) : undefined;
      return;
    }
    case "add":
      entrants[record.payload.entrant - 1] = {
        ...invited(record.payload, record.secret.invite, number),
        ...lateIf(null),
      };
      return;
    case "rename":
      change(entrants, record.payload.entrant - 1, () => record.payload);
      return;
    case "join":
      if (record.payload.handedOver || record.payload.reclaimed) tell("displaced", record.payload.entrant);
      join(league, record);
      return;
    case "start":
      Object.assign(league, { phase: "playing", rounds: record.payload.rounds });
      return;
    case "pair": {
      const next = newestRound(fixtures) + 1;
      for (const { round = next, ...fixture } of record.payload.fixtures) {
        const result = fixture.match ? null : unplayed(fixture.entrants, entrants);
        fixtures.push({ round, ...fixture, result, ended: !fixture.match });
      }
      return;
    }
    case "open":
      league.opened = fixtures.length;
      return;
    case "results":
      for (const { fixture, result, absent } of record.payload.results)
        change(fixtures, fixture, (before) => ({
          ended: true,
          result: resultOf(before, result),
          ...(absent &&
            before.result?.reason !== "ruling" && {
              absent: before.entrants.filter((_, seat) => absent.includes(seat + 1)),
            }),
        }));
      return;
    case "withdraw":
      if (record.payload.absent) tell("withdrawn", record.payload.entrant);
      withdraw(league, record.payload);
      return;
    case "release":
      change(entrants, record.payload.entrant - 1, () => ({ holder: null, claimed: undefined }));
      return;
    case "reinstate":
      change(entrants, record.payload.entrant - 1, ({ former, invitation }) => ({
        withdrawn: false,
        absent: undefined,
        holder: former?.holder ?? null,
        invitation: invitation ?? former?.invitation ?? null,
        answersFrom: fixtures.length,
        carried: false,
        former: undefined,
        ...lateIf(former?.holder ?? null),
      }));
      if (league.phase !== "finished") tell("entered", record.payload.entrant);
      return;
    case "reset": {
      const invitation = { hash: record.secret.invite, issued: number, used: false };
      change(entrants, record.payload.entrant - 1, ({ holder }) => ({ invitation, ...lateIf(holder) }));
      return;
    }
    case "host-reset":
      league.host = { token: record.secret.host, profile: record.secret.profile };
      return;
    case "reseated":
      change(entrants, record.payload.entrant - 1, () => ({ moving: false }));
      return;
    case "ruling": {
      const { fixture, voids = [], reopens, winner, ...words } = record.payload;
      const result = { winner, reason: "ruling" as const, ...words };
      // One who is given points is excused.
      change(fixtures, fixture, ({ absent }) => ({
        result,
        absent: absent?.filter((one) => pointsOf(one, result) === 0),
      }));
      for (const index of voids)
        change(fixtures, index, (before) => ({ result: before.result ?? CALLED_OFF, voided: true as const }));
      if (reopens) league.phase = "playing";
      return;
    }
    case "cancel":
      Object.assign(league, { phase: "finished", cancelled: true });
      league.fixtures = fixtures.map((fixture) =>
        fixture.result ? fixture : { ...fixture, result: CALLED_OFF },
      );
      return;
    case "next":
      league.next = record.payload.league;
      return;
    case "finish":
      league.phase = "finished";
  }
}

function join({ phase, entrants, fixtures }: LeagueState, { payload, secret }: NewRecordOf<"join">): void {
  const { kind, claimed, reclaimed: _, ...named } = payload;
  const { invitation = null, holder, handedOver } = entrants[named.entrant - 1] ?? {};
  entrants[named.entrant - 1] = {
    ...(holder && handedOver && { handedOver }),
    ...named,
    withdrawn: false,
    holder: { profile: secret.profile, kind },
    invitation:
      invitation && !claimed
        ? { ...invitation, hash: secret.invite ?? invitation.hash, used: true }
        : invitation,
    claimed,
    moving: phase === "playing" && !!holder,
    answersFrom: fixtures.length,
  };
}

function change<Item>(list: Item[], index: number, changes: (before: Item) => Partial<Item>): void {
  const before = list[index];
  if (!before) throw new Error("it names an entrant or a fixture that the league doesn't have");
  list[index] = { ...before, ...changes(before) };
}

/** Before the start it frees the profile too, which may then enter again. */
function withdraw(
  { phase, entrants, fixtures }: LeagueState,
  { entrant, absent }: NewRecordOf<"withdraw">["payload"],
): void {
  change(entrants, entrant - 1, ({ holder, invitation }) => ({
    withdrawn: true,
    absent,
    invitation: null,
    ...(phase === "entering" && { holder: null }),
    former: { holder, invitation },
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
