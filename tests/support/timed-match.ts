import { bareApi } from "../../packages/api/testing/caller.ts";
import { manualClock, TAKE_ONE } from "../../packages/api/testing/matches.ts";
import { createFollower } from "../../packages/follower/index.ts";

const SWEEP_SECONDS = 60;

/**
 * Plays Nim between two profiles on a clock, as AWS would: each append gets a look of its own, and a sweep comes each
 * minute. Gives what `count` rose by for each move, and for each with the match's start and finish shared out.
 */
export async function playTimed(store, count: () => number, { moves, secondsApart, clock }) {
  const [time, woken] = [manualClock(), new Set<string>()];
  const api = bareApi({ store, now: time.now, onAppend: (id) => woken.add(id) });
  const follower = createFollower(api.core);
  const keys = [];
  async function post(seat: number, path: string, body: object) {
    const answer = await api.post(path, body, { token: keys[seat] });
    if (answer.status !== 201) throw new Error(answer.text);
    for (const id of woken) if (woken.delete(id)) await follower.look(id);
    return answer.body;
  }
  while (keys.length < 2) keys.push((await post(2, "/profiles", {})).key);

  const atStart = count();
  const { match, seats } = await post(0, "/matches", { type: "nim", options: { heaps: [moves] }, clock });
  await post(1, `/matches/${match.id}/join`, { invite: seats[1].invite });
  const atDeal = count();
  let [seconds, beforeLast] = [0, 0];
  for (let ply = 0; ply < moves; ply++) {
    beforeLast = count();
    for (let waited = 0; waited < secondsApart; waited++) {
      time.pass(1);
      if (++seconds % SWEEP_SECONDS === 0) await follower.sweep();
    }
    await post(ply % 2, `/matches/${match.id}/moves`, { move: TAKE_ONE });
  }
  return { perMove: (beforeLast - atDeal) / (moves - 1), withEnds: (count() - atStart) / moves };
}
