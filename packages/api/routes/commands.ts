import * as z from "zod";
import { hashText } from "../../machine/index.ts";
import { count, gameObject, LIMITS, NO_SEAT, recordSchema, seatNumber, seconds } from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import {
  awaitTurn,
  finishOf,
  isAwaited,
  pageUpTo,
  readerIn,
  type SentCommand,
  submit,
  submitBatch,
} from "../../referee/index.ts";
import { recheck } from "../http/call.ts";
import { type Call, holding, type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { PAGE, withinPageBytes } from "./reading.ts";
import { afterSchema, commandAnswer, kindSchema, messageSchema, nameSchema, waitSchema } from "./schemas.ts";
import { matchFor, type WordedCall, wordedQuery } from "./worded.ts";

const command = { method: "post", query: wordedQuery, answer: commandAnswer } as const;

const UNSEEN = ["ahead-of-log", "stale"] as const;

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

export const move = route({
  ...command,
  operationId: "move",
  path: "/matches/{id}/moves",
  summary: "Make a move",
  description:
    "With `wait`, the answer is held until it is the caller's turn again, an undo request or a tie offer needs an answer, or the match has ended, so a bot needs one request a move.",
  query: z.object({ wait: waitSchema, ...wordedQuery.shape }),
  body: z.strictObject({
    move: gameObject.optional().describe("Required, unless `finish` ends an `x-` match without one."),
    after: afterSchema,
    next: seatNumber
      .optional()
      .describe("In an `x-` match, the seat to move next. By default, round the table."),
    finish: z.strictObject({ winner: seatNumber.nullable() }).optional().describe("Ends an `x-` match."),
  }),
  answer: commandAnswer.extend({
    events: z.array(recordSchema).describe("The records since `event`, up to a page."),
  }),
  refusals: [...UNSEEN, "wrong-phase", "not-your-turn", "illegal-move"],
  async handle(call, services) {
    const { core, maxWait } = services;
    const { id, body, query, c } = call;
    const { event, snapshot, player, repeat } = await submit(core, id, call, { action: "move", ...body });
    let latest = snapshot;
    const waiter = { player, after: event.number };
    if (query.wait > 0 && maxWait > 0 && !isAwaited(snapshot, waiter)) {
      const held = holding(c, services, query.wait, (patience) =>
        awaitTurn(core, snapshot, waiter, patience),
      );
      // The move is stored, so a hold that is refused or fails only ends early.
      latest = await held.catch(() => snapshot);
    }
    const events = withinPageBytes((await pageUpTo(core, latest, event.number, PAGE.usual)).records);
    const seat = latest === snapshot ? player : await seatAfterHold(call, services, latest, player);
    return {
      answer: { event, events, match: matchFor(call, services, latest, seat) },
      repeat,
    };
  },
});

/** The seat may have been reset during the hold, or its key replaced. Only a private game's view is worth a read. */
async function seatAfterHold(
  call: Call,
  services: Services,
  latest: Snapshot,
  player: number | null,
): Promise<number | null> {
  const { vault, game } = latest;
  if (!game.rules.view) {
    const { token, profile } = vault.seats[player ?? NO_SEAT] ?? {};
    return (call.profile ? call.profile.ids.includes(profile?.id ?? "") : token === hashText(call.token))
      ? player
      : null;
  }
  return recheck(call, services)
    .then((caller) => readerIn(services.core, latest, caller))
    .catch(() => null);
}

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
