// Colyseus serving Nim on loopback. It keeps nothing.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Nim = schema({ heaps: ["uint8"], ply: "uint16" });

class NimRoom extends Room {
  maxClients = 2;

  onCreate({ heaps }) {
    this.state = new Nim({ heaps, ply: 0 });
    this.onMessage("take", (client, { heap, take }) => {
      const { state } = this;
      const isTheirTurn = this.clients[state.ply % 2] === client;
      if (!isTheirTurn || !Number.isInteger(take) || take < 1 || !(state.heaps[heap] >= take)) return;
      state.heaps[heap] -= take;
      state.ply++;
      // By default a patch would wait for a 50 ms timer.
      this.broadcastPatch();
      if (state.heaps.every((stones) => stones === 0)) void this.disconnect();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("nim", NimRoom);
await server.listen(0, "127.0.0.1");
process.send(transport.server.address().port);
