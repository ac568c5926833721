// The API inside a program of your own. Usage: node server.mjs [PORT]
import { serve } from "@hono/node-server";
import { createApp } from "turnlog/api";
import { openStore } from "turnlog/log";
import { ticTacToe } from "./tic-tac-toe.mjs";

const app = createApp({ store: await openStore("dir:matches"), games: [ticTacToe] });

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.argv[2] ?? 8787) }, ({ port }) => {
  console.log(`The API is at http://127.0.0.1:${port}/api/v1`);
});
