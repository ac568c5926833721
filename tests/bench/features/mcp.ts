import { useTool } from "../assistant.ts";
import { type Features, forGames } from "./world.ts";

const TYPES = ["chess", "nim", "2048", "nineteen", "example.battleship"];

const tool = (name: string, inputFor) => async (world, type) => {
  const input = await inputFor(world, type);
  return () => useTool(world.url, name, input);
};
const onTurn = (name: string, more?) =>
  tool(name, async (world, type = "chess") => {
    const turn = await world.turn(type);
    return { link: turn.seat.link, ...more?.(turn) };
  });
const inWords = ({ match, move }) => ({ move: match.descriptions[match.moves.indexOf(move)] });

export const mcp: Features = {
  list_games: tool("list_games", () => ({})),
  new_match: tool("new_match", (world) => world.terms("nim")),
  join_match: tool("join_match", async ({ client, terms }) => (await client.create(terms("nim"))).seats[1]),
  ...forGames("read_match", onTurn("read_match"), TYPES),
  ...forGames("make_move", onTurn("make_move", inWords), TYPES),
  say: onTurn("say", () => ({ text: "Good luck" })),
};
