import { Client, type ConnectionOptions, type GameInfo } from "../../../client/index.ts";
import { warn } from "./output.ts";

const FIRST_ANSWER_MS = 8_000;

export interface Connection {
  /** Waits out an outage of any length. */
  client: Client;
  games: GameInfo[];
}

/** Fails at once if the server isn't there, since at the start that is most likely a wrong address. */
export async function connect(server: string, createKey?: string): Promise<Connection> {
  const games = await new Client(server, { retryForMs: 0, timeoutMs: FIRST_ANSWER_MS }).games();
  return { client: new Client(server, { ...patiently(server), createKey }), games };
}

export function patiently(server: string): ConnectionOptions {
  return { retryForMs: Infinity, fetch: tellingOfOutages(server) };
}

function tellingOfOutages(server: string): typeof fetch {
  let down = false;
  const note = (isDown: boolean): void => {
    if (isDown !== down) warn(isDown ? `${server} isn't answering. Trying again…` : `${server} is back.`);
    down = isDown;
  };
  return async (url, init) => {
    try {
      const response = await fetch(url, init);
      note(response.status > 500);
      return response;
    } catch (error) {
      if (!init?.signal?.aborted) note(true);
      throw error;
    }
  };
}
