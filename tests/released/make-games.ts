// `tsx tests/released/make-games.ts`: keeps the template's game, and a match of each example. Run it once for each release.
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as examples from "../../examples/games/index.mjs";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import { RELEASE, ROOT } from "../../scripts/run.mjs";

const folder = join(ROOT, `tests/released/games-${RELEASE}`);
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's samples never change.`);
for (const name of ["game.ts", "rules.ts", "words.ts", "board.tsx", "board.css"])
  cpSync(join(ROOT, "template", name), join(folder, "template", name));

mkdirSync(join(folder, "logs"));
const api = bareApi({ store: memoryStore(), games: Object.values(examples) });
for (const { rules } of Object.values(examples)) {
  const match = await api.start({ type: rules.type, seats: ["computer:easy", "computer:easy"] });
  // Each read has a computer move.
  while (!(await match.read()).result);
  const { text } = await api.get(`${match.path}/export?format=jsonl`);
  writeFileSync(join(folder, "logs", `${rules.type.replace("example.", "")}.jsonl`), text);
}
