import assert from "node:assert";
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { HEAPS, moveAt } from "./turnlog-match.ts";

const SERVER = fileURLToPath(new URL("peer/server.cjs", import.meta.url));

export async function startPeer(flatFileFolder?: string) {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = fork(SERVER, flatFileFolder ? [flatFileFolder] : [], { env, execArgv: [] });
  const [port] = await once(child, "message");
  // FlatFile can die reading a file that it is writing, and the load would then wait for ever.
  child.once("exit", (code) => code && assert.fail("boardgame.io has crashed. Run this part again."));
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

/** A match on bare sockets, with credentials. boardgame.io's own client would also run the game, and slow the load. */
export async function openPeerMatch(url: string) {
  const { io } = createRequire(SERVER)("socket.io-client");
  const post = async (path: string, body: object) => {
    const init = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(`${url}/games/nim${path}`, init)).json();
  };
  const { matchID } = await post("/create", { numPlayers: 2, setupData: { heaps: HEAPS } });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await post(`/${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    const socket = io(`${url}/nim`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, playerID, credentials, 2);
    await Promise.all([next(socket, "sync"), next(socket, "matchData")]);
    seats.push({ playerID, credentials, socket });
  }

  return {
    async play(moves: number) {
      for (let ply = 0; ply < moves; ply++) {
        const { playerID, credentials, socket } = seats[ply % 2];
        const { heap, take } = moveAt(ply);
        const payload = { type: "take", args: [heap, take], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, ply, matchID, playerID);
        const updates = await Promise.all(seats.map((seat) => next(seat.socket, "update")));
        if (updates.some(([, state]) => state._stateID !== ply + 1))
          throw new Error(`A seat didn't see move ${ply}.`);
      }
    },
    close() {
      for (const { socket } of seats) socket.close();
    },
  };
}

function next(socket, event: string): Promise<unknown[]> {
  return new Promise((resolve) => socket.once(event, (...values) => resolve(values)));
}
