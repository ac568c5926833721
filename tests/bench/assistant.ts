import { seededRandom } from "../../packages/games/helpers/chance.ts";
import { serve } from "../support/server.ts";
import { type Figure, median, ms, percentile, timed } from "./measure.ts";

const MOVES = 400;

export async function useTool(url: string, name: string, input: object) {
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name, arguments: input },
  });
  const text = await (await fetch(`${url}/api/v1/mcp`, { method: "POST", body })).text();
  const { isError, content, structuredContent } = JSON.parse(/^data: (.*)/m.exec(text)[1]).result;
  if (isError) throw new Error(content[0].text);
  return structuredContent;
}

/** Random play between two seats, through the MCP tools alone. */
export async function* assistant(): AsyncGenerator<Figure> {
  const server = await serve();
  const random = seededRandom(1);
  const use = (name: string, input: object) => useTool(server.url, name, input);
  try {
    for (const type of ["nim", "chess"]) {
      const samples = [];
      while (samples.length < MOVES) {
        const made = await use("new_match", { type });
        const links = [made.link, (await use("join_match", { link: made.invitations[0] })).link];
        for (let ply = 0; samples.length < MOVES; ply++) {
          const { link, moves, result } = await use("read_match", { link: links[ply % 2] });
          if (result) break;
          samples.push(await timed(() => use("make_move", { link, move: moves[random(moves.length)] })));
        }
      }
      yield {
        measure: `\`make_move\` over MCP in ${type}, on the default store`,
        value: `${ms(median(samples))} (99th percentile ${ms(percentile(samples, 0.99))})`,
      };
    }
  } finally {
    await server.stop();
  }
}
