import * as z from "zod";
import { gameObject, seatNumber } from "../../match/index.ts";
import { actingIn, readMatch, truePosition } from "../../referee/index.ts";
import { requireDirect } from "../http/direct.ts";
import { route } from "../http/route.ts";

/** Only `turnlog serve --watch` has this route, so it is no part of openapi.json. */
export const getTruth = route({
  operationId: "getTruth",
  method: "get",
  path: "/matches/{id}/truth",
  summary: "Read the whole state, with all that the game hides",
  answer: z.object({ state: gameObject.nullable(), turn: z.array(seatNumber) }),
  async handle(call, { core }) {
    requireDirect(call.c);
    const snapshot = await readMatch(core, call.id);
    await actingIn(core, snapshot, call);
    return { answer: { state: truePosition(snapshot).state, turn: snapshot.match.turn } };
  },
});
