import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A forward proxy on loopback. It opens tunnels to 127.0.0.1 alone, and answers the rest with `refusal`, or with
 * null leaves them waiting.
 */
export async function forwardProxy(refusal: number | null = 403) {
  const asked = [];
  const sockets = new Set();
  const server = createServer().on("connect", ({ url, headers }, socket) => {
    asked.push({ to: url, login: headers["proxy-authorization"] });
    sockets.add(socket.on("error", () => {}).on("end", () => socket.destroy()));
    socket.on("close", () => sockets.delete(socket));
    const port = /^127\.0\.0\.1:(\d+)$/.exec(url)?.[1];
    if (!port) return refusal ? socket.end(`HTTP/1.1 ${refusal} No\r\n\r\n`) : socket.resume();
    const onward = connect(Number(port), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("close", () => onward.destroy())
      .pipe(onward.on("error", () => socket.destroy()))
      .pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { host: `127.0.0.1:${server.address().port}`, asked, sockets };
}
