import * as z from "zod";
import { URL_FORMATS } from "./vocabulary.ts";

export const deliveryFailureSchema = z.object({
  date: z.iso.datetime(),
  status: z.int().nullable().describe("The receiver's HTTP status, or null if it gave none."),
  detail: z.string().describe("What went wrong, for people to read."),
});

const listedSchema = z.object({
  id: z.string(),
  format: z.enum([...URL_FORMATS, "push"]),
  url: z.string().describe("Less what may be secret: a webhook's password and query, and a chat's path."),
  lastFailure: deliveryFailureSchema.nullable().describe("Null unless the latest delivery failed."),
});

export const subscriptionsSchema = z.object({ subscriptions: z.array(listedSchema) });

export const profileSubscriptionsSchema = z.object({
  subscriptions: z.array(
    listedSchema.extend({
      format: z.enum([...URL_FORMATS, "push", "email"]),
      email: z.string().optional().describe("Of mail: the address, which `url` has after `mailto:`."),
      confirmed: z.boolean().optional().describe("Of mail: false until its owner has confirmed it."),
      signIn: z
        .boolean()
        .optional()
        .describe("Of mail: whether the address can sign in. If a confirmed one can't, subscribe it again."),
    }),
  ),
});

export type DeliveryFailure = z.infer<typeof deliveryFailureSchema>;
export type ListedSubscription = z.infer<typeof listedSchema>;
export type ProfileSubscription = z.infer<typeof profileSubscriptionsSchema>["subscriptions"][number];
