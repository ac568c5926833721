// The least that node:http can do for the same requests: no rules, no credentials and no store.
import { createServer } from "node:http";

const HEADERS = { "Content-Type": "application/json" };

/** By id. A profile's key is the id of its match and its seat. */
const matches = new Map();
let profiles = 0;

function send(response, answer) {
  const text = JSON.stringify(answer);
  response.writeHead(200, { ...HEADERS, "Content-Length": text.length }).end(text);
}

/** Answers once the match has a record after `after`. */
function hold(match, after, answer) {
  if (match.last > after) answer();
  else match.held.push(answer);
}

function route(request, response, body) {
  const [path, query = ""] = request.url.split("?");
  const [, , , kind, id, action] = path.split("/");
  const key = request.headers.authorization?.slice("Bearer ".length) ?? "";
  if (kind === "profiles") return send(response, { key: `${profiles >> 1}:${profiles++ & 1}` });
  if (kind === "me") {
    const [id, seat] = key.split(":");
    const match = matches.get(id);
    const after = match.last - (match.last % 2 === Number(seat) ? 1 : 0);
    return hold(match, after, () => send(response, { matches: [{ last: match.last }] }));
  }
  if (!id) {
    const id = key.split(":")[0] || `m${matches.size}`;
    matches.set(id, { last: 0, held: [] });
    return send(response, { match: { id, last: 0 }, seats: [{ token: "" }, { token: "" }] });
  }
  const match = matches.get(id);
  const sendLast = () => send(response, { events: [{ number: match.last }], match: { last: match.last } });
  if (action === "events") return hold(match, Number.parseInt(query.slice("after=".length), 10), sendLast);
  if (action === "moves") {
    match.last = body.after + 1;
    for (const answer of match.held.splice(0)) answer();
  }
  return query ? hold(match, match.last, sendLast) : sendLast();
}

const server = createServer((request, response) => {
  let text = "";
  request.on("data", (chunk) => (text += chunk));
  request.on("end", () => route(request, response, text && JSON.parse(text)));
});
server.listen(0, "127.0.0.1", () => process.send(server.address().port));
