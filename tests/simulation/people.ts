import assert from "node:assert/strict";
import { subscribeProfile } from "../../packages/follower/notifications/profile/subscribe.ts";
import { subscribe } from "../../packages/follower/notifications/subscribe.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import type { Match, MatchRecord } from "../../packages/match/index.ts";
import {
  drawsAt,
  evolve,
  legalMoves,
  positionOf,
  Refusal,
  takesBatches,
} from "../../packages/match/index.ts";
import { authenticate, createProfile, resetProfile, seatedAs } from "../../packages/profiles/index.ts";
import { makeCatalog } from "../../packages/referee/catalog.ts";
import { createMatch } from "../../packages/referee/commands/create.ts";
import { joinMatch } from "../../packages/referee/commands/join.ts";
import { rematch } from "../../packages/referee/commands/rematch.ts";
import { resetSeat } from "../../packages/referee/commands/reset.ts";
import { submit } from "../../packages/referee/commands/submit.ts";
import type { SentCommand } from "../../packages/referee/decide/sent-command.ts";
import { adoptSeat, submitBatch, viewOf } from "../../packages/referee/index.ts";
import { readMatch, readPage } from "../../packages/referee/reading/polling.ts";
import type { Cluster } from "./cluster.ts";
import { anyMatch, anySetup, games } from "./matches.ts";
import type { World } from "./world.ts";

/** The simulation calls commands directly, so it says for them who may. */
export const SEAT_OR_HOST = ["seat", "host"] as const;

export const catalog = makeCatalog(games);

/** What the people in one match were told, to hold against the log afterwards. */
export interface Party {
  id: string;
  type: string;
  host: string;
  /** By seat. */
  tokens: Map<number, string>;
  /** By seat, the key of its profile. It is then in `tokens` too, and plays in place of the token. */
  keys: Map<number, string>;
  /** Tokens whose profile has had its key replaced. */
  endedTokens: string[];
  acknowledged: MatchRecord[];
  tabs: Tab[];
  /** The addresses of the webhooks still in force. */
  webhooks: Set<string>;
  resets: number;
  adoptions: number;
  rematches: Set<string>;
}

/** A client that knows only what it has polled. */
export class Tab {
  match: Match | null = null;

  constructor(
    readonly cluster: Cluster,
    readonly party: Party,
  ) {}

  async poll(): Promise<Match> {
    const { id, type } = this.party;
    for (let more = true; more; ) {
      const page = await this.cluster.call((core) => readPage(core, id, this.match?.last ?? 0, 25));
      for (const record of page.records) this.match = evolve(this.match, record, catalog.find(type).rules);
      more = page.more;
    }
    return this.match;
  }
}

/** The answer, or undefined if it was refused for one of the reasons that a race can give. */
export async function unlessRefused<Answer>(world: World, codes: string[], request: Promise<Answer>) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Refusal && codes.includes(error.code))) throw error;
    world.count(error.code);
  }
}

/** Creates a match, races for its seats and plays for a while. */
export async function holdParty(world: World, cluster: Cluster, parties: Party[]): Promise<void> {
  const [request, key] = [anyMatch(world), world.hex(16)];
  const { snapshot, seats, host } = await cluster.call((core) => createMatch(core, request, key));
  const { id, type } = snapshot.match;
  const party: Party = {
    id,
    type,
    host,
    tokens: new Map(),
    keys: new Map(),
    endedTokens: [],
    acknowledged: [],
    tabs: [],
    webhooks: new Set(),
    resets: 0,
    adoptions: 0,
    rematches: new Set(),
  };
  parties.push(party);

  const sit = (player: number, token: string) => {
    assert(!party.tokens.has(player), `Two people were given seat ${player}.`);
    party.tokens.set(player, token);
    const twoTabs = world.percent(40);
    return Promise.all([
      play(world, cluster, party, player, twoTabs ? "first" : "only"),
      twoTabs && play(world, cluster, party, player, "second"),
    ]);
  };
  const tryJoining = async (invite: string | undefined) => {
    const joinKey = world.hex(16);
    await world.pause(100);
    const joining = cluster.call((core) => joinMatch(core, id, { invite }, { key: joinKey }));
    const seated = await unlessRefused(world, ["seat-taken", "wrong-phase"], joining);
    if (!seated) return;
    // Whoever left this seat a moment ago may not have heard so yet.
    for (
      let waits = 0;
      seated.snapshot.match.counts.vacate && party.tokens.has(seated.player) && waits < 200;
      waits++
    )
      await world.sleep(500);
    await sit(seated.player, seated.token);
  };
  const arrivals = seats.flatMap(({ player, token, invite }) => {
    if (token) return [sit(player, token)];
    const stays = request.seats[player - 1].toString().startsWith("computer") || world.percent(5);
    return stays ? [] : [tryJoining(invite), tryJoining(invite)];
  });
  await Promise.all([...arrivals, watch(world, cluster, party)]);
}

async function watch(world: World, cluster: Cluster, party: Party): Promise<void> {
  const tab = new Tab(cluster, party);
  party.tabs.push(tab);
  for (let looks = 0; looks < 5; looks++) {
    await world.pause(4_000);
    const known = Math.max(0, ...party.acknowledged.map(({ number }) => number));
    const { match } = await cluster.call((core) => readMatch(core, party.id));
    assert(match.last >= known, `A read ended at ${match.last} after record ${known} was acknowledged.`);
    await tab.poll();
  }
}

/** A seat's second tab only races the first for moves. A seat resets its token only if it has one tab. */
async function play(
  world: World,
  cluster: Cluster,
  party: Party,
  player: number,
  role: "only" | "first" | "second",
) {
  const tab = new Tab(cluster, party);
  party.tabs.push(tab);
  const caller = () => ({ token: party.tokens.get(player), key: world.hex(16), roles: SEAT_OR_HOST });
  const url = `https://hooks.example.org/${party.id}/${player}`;
  const request = { format: "webhook", url, language: "en" } as const;
  if (role !== "second" && world.percent(25)) {
    const asking = caller();
    await cluster.call(async (core) =>
      subscribe(core, await core.matches.require(party.id), asking, request, "https://example.org"),
    );
    party.webhooks.add(url);
  }

  const ownToken = party.tokens.get(player);
  if (role === "only" && world.percent(25)) {
    const idempotencyKey = world.hex(16);
    const { profile, key } = await cluster.call((core) => createProfile(core, {}, idempotencyKey));
    // At the seat's own address, which must hear of the finish once whether or not the seat subscribed too.
    const asking = { token: key, key: idempotencyKey, profile, network: "" };
    const { subscription } = await cluster.call((core) =>
      subscribeProfile(core, asking, request, "https://example.org"),
    );
    const adopted = await cluster.call((core) => adoptSeat(core, party.id, ownToken, seatedAs(profile)));
    // It is told of what is dated after it, and these servers' clocks differ.
    const { result, updated } = adopted.snapshot.match;
    if (!result && Date.parse(updated) >= subscription.since) party.webhooks.add(url);
    party.adoptions++;
    party.keys.set(player, key);
    party.tokens.set(player, key);
  }

  for (let round = world.percent(10) ? 90 : 20; round > 0; round--) {
    const polled = await tab.poll();
    if (polled.result) break;
    // In format 2 only the server can tell a seat its moves.
    const match =
      polled.format > 1 ? viewOf(await cluster.call((core) => readMatch(core, party.id)), player) : polled;
    await world.pause(world.percent(2) ? 25_000 : 700);
    if (party.keys.has(player) && world.percent(4)) {
      const { token, key } = caller();
      const replaced = await cluster.call((core) => resetProfile(core, token, key));
      party.keys.set(player, replaced.key);
      party.tokens.set(player, replaced.key);
      party.endedTokens.push(ownToken);
      party.webhooks.delete(url);
      world.count("replaced key");
    } else if (role === "only" && !party.keys.has(player) && world.percent(2)) {
      const asking = caller();
      party.tokens.set(
        player,
        (await cluster.call((core) => resetSeat(core, party.id, asking, { player }))).token,
      );
      party.webhooks.delete(url);
      party.resets++;
    }
    if (role === "only" && match.phase === "playing" && world.percent(30)) {
      if (await sendBatch(world, cluster, party, match, caller())) continue;
    }
    const [command, refusals] = choose(world, match, player, role === "second") ?? [];
    if (!command) continue;
    // Leaving an open seat would pull it from under the other tab.
    if (command.action === "resign" && role === "first" && match.seats[player - 1] === "open")
      command.only = "resign";
    // `after` alone must be enough to make a retry safe.
    const keyless = command.after !== undefined && (role === "second" || world.percent(50));
    const asking = keyless ? { token: caller().token } : caller();
    const accepted = await unlessRefused(
      world,
      refusals,
      cluster.call(async (core) => submit(core, party.id, await identified(core, asking), command)),
    );
    if (accepted) party.acknowledged.push(accepted.event);
    if (accepted?.repeat) world.count("repeat");
    if (accepted?.event.status === "vacate") {
      party.tokens.delete(player);
      party.keys.delete(player);
      party.webhooks.delete(url);
      return;
    }
  }

  if (role !== "second" && tab.match.result && world.percent(30)) {
    const asking = caller();
    const seated = await unlessRefused(
      world,
      ["wrong-phase"],
      cluster.call(async (core) => rematch(core, party.id, await identified(core, asking))),
    );
    if (seated) party.rematches.add(seated.snapshot.match.id);
  }
}

/** What the API does with a key before any command. */
export async function identified(core, caller) {
  const profile = caller.token.startsWith("key_") ? await authenticate(core, caller.token) : undefined;
  return { roles: SEAT_OR_HOST, ...caller, profile };
}

/** Plays ahead as a solo client does. False if this match takes no batches. */
async function sendBatch(
  world: World,
  cluster: Cluster,
  party: Party,
  match: Match,
  caller,
): Promise<boolean> {
  const game = catalog.find(match.type);
  // A deadline in mid-batch would leave moves stored that no answer acknowledges.
  if (!takesBatches({ match, game }) || game.freeform || match.clock || match.ending) return false;
  const { rules } = game;
  const moves = [];
  for (let position = positionOf(match); moves.length < 6 && !rules.outcome(position); ) {
    const move = world.pick(rules.moves(position));
    moves.push(move);
    position = advance(
      rules,
      position,
      move,
      rules.draw?.(position, move, drawsAt(match.seed, match.ply + moves.length)),
    );
  }
  const asking = world.percent(50) ? caller : { token: caller.token };
  const { events } = await cluster.call(async (core) =>
    submitBatch(core, party.id, await identified(core, asking), { moves, after: match.last }),
  );
  assert.deepEqual(
    events.map(({ payload }) => payload.move),
    moves,
  );
  party.acknowledged.push(...events);
  world.count("batch");
  return true;
}

/** A command that suits the match as this tab last saw it, with the refusals that a race could justify. */
function choose(
  world: World,
  match: Match,
  player: number,
  movesOnly: boolean,
): [SentCommand, string[]] | null {
  const game = catalog.find(match.type);
  const after = match.last;
  const overtaken = ["stale", "wrong-phase"];
  const myMove = match.phase === "playing" && match.turn.includes(player);
  if (!movesOnly) {
    if (world.percent(12)) return [{ action: "message", text: "hello" }, []];
    if (world.percent(match.format > 1 ? 4 : 1)) return [{ action: "resign" }, ["wrong-phase"]];
    if (match.phase !== "playing" && game.rules.reveal?.(match.options) && !match.prepared.includes(player)) {
      return [{ action: "prepare", setup: anySetup(world, match) }, ["wrong-phase"]];
    }
    if (world.percent(match.tieOffer ? 30 : 1))
      return [{ action: "tie", accept: world.percent(70) }, ["wrong-phase", "not-allowed"]];
    if (match.deadline && world.percent(2))
      return [{ action: "extend", seconds: 1 + world.below(10) }, ["wrong-phase", "not-allowed"]];
    if (match.undoRequest?.awaiting.includes(player) && world.percent(80)) {
      return [{ action: "undo-answer", accept: world.percent(80), after }, [...overtaken, "not-allowed"]];
    }
    const mayUndo = match.ply > 0 && match.format === 1;
    if (mayUndo && match.type !== "2048" && world.percent(8))
      return [{ action: "undo", to: world.below(match.ply), after }, overtaken];
    if (mayUndo && world.percent(2)) return [{ action: "undo", after }, [...overtaken, "illegal-move"]];
    if (myMove && match.type === "nim" && world.percent(15))
      return [{ action: "hint" }, ["not-allowed", "not-your-turn", "wrong-phase"]];
  }
  if (!myMove) return null;
  if (!game.freeform)
    return [
      { action: "move", move: world.pick(match.moves ?? legalMoves(match, game.rules, false)), after },
      overtaken,
    ];
  const ending = world.percent(5) && {
    finish: { winner: player },
    ...(world.percent(50) && { move: undefined }),
  };
  return [
    {
      action: "move",
      move: { card: world.below(3) },
      next: 1 + world.below(match.seats.length),
      after,
      ...ending,
    },
    overtaken,
  ];
}
