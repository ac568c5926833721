import { type MatchOf, TurnlogError } from "../../../client/index.ts";
import { LONGEST_WAIT } from "../../../client/poller.ts";
import type { Game } from "../../../games/game.ts";
import { makeCatalog } from "../../../referee/index.ts";
import { Failure } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { Bot, type BotFlags, whyUnplayable } from "./bot-moves.ts";
import { connect } from "./connect.ts";
import { type Seating, takeSeat } from "./join.ts";
import { Narrator } from "./narrator.ts";
import { say, sayJson, warn } from "./output.ts";
import { playAsProfile } from "./profile-bot.ts";
import { readTarget } from "./target.ts";

export async function bot(link: string | undefined, flags: BotFlags): Promise<void> {
  if (!link) return playAsProfile(flags);
  const target = readTarget(link, flags.server);
  const catalog = makeCatalog(await loadGames(flags.games));
  const { client, games } = await connect(target.server, flags.createKey);
  const match = await client.match(target.id).read();
  const game = catalog.find(match.type, match.version);
  // Before joining, so that an invitation isn't spent on a bot that can't play.
  const why = whyUnplayable(match, game, games);
  if (why) throw new Failure(why);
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
    // The match has no room for another label, or has just ended. Neither should stop the bot.
    if (!(error instanceof TurnlogError && ["limit-reached", "wrong-phase"].includes(error.code)))
      throw error;
    warn(`Seat ${player} isn't shown as a bot. The server says: ${error.message}`);
    return match;
  }
}

async function playOut(seating: Seating, game: Game | undefined, flags: BotFlags): Promise<void> {
  const { seat, player } = seating;
  const bot = new Bot(seat, game, flags);
  let { match } = seating;
  while (!match.result) {
    const acted = await bot.act(match, player, LONGEST_WAIT);
    if (acted && flags.json) sayJson({ event: acted.event });
    else if (acted) say(...new Narrator(match, game && [game]).tell(acted.event));
    match = acted?.match ?? (await seat.waitForTurn({ orUndoRequest: true, orTieOffer: true }));
  }
  if (flags.json) sayJson({ match });
  else say(new Narrator(match).tellResult(match.result));
}
