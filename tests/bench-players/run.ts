import { cpus } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { Argument, Command, InvalidArgumentError } from "commander";
import { describeFigure } from "./measure.ts";
import { PARTS } from "./parts.ts";

function positive(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text))
    throw new InvalidArgumentError("Expected a whole number from 1 to 9999999.");
  return Number(text);
}

const command = new Command("npm run bench:players --")
  .description("Measures the computer players. The parts named after Stockfish need it installed.")
  .addArgument(new Argument("[parts...]", "what to measure; all by default").choices(Object.keys(PARTS)))
  .option("--matches <count>", "matches for each figure, in place of each part's own number", positive)
  .option("--seed <number>", "the first match's seed", positive, 1)
  .parse();
const { matches, seed } = command.opts<{ matches?: number; seed: number }>();

console.log(`Node.js ${process.version} on ${cpus()[0]?.model ?? "an unknown processor"}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  const seeds = Array.from({ length: matches ?? part.matches }, (_, index) => seed + index);
  const format = `${name} {bar} {value}/{total} matches, {eta_formatted} left`;
  const bar = new SingleBar({ format, clearOnComplete: true }, Presets.shades_classic);
  bar.start(seeds.length * part.series, 0);
  const { figures, notes } = await part.run(seeds, () => bar.increment());
  bar.stop();
  console.log([name, ...figures.map(describeFigure), ...notes].join("\n  "));
}
