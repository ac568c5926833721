import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import pLimit from "p-limit";
import { type Problem, type Think, thinkHere } from "../../../players/index.ts";
import { makeCatalog } from "../../../referee/index.ts";
import { loadGames } from "../../load-games.ts";

/** Quicker searches cost less than sending them away. */
const WORTH_A_THREAD_MS = 5;

/** Once the computers prove slow, they think on a thread for each core. Each loads the games of `modules` for itself. */
export function thinkOnThreads(modules: string[] | undefined): Think {
  const limit = pLimit(availableParallelism());
  const idle: Worker[] = [];
  let slow = 0;

  async function onThread(problem: Problem): ReturnType<Think> {
    const worker = idle.pop() ?? new Worker(new URL(import.meta.url), { workerData: { modules } });
    worker.postMessage(problem);
    const [advice] = await once(worker, "message");
    // It then keeps this process alive only while it is awaited.
    worker.unref();
    idle.push(worker);
    return advice;
  }

  return async (game, problem) => {
    // A game's fault loses its class between threads, so it is met again here.
    if (slow > 10) return limit(onThread, problem).catch(() => thinkHere(game, problem));
    const began = performance.now();
    const advice = await thinkHere(game, problem);
    slow = Math.max(0, slow + (performance.now() - began > WORTH_A_THREAD_MS ? 1 : -0.1));
    return advice;
  };
}

if (!isMainThread) {
  const catalog = loadGames(workerData.modules).then(makeCatalog);
  parentPort?.on("message", async (problem: Problem) => {
    const game = (await catalog).find(problem.match.type, problem.match.version);
    parentPort?.postMessage(await thinkHere(game, problem));
  });
}
