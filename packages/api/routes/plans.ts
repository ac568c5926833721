import * as z from "zod";
import { gameObject, LIMITS, planSchema } from "../../match/index.ts";
import { readPlan, replacePlan } from "../../referee/index.ts";
import { route } from "../http/route.ts";
import { afterSchema } from "./schemas.ts";

const path = "/matches/{id}/plan";

export const setPlan = route({
  operationId: "setPlan",
  method: "post",
  path,
  summary: "Plan your replies",
  description:
    "While it is the other seat's turn. When that seat makes a line's next move, your reply is played for you. It replaces your plan, and nobody else can tell that you have one.",
  rate: "plan",
  body: z.strictObject({
    lines: z
      .array(z.array(gameObject).max(LIMITS.movesPerLine))
      .max(LIMITS.linesPerPlan)
      .describe("Each is the other seat's move, your reply, and so on. None clears the plan."),
    after: afterSchema,
  }),
  answer: planSchema,
  refusals: ["ahead-of-log", "stale", "illegal-move"],
  async handle(call, { core }) {
    const { lines, repeat } = await replacePlan(core, call.id, call, call.body);
    return { answer: { lines }, repeat };
  },
});

export const getPlan = route({
  operationId: "getPlan",
  method: "get",
  path,
  summary: "Read your plan",
  description: "An undo, a reset of the seat, the finish, or a move that no line has, ends it.",
  answer: planSchema,
  handle: async (call, { core }) => ({ answer: { lines: await readPlan(core, call.id, call) } }),
});
