import type { World } from "../../../../tests/simulation/world.ts";
import { NEVER, type Network, offline } from "../device.ts";
import { answerLost, failing, only, slow } from "../networks.ts";
import { sleep } from "../world.ts";

const lateRequest: Network = (_, pass) => sleep(6_000).then(pass);
const lateAnswer: Network = (_, pass) => pass().then((response) => sleep(4_000).then(() => response));

const FAULTS: Record<string, Network> = {
  "lost request": offline,
  "request that vanishes": () => NEVER,
  "lost answer": answerLost,
  "late request": lateRequest,
  "late answer": lateAnswer,
  "busy server": only(/POST/, failing("store-unavailable")),
  "failing server": only(/POST/, failing("internal-error")),
};

/** One device's connection in a storm. A fault strikes one request, or every request for some seconds. */
export function weather(chance: World): Network {
  let spell = { fault: offline, until: 0 };
  return (request, pass) => {
    if (chance.strikes("fault", 12)) {
      const name = chance.pick(Object.keys(FAULTS));
      chance.count(name);
      spell = { fault: FAULTS[name], until: Date.now() + (chance.percent(30) ? chance.below(8_000) : 0) };
    }
    const struck = chance.stormy && Date.now() <= spell.until;
    return (struck ? spell.fault : slow(2 * chance.below(150)))(request, pass);
  };
}
