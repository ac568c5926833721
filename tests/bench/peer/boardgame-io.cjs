// boardgame.io serving Nim on loopback: in memory, or on FlatFile in the folder given.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const nim = {
  name: "nim",
  setup: (_context, { heaps }) => ({ heaps }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    take({ G }, heap, take) {
      if (!Number.isInteger(take) || take < 1 || !(G.heaps[heap] >= take)) return INVALID_MOVE;
      G.heaps[heap] -= take;
    },
  },
  endIf: ({ G, ctx }) => G.heaps.every((stones) => stones === 0) && { winner: ctx.currentPlayer },
};

const dir = process.argv[2];
Server({ games: [nim], origins: [], ...(dir && { db: new FlatFile({ dir }) }) })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => process.send(appServer.address().port));
