import assert from "node:assert";
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { HEAPS, moveAt } from "./turnlog-match.ts";

const inPeers = (file: string) => fileURLToPath(new URL(`peer/${file}`, import.meta.url));
const require = createRequire(inPeers("package.json"));

/** One of the servers in `peer`, in a process of its own. */
export async function startPeer(file: string, ...args: string[]) {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = fork(inPeers(file), args, { env, execArgv: [] });
  const [port] = await once(child, "message");
  // FlatFile can die reading a file that it is writing, and the load would then wait for ever.
  child.once("exit", (code) => code && assert.fail(`${file} has crashed. Run this part again.`));
  return {
    port,
    process: child,
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

async function post(url: string, body: object) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/** On bare sockets, since Colyseus's own client takes more CPU than its server does. A patch isn't decoded. */
export async function openColyseusMatch(port: number) {
  const WebSocket = require("ws");
  const { getMessageBytes, Protocol } = require("@colyseus/core");
  const receives = async (socket, code: number) => {
    const data = await new Promise((resolve) => socket.once("message", resolve));
    if (data[0] !== code) throw new Error(`Colyseus sent message ${data[0]}, and not ${code}.`);
  };
  const sockets = [];
  for (let path = "create/nim"; sockets.length < 2; ) {
    const { processId, roomId, sessionId } = await post(`http://127.0.0.1:${port}/matchmake/${path}`, {
      heaps: HEAPS,
    });
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`);
    await receives(socket, Protocol.JOIN_ROOM);
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    await receives(socket, Protocol.ROOM_STATE);
    sockets.push(socket);
    path = `joinById/${roomId}`;
  }
  const messages = HEAPS.map((_, ply) =>
    Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, "take", moveAt(ply))),
  );
  return {
    async play(moves: number) {
      for (let ply = 0; ply < moves; ply++) {
        sockets[ply % 2].send(messages[ply % messages.length]);
        await Promise.all(sockets.map((socket) => receives(socket, Protocol.ROOM_STATE_PATCH)));
      }
    },
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}

/** A match on bare sockets, with credentials. boardgame.io's own client would also run the game, and slow the load. */
export async function openBoardgameMatch(port: number) {
  const url = `http://127.0.0.1:${port}`;
  const { io } = require("socket.io-client");
  const { matchID } = await post(`${url}/games/nim/create`, { numPlayers: 2, setupData: { heaps: HEAPS } });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await post(`${url}/games/nim/${matchID}/join`, {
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
