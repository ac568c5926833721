import * as z from "zod";
import { count, gameObject, LIMITS, recordSchema, seconds } from "../../match/index.ts";
import { finishOf, type SentCommand, submit, submitBatch } from "../../referee/index.ts";
import { type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { commandAnswer } from "./answers.ts";
import { afterSchema, kindSchema, messageSchema, nameSchema, UNSEEN } from "./schemas.ts";
import { matchFor, type WordedCall, wordedQuery } from "./worded.ts";

const command = { method: "post", query: wordedQuery, answer: commandAnswer } as const;

async function run(
  call: WordedCall,
  services: Services,
  command: SentCommand,
): Promise<Reply<z.output<typeof commandAnswer>>> {
  const { event, snapshot, player, repeat } = await submit(services.core, call.id, call, command);
  return { answer: { event, match: matchFor(call, services, snapshot, player) }, repeat };
}

export const prepare = route({
  ...command,
  operationId: "prepare",
  path: "/matches/{id}/prepare",
  summary: "Hand in a hidden setup",
  description:
    "Once, at any time after joining. The log gets only a salted commitment until the setups are revealed.",
  body: z.strictObject({ setup: gameObject, after: afterSchema }),
  refusals: [...UNSEEN, "wrong-phase", "illegal-setup"],
  handle: (call, services) => run(call, services, { action: "prepare", ...call.body }),
});

export const moveBatch = route({
  ...command,
  operationId: "moveBatch",
  path: "/matches/{id}/moves/batch",
  summary: "Make several moves in a match with one seat",
  description:
    "If one is illegal, none is stored. A repeat stores whatever the first attempt didn't. A game that draws after moves needs `openSeed`.",
  body: z.strictObject({ moves: z.array(gameObject).min(1).max(LIMITS.movesPerBatch), after: afterSchema }),
  answer: commandAnswer.omit({ event: true }).extend({
    events: z
      .array(recordSchema)
      .describe("A record for each move, and the `finish` if the last one ended the match."),
  }),
  refusals: [...UNSEEN, "wrong-phase", "illegal-move", "rate-limited"],
  async handle(call, services) {
    const { core } = services;
    const { events, snapshot, player, repeat } = await submitBatch(core, call.id, call, call.body);
    const endedIt =
      snapshot.match.result?.reason === "rules" && snapshot.match.lastChange === events.at(-1)?.number;
    const finish = endedIt && (await finishOf(core, snapshot));
    const match = matchFor(call, services, snapshot, player);
    return { answer: { events: finish ? [...events, finish] : events, match }, repeat };
  },
});

export const resign = route({
  ...command,
  operationId: "resign",
  path: "/matches/{id}/resign",
  summary: "Resign, or cancel",
  description:
    "Before play opens this cancels the match, which the host may do too. An `open` seat instead reopens, while others are still empty.",
  body: z.strictObject({
    only: z
      .enum(["cancel", "resign", "leave"])
      .optional()
      .describe(
        "Refuses with `wrong-phase` if it would do something else, as when play has just opened. `leave` only reopens an `open` seat.",
      ),
    after: afterSchema,
  }),
  refusals: [...UNSEEN, "wrong-phase", "limit-reached"],
  handle: (call, services) => run(call, services, { action: "resign", ...call.body }),
});

export const undo = route({
  ...command,
  operationId: "undo",
  path: "/matches/{id}/undo",
  summary: "Take moves back",
  description:
    "Immediate unless another person or bot holds a seat. Then it is a request that all of them must accept, and that the next move declines.",
  rate: "undo",
  body: z.strictObject({
    to: count.optional().describe("The ply to return to. By default, the one before the caller's last move."),
    after: afterSchema,
  }),
  refusals: [...UNSEEN, "wrong-phase", "limit-reached", "illegal-move"],
  handle: (call, services) => run(call, services, { action: "undo", ...call.body }),
});

export const answerUndo = route({
  ...command,
  operationId: "answerUndo",
  path: "/matches/{id}/undo/answer",
  summary: "Accept or decline an undo request",
  description: "Whoever asked may withdraw the request by declining it.",
  body: z.strictObject({ accept: z.boolean(), after: afterSchema }),
  refusals: [...UNSEEN, "wrong-phase"],
  handle: (call, services) => run(call, services, { action: "undo-answer", ...call.body }),
});

export const hint = route({
  ...command,
  operationId: "hint",
  path: "/matches/{id}/hint",
  summary: "Ask for the expert's move",
  description:
    "It is in `event.payload.move`. Not allowed against another person or a bot, and the match no longer ranks.",
  rate: "hint",
  body: z.strictObject({ after: afterSchema }),
  refusals: [...UNSEEN, "wrong-phase", "not-your-turn", "limit-reached"],
  handle: (call, services) => run(call, services, { action: "hint", ...call.body }),
});

export const sendMessage = route({
  ...command,
  operationId: "sendMessage",
  path: "/matches/{id}/messages",
  summary: "Send a message",
  description: "It goes into the log, so watchers can read it too.",
  rate: "message",
  body: z.strictObject({ text: messageSchema, after: afterSchema }),
  refusals: [...UNSEEN, "limit-reached"],
  handle: (call, services) => run(call, services, { action: "message", ...call.body }),
});

export const label = route({
  ...command,
  operationId: "label",
  path: "/matches/{id}/label",
  summary: "Change your seat's name or kind",
  description: "A bot that is handed a person's seat says so with `kind`. The seat's token stays the same.",
  rate: "message",
  body: z
    .strictObject({
      name: nameSchema,
      kind: kindSchema.describe("Unchanged by default."),
      after: afterSchema,
    })
    .refine(({ name, kind }) => name ?? kind, "Send `name`, `kind` or both"),
  refusals: [...UNSEEN, "wrong-phase", "limit-reached"],
  handle(call, services) {
    const { name, kind, after } = call.body;
    return run(call, services, {
      action: "label",
      label: { ...(name && { name }), ...(kind && { kind }) },
      after,
    });
  },
});

export const tie = route({
  ...command,
  operationId: "tie",
  path: "/matches/{id}/tie",
  summary: "Offer, accept or decline a tie",
  description:
    "An undo declines an offer, and so does a move by a seat that hasn't agreed. When every seat has agreed, the match ends with no winner.",
  rate: "message",
  body: z.strictObject({
    accept: z.boolean().default(true).describe("False declines the offer, or withdraws your own."),
    after: afterSchema,
  }),
  refusals: [...UNSEEN, "wrong-phase", "limit-reached"],
  handle: (call, services) => run(call, services, { action: "tie", ...call.body }),
});

export const extend = route({
  ...command,
  operationId: "extend",
  path: "/matches/{id}/extend",
  summary: "Give more time",
  description:
    "The host, a seat or a fixture's league's host moves the running deadline, unless a seat of their own is on the clock.",
  rate: "message",
  body: z.strictObject({ seconds, after: afterSchema }),
  refusals: [...UNSEEN, "wrong-phase", "limit-reached"],
  handle: (call, services) => run(call, services, { action: "extend", ...call.body }),
});
