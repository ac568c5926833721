import { join } from "node:path";
import { turnlog } from "../../support/server.ts";
import { inFolder, timed } from "../measure.ts";
import type { Features } from "./world.ts";

async function run(args: string[], input?: string): Promise<void> {
  const { code, stderr } = await turnlog(args, { input });
  if (code !== 0) throw new Error(`turnlog ${args[0]}: ${stderr}`);
}

const command = (argsFor, inputFor?) => async (world) =>
  run.bind(null, await argsFor(world), await inputFor?.(world));
const log = async (world) => (await world.log()).text;
const hostLink = async (world) => (await world.season()).hostLink;

/** `argsFor` is given a store that holds the log, and an empty one. */
const onStores = (argsFor) => async (world) => async () =>
  inFolder(async (folder) => {
    const [full, empty] = ["full", "empty"].map((name) => `embedded:${join(folder, name)}`);
    await run(["import", "-", "--store", full], await log(world));
    const input = await log(world);
    return timed(() => run(argsFor(full, empty), input));
  });

/** Each is timed whole, so the first shows how much is the start. */
export const commands: Features = {
  "--help": command(() => ["--help"]),
  new: command(({ url, terms }) => ["new", "nim", JSON.stringify(terms("nim").options), "--server", url]),
  join: command(async ({ client, terms }) => ["join", (await client.create(terms("nim"))).seats[1].link]),
  "play, to the first prompt": command(async ({ turn }) => ["play", (await turn("nineteen")).seat.link]),
  watch: command(async (world) => ["watch", (await world.log()).link]),
  export: command(async (world) => ["export", (await world.log()).link]),
  verify: command(() => ["verify", "-"], log),
  import: onStores((_, empty) => ["import", "-", "--store", empty]),
  copy: onStores((full, empty) => ["copy", "--from", full, "--to", empty]),
  matches: command(async (world) => ["matches", (await world.regular()).link]),
  "league new": command(
    ({ url }) => ["league", "new", "chess", "--title=Cup", "--system=swiss", "--names=-", "--server", url],
    ({ sheet }) => sheet,
  ),
  "league show": command(async (world) => ["league", "show", await hostLink(world)]),
  "league export": command(async (world) => ["league", "export", await hostLink(world), "--table=results"]),
};
