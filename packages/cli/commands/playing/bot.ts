import { randomInt } from "node:crypto";
import {
  type ErrorCode,
  type GameInfo,
  type MatchOf,
  type MatchRecord,
  TurnlogError,
} from "../../../client/index.ts";
import { LONGEST_WAIT } from "../../../client/poller.ts";
import type { Advice, Brief, Game, Level } from "../../../games/game.ts";
import { pick } from "../../../games/helpers/chance.ts";
import { runSearch } from "../../../games/helpers/search.ts";
import { positionOf } from "../../../match/index.ts";
import { makeCatalog } from "../../../referee/index.ts";
import { Failure } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { connect } from "./connect.ts";
import type { Flags } from "./flags.ts";
import { type Seating, takeSeat } from "./join.ts";
import { Narrator } from "./narrator.ts";
import { say, sayJson, warn } from "./output.ts";
import { readTarget } from "./target.ts";

interface BotFlags extends Flags {
  level: Level;
  undo: "accept" | "decline";
  games?: string[];
}

/** The match moved on while the bot was thinking: by an undo, a resignation or the clock. */
const OVERTAKEN: ErrorCode[] = ["stale", "wrong-phase", "not-your-turn"];

export async function bot(link: string, flags: BotFlags): Promise<void> {
  const target = readTarget(link, flags.server);
  const catalog = makeCatalog(await loadGames(flags.games));
  const { client, games } = await connect(target.server);
  const match = await client.match(target.id).read();
  const game = catalog.find(match.type, match.version);
  checkPlayable(match, game, games);
  const who = { name: flags.name ?? `Bot (${flags.level})`, kind: "bot" } as const;
  const seating = await takeSeat(client, target, who, flags.json);
  await playOut({ ...seating, match: await labelAsBot(seating, flags) }, game, flags);
}

/** A seat that is resumed from its link may have been taken as a person's. The link itself stays as it is. */
async function labelAsBot({ seat, player, match }: Seating, { name, json }: BotFlags): Promise<MatchOf> {
  if (match.result || match.players.find((held) => held.player === player)?.kind === "bot") return match;
  try {
    const labelled = await seat.label({ name, kind: "bot" });
    if (!json) say(`Seat ${player} is now shown as a bot.`);
    return labelled.match;
  } catch (error) {
    if (!(error instanceof TurnlogError)) throw error;
    // An earlier release has no labels, and the bot can play all the same.
    warn(`Seat ${player} isn't shown as a bot. The server says: ${error.message}`);
    return match;
  }
}

/** Before joining, so that an invitation isn't spent on a bot that can't play. */
function checkPlayable(match: MatchOf, game: Game | undefined, served: GameInfo[]): void {
  if (match.moves === null) {
    throw new Failure(`Only its players know the rules of ${match.type}, so this bot can't play it.`);
  }
  const hidden = game
    ? game.rules.reveal?.(match.options)
    : served.find(({ type }) => type === match.type)?.setup;
  if (hidden && !game?.computer?.setup) {
    throw new Failure(`${match.type} needs a hidden setup. Load a Game with \`computer.setup\` by --games.`);
  }
}

async function playOut(
  seating: Seating,
  game: Game | undefined,
  { level, undo, json }: BotFlags,
): Promise<void> {
  const { seat, player } = seating;
  const brief: Brief = { level, random: (bound) => randomInt(bound) };

  const isAsked = (match: MatchOf): boolean => match.undoRequest?.awaiting.includes(player) ?? false;
  const wait = (): Promise<MatchOf> => seat.waitForTurn({ orUndoRequest: true });

  async function send(match: MatchOf): Promise<{ event: MatchRecord; match: MatchOf }> {
    // Before any move, which would drop the request.
    if (isAsked(match)) return seat.answerUndo(undo === "accept", { after: match.last });
    const setup = match.phase === "preparing" && game?.computer?.setup?.(match.options, player, brief);
    if (setup) return seat.prepare(setup);
    const { move, plan } = await think(match, game, brief);
    brief.plan = plan;
    return seat.move(move, { after: match.last, wait: LONGEST_WAIT });
  }

  async function act(before: MatchOf): Promise<MatchOf> {
    const { event, match } = await send(before);
    if (json) sayJson({ event });
    else say(...new Narrator(match).tell(event));
    return match;
  }

  let { match } = seating;
  while (!match.result) {
    try {
      match = await (isAsked(match) || match.turn.includes(player) ? act(match) : wait());
    } catch (error) {
      if (!(error instanceof TurnlogError)) throw error;
      // With three seats, a request can give way to one that doesn't await this seat.
      const replaced = isAsked(match) && error.code === "not-allowed";
      if (!replaced && !OVERTAKEN.includes(error.code)) throw error;
      match = await wait();
    }
  }
  if (json) sayJson({ match });
  else say(new Narrator(match).tellResult(match.result));
}

async function think(match: MatchOf, game: Game | undefined, brief: Brief): Promise<Advice> {
  if (!game?.computer) return { move: pick(match.moves ?? [], brief.random) };
  return runSearch(game.computer.move(positionOf(match), brief));
}
