// `node open-and-die.js DIR [STEP]`: opens an embedded store, and is killed before its STEP-th change to the disk.
import fs from "node:fs";
import { ClassicLevel } from "classic-level";
import { embeddedStore } from "../../../packages/log/embedded/store.ts";

const [dir, fatalStep] = process.argv.slice(2);
let steps = 0;
for (const [owner, names] of [
  [fs, ["mkdirSync", "writeFileSync", "fsync", "renameSync", "unlinkSync"]],
  [fs.promises, ["mkdir", "rm"]],
  [ClassicLevel.prototype, ["open", "batch", "close"]],
]) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = function (...args) {
      if (++steps === Number(fatalStep)) process.kill(process.pid, "SIGKILL");
      return real.apply(this, args);
    };
  }
}

embeddedStore(dir).then(
  (store) => store.close(),
  (error) => {
    console.error(`${error}`);
    process.exitCode = 1;
  },
);
