import { STATUS_OF } from "../../../packages/match/index.ts";
import { type Network, offline } from "./device.ts";
import { sleep } from "./world.ts";

/** A fault for the requests whose method and path match. The rest get through. */
export function only(pattern: RegExp, fault: Network): Network {
  return (request, pass) =>
    pattern.test(`${request.method} ${request.path}`) ? fault(request, pass) : pass();
}

/** The server carries the request out, and its answer is lost. */
export const answerLost: Network = (request, pass) => pass().then(() => offline(request, pass));

export function failing(code: keyof typeof STATUS_OF, detail = "Something failed."): Network {
  return async () => Response.json({ code, detail }, { status: STATUS_OF[code] });
}

export function slow(roundTripMs: number): Network {
  return async (_, pass) => {
    await sleep(roundTripMs / 2);
    const response = await pass();
    await sleep(roundTripMs / 2);
    return response;
  };
}
