import {
  type Code,
  lastChangeFor,
  type MatchLink,
  type MatchView,
  owedBy,
  Refusal,
} from "../../match/index.ts";
import type { Api } from "./api.ts";
import { ANSWERS, askForMove, askForSetup, moveBody, offerTo, setupBody } from "./moves.ts";
import { refuseSecrets } from "./secrets.ts";
import { knownOf, type Told, tell } from "./telling.ts";

export const USUAL_NAME = "Assistant";

const MISTAKES: Code[] = ["illegal-move", "illegal-setup", "invalid-request"];

export function read(api: Api, link: MatchLink, wait = 0): Promise<MatchView> {
  return api.inMatch(link, `?text=true&wait=${wait}`);
}

/** With a seat's own link it resumes the seat, or joins the rematch that has been offered. */
export async function join(api: Api, link: MatchLink, name: string | undefined): Promise<Told> {
  refuseSecrets(name, link);
  const held = link.token && (await read(api, link));
  if (held && !held.rematch) return tell(api, link, held, [], true);
  const body = held ? { name } : { name: name ?? USUAL_NAME, kind: "bot", invite: link.invite };
  try {
    const { token, match } = await api.inMatch<{ token: string; match: MatchView }>(
      link,
      held ? "/rematch" : "/join",
      body,
    );
    return await afterCommand(api, { ...link, id: match.id, token }, match, ["You have joined."], {
      withRules: true,
    });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "seat-taken")) throw error;
    // An earlier call's answer may have been lost. A profile's key still holds that seat.
    const match = await read(api, link).catch(() => null);
    if (match?.you?.player) return tell(api, link, match, [], true);
    throw new Refusal(
      error.code,
      `${error.message} If that link is lost, ask the match's host for a new invitation.`,
    );
  }
}

export async function makeMove(
  api: Api,
  link: MatchLink,
  given: string | object,
  { after, wait }: { after: number | undefined; wait: number },
): Promise<Told> {
  refuseSecrets(JSON.stringify(given), link);
  const match = await read(api, link);
  const [known, own] = [knownOf(api, match), match.you?.player];
  if (!own) throw noSeat();
  const send = (path: string, body: object, done: string): Promise<Told> =>
    command(api, link, path, { ...body, after: match.last }, done, wait);
  const [offer, answer] = [offerTo(match), ANSWERS.indexOf(`${given}`.trim().toLowerCase())];
  if (offer && answer >= 0) return send(offer.path, { accept: answer === 0 }, "Your answer is sent.");

  const owed = owedBy(match, known);
  const isStale = (after ?? match.last) < lastChangeFor(match, own);
  if (isStale || !owed) {
    const why = isStale
      ? "The match has moved on since that answer"
      : match.result
        ? "The match is over"
        : "It isn't your turn";
    throw new Refusal("stale", (await tell(api, link, match, [`${why}, so this call played nothing.`])).text);
  }
  try {
    if (owed === "setup") return await send("/prepare", setupBody(given, match, known), "Your setup is in.");
    return await send("/moves", moveBody(given, match, known), "Your move is made.");
  } catch (error) {
    if (!(error instanceof Refusal && MISTAKES.includes(error.code))) throw error;
    throw new Refusal(
      error.code,
      `${error.message}\n${(owed === "setup" ? askForSetup : askForMove)(match, known)}`,
    );
  }
}

export async function command(
  api: Api,
  link: MatchLink,
  path: string,
  body: object,
  done: string,
  wait = 0,
): Promise<Told> {
  const { match } = await api.inMatch<{ match: MatchView }>(link, path, body).catch((error: unknown) => {
    throw error instanceof Refusal && error.code === "token-required" ? noSeat() : error;
  });
  return afterCommand(api, link, match, [done], { wait });
}

/** Only a read draws the board. The command is stored, so its answer stands in if that fails. */
export async function afterCommand(
  api: Api,
  link: MatchLink,
  answered: MatchView,
  lines: string[],
  { wait = 0, withRules = false },
): Promise<Told> {
  return tell(api, link, await read(api, link, wait).catch(() => answered), lines, withRules);
}

function noSeat(): Refusal {
  return new Refusal(
    "token-required",
    "That link holds no seat. Use the one that join_match or new_match gave you.",
  );
}
