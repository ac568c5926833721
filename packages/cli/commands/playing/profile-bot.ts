import { LRUCache } from "lru-cache";
import { type ListedMatch, TurnlogError } from "../../../client/index.ts";
import { type Poll, Poller } from "../../../client/poller.ts";
import { FREEFORM_TYPE } from "../../../games/freeform/rules.ts";
import { type Player, PlayerFault } from "../../../players/index.ts";
import { makeCatalog } from "../../../referee/index.ts";
import { Failure } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { type Act, type BotFlags, seatBot, THE_PLAYER } from "./bot-player.ts";
import { say, warn } from "./output.ts";
import { connectProfile } from "./profile.ts";

const IDLE_MS = 2_000;
const RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 3_600_000;
const MOST_REMEMBERED = 1_000;

/** Accepts challenges and rematches, and plays every match of a profile, a move at a time, until it is stopped. */
export async function playAsProfile(player: Player, flags: BotFlags): Promise<void> {
  const catalog = makeCatalog(await loadGames(flags.games));
  const { me, games, challengeLink, profile } = await connectProfile(flags);
  const unknown = flags.only?.find(
    (type) => !FREEFORM_TYPE.test(type) && !games.some((game) => game.type === type),
  );
  if (unknown) throw new Failure(`--only names ${unknown}, and this server has no such game.`);
  if (!flags.json) say(`${profile.name} is ready. To challenge it:`, `  ${challengeLink}`);
  const bots = new LRUCache<string, Act>({ max: MOST_REMEMBERED });
  const pauses = new LRUCache<string, number>({ max: MOST_REMEMBERED });
  const givenUp = new LRUCache<string, true>({ max: MOST_REMEMBERED });

  /** False if there was nothing to do after all, as when the list lags. */
  async function attend({ id, invited }: ListedMatch): Promise<boolean> {
    const seat = me.match(id);
    const match = await seat.read();
    const game = catalog.find(match.type, match.version);
    let why = player.whyUnplayable(match, game, games);
    if (invited && !match.you) {
      if (match.result) return false;
      if (flags.only?.includes(match.type) === false) why = `It plays only ${flags.only.join(", ")}.`;
      await (why ? seat.resign({ only: "cancel" }) : seat.join({ name: flags.name, kind: "bot" }));
      const offer = match.rematchOf ? "a rematch of" : "a challenge to";
      if (!flags.json) say(`${id}: ${why ? `Declined. ${why}` : `Accepted ${offer} ${match.type}.`}`);
      return true;
    }
    if (why) throw new TurnlogError("not-allowed", why);
    const act = bots.get(id) ?? seatBot(seat, player, game, flags, `${id}: `);
    bots.set(id, act);
    return (await act(match)) !== null;
  }

  /** One match mustn't stop the rest. A wrong key fails the next list. */
  function passOver(error: unknown, { id, last }: ListedMatch): false {
    if (error instanceof PlayerFault) {
      // A fresh process may do better. Each try holds up the other matches, so they come ever more rarely.
      const place = `${id} ${last}`;
      const ttl = Math.min(LONGEST_RETRY_MS, 4 * (pauses.get(place) ?? RETRY_MS / 4));
      pauses.set(place, ttl);
      givenUp.set(place, true, { ttl });
      warn(`${id}: ${THE_PLAYER} ${error.message} It is asked again in ${ttl / 1000} s.`);
      return false;
    }
    if (!(error instanceof TurnlogError)) throw error;
    givenUp.set(`${id} ${last}`, true);
    warn(`${id}: ${error.message}`);
    return false;
  }

  let cursor: string | undefined;
  async function attendPage(poll: Poll): Promise<boolean> {
    const page = await me.matches({ ...poll, turn: "mine", cursor, wait: cursor ? 0 : poll.wait });
    let acted = false;
    for (const listed of page.matches) {
      if (givenUp.has(`${listed.id} ${listed.last}`)) continue;
      if (await attend(listed).catch((error: unknown) => passOver(error, listed))) acted = true;
    }
    cursor = page.cursor ?? undefined;
    return acted;
  }

  // Not every server holds a request, and none holds a list of matches that this bot can't play.
  const gapMs = (quietMs: number): number => (cursor ? 0 : Math.min(IDLE_MS, quietMs));
  await new Poller({ ask: attendPage, gapMs }).follow();
}
