import { causeOf, Failure } from "./failure.ts";

/** Loads an action when it is called. Its failure may quote a server or a file, so that is made plain too. */
export function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await (await load())(...args);
    } catch (error) {
      throw error instanceof Failure ? error : new Failure(causeOf(error));
    }
  };
}
