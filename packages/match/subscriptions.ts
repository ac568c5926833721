import * as z from "zod";
import { URL_FORMATS } from "./vocabulary.ts";

export const subscriptionsSchema = z.object({
  subscriptions: z.array(
    z.object({
      id: z.string(),
      format: z.enum([...URL_FORMATS, "push"]),
      url: z.string().describe("Less what may be secret: a webhook's password and query, and a chat's path."),
    }),
  ),
});

export type ListedSubscription = z.infer<typeof subscriptionsSchema>["subscriptions"][number];
