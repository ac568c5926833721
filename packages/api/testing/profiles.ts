import { createFollower } from "../../follower/index.ts";
import { memoryStore } from "../../log/memory.ts";
import { bareApi } from "./caller.ts";
import { manualClock } from "./matches.ts";

/** Two servers on one store, and a follower that runs only when `follow` is called. */
export function profileRig(followerOptions = {}, games = []) {
  const [store, time, woken] = [memoryStore(), manualClock(), new Set<string>()];
  const options = { store, games, now: time.now, onAppend: (id) => woken.add(id) };
  const services = { mail: true, onSubscribe: options.onAppend };
  const [api, other] = [bareApi(options, { ...services, maxWait: 20 }), bareApi(options, services)];
  const follower = createFollower(bareApi(options).core, followerOptions);

  async function follow() {
    for (const id of woken) {
      woken.delete(id);
      await follower.look(id);
    }
    // Long enough that the servers go by the stored lists alone.
    time.pass(3);
  }

  async function person(name, kind?) {
    const { profile, key } = (await api.post("/profiles", { name, kind })).body;
    const post = (path, body?, more = {}) => api.post(path, body, { token: key, ...more });
    const get = (path) => api.get(path, { token: key });
    const list = async (query = "") => (await get(`/me/matches?${query}`)).body;
    async function create(body) {
      const { match, seats, host } = (await post("/matches", body)).body;
      return {
        ...api.at(
          match.id,
          seats.map(({ token }) => token),
        ),
        seats,
        host,
      };
    }
    return { id: profile.id, key, post, get, list, create };
  }

  return { api, other, store, time, follower, follow, person };
}
