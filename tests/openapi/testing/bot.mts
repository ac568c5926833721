// A bot on the types that openapi-typescript generates, with no casts. Only the lines marked so may fail to compile.
import type { components, operations } from "./api.js";

type Schemas = components["schemas"];
type Stored<Id extends "createMatch" | "join" | "move"> =
  operations[Id]["responses"][201]["content"]["application/json"];
type ScoresQuery = operations["getScores"]["parameters"]["query"];

declare function create(body: Schemas["CreateMatchBody"]): Promise<Stored<"createMatch">>;
declare function join(id: string): Promise<Stored<"join">>;
declare function move(id: string, body: Schemas["MoveBody"]): Promise<Stored<"move">>;

function choose(match: Schemas["Match"]): Schemas["Move"] | undefined {
  if (match.type === "nim" && match.state) {
    const heaps: number[] = match.state.heaps;
    for (const { heap, take } of match.moves ?? []) if (heaps[heap] === take) return { heap, take };
  }
  if (match.type === "2048" && match.state) {
    const corner: number = match.state.cells[match.options.size ?? 4];
    return { direction: corner > 0 ? "left" : "down" };
  }
  if (match.type === "x-go") return { point: "a1" };
  return match.moves?.[0];
}

const created = await create({ type: "nim", options: { heaps: [1, 2] }, seats: ["computer:easy", "open"] });
let { match } = await join(created.match.id);
while (!match.result) ({ match } = await move(match.id, { move: choose(match), after: match.last }));

export const tables: ScoresQuery[] = [{ size: 5, kind: "bot" }, { deal: "classic" }, { options: { a: "1" } }];

export const table: ScoresQuery = { level: "impossible" }; // wrong
export const heaps: string[] | undefined = match.type === "nim" ? match.state?.heaps : []; // wrong
export const unchecked = match.state?.heaps; // wrong
