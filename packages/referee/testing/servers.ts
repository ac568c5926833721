import { bareApi } from "../../api/testing/caller.ts";
import { manualClock } from "../../api/testing/matches.ts";
import { createFollower } from "../../follower/index.ts";
import { watchingSide } from "../../follower/testing/rig.ts";
import { nim } from "../../games/nim/game.ts";
import { memoryStore } from "../../log/memory.ts";

/** Nim as a game of one's own, with some of its rules replaced. */
export const ownNim = (rules = {}, version = 1) => ({
  ...nim,
  version,
  rules: { ...nim.rules, type: "acme.nim", ...rules },
});

/** One store and one clock, for processes that come and go. */
export function servers({ store = memoryStore(), outageSeconds = 30 } = {}) {
  const time = manualClock();

  function boot(games = [], options = {}) {
    const [errors, sideCalls] = [[], []];
    const api = bareApi({
      store: watchingSide(
        store,
        (method, [partition]) => void sideCalls.push(`${method} ${partition.split("#")[0]}`),
      ),
      games,
      now: time.now,
      outageSeconds,
      onError: (error) => errors.push(error),
    });
    const at = ({ id, tokens }) => api.at(id, tokens);
    return { ...api, ...createFollower(api.core, options), at, errors, sideCalls };
  }

  /** Lets time pass with these processes sweeping. */
  async function serve(seconds, ...running) {
    for (let passed = 0; ; passed += 10) {
      for (const { sweep } of running) await sweep();
      if (passed >= seconds) return;
      time.pass(10);
    }
  }

  const entries = ({ id }) => store.log.read(id, 1, 1000);
  /** The seconds of each `extend`, as stored. */
  const given = async (match) =>
    (await entries(match)).flatMap(({ record }) =>
      record.status === "extend" ? record.payload.seconds : [],
    );
  const left = ({ deadline }) => (Date.parse(deadline) - time.now()) / 1000;
  return { store, time, boot, serve, entries, given, left };
}
