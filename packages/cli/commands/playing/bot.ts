import type { Command } from "commander";
import { type MatchOf, TurnlogError } from "../../../client/index.ts";
import { LONGEST_WAIT } from "../../../client/poller.ts";
import { type Player, PlayerFault, startPlayer } from "../../../players/index.ts";
import { makeCatalog } from "../../../referee/index.ts";
import { Failure, WrongCall } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { type BotFlags, playerOf, STOP_SIGNALS, seatBot, THE_PLAYER, usualName } from "./bot-player.ts";
import { connect } from "./connect.ts";
import { type Seating, takeSeat } from "./join.ts";
import { Narrator } from "./narrator.ts";
import { say, sayJson, warn } from "./output.ts";
import { playAsProfile } from "./profile-bot.ts";
import { readTarget } from "./target.ts";

export async function bot(link: string | undefined, flags: BotFlags, command: Command): Promise<void> {
  if (flags.player && command.getOptionValueSource("level") === "cli")
    throw new WrongCall("Give --player or --level, not both. A level is also a player, as in computer:easy.");
  if (link && flags.only) throw new WrongCall("--only is for --profile, with no link.");
  const player = playerOf(flags);
  // A signal is the usual way to stop a bot, and its program may have work to save.
  for (const name of flags.player ? STOP_SIGNALS : [])
    process.once(name, () => player.stop().then(() => process.kill(process.pid, name)));
  try {
    // Before joining, so that an invitation isn't spent on a bot that can't play.
    await startPlayer(THE_PLAYER, player);
    await (link ? playLink(link, player, flags) : playAsProfile(player, flags));
  } catch (error) {
    if (!(error instanceof PlayerFault)) throw error;
    throw new Failure(`${THE_PLAYER} ${error.message} Its seat is kept, and the private link resumes it.`);
  } finally {
    await player.stop();
  }
}

async function playLink(link: string, player: Player, flags: BotFlags): Promise<void> {
  const target = readTarget(link, flags.server);
  const catalog = makeCatalog(await loadGames(flags.games));
  const { client, games } = await connect(target.server, flags.createKey);
  let match = await client.match(target.id).read();
  const game = catalog.find(match.type, match.version);
  const why = player.whyUnplayable(match, game, games);
  if (why) throw new Failure(why);
  const seating = await takeSeat(
    client,
    target,
    { name: flags.name ?? usualName(flags), kind: "bot" },
    flags.json,
  );
  const act = seatBot(seating.seat, player, game, flags);
  match = await labelAsBot(seating, flags);
  while (!match.result)
    match =
      (await act(match, LONGEST_WAIT)) ??
      (await seating.seat.waitForTurn({ orUndoRequest: true, orTieOffer: true }));
  if (flags.json) sayJson({ match });
  else say(new Narrator(match).tellResult(match.result));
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
