import * as z from "zod";
import * as follower from "../../follower/index.ts";
import { makeProfileLink, profileSchema } from "../../match/index.ts";
import { publicProfile } from "../../profiles/index.ts";
import { type Route, route } from "../http/route.ts";
import { keyAnswer } from "./profiles.ts";
import { SECRET_KEY } from "./schemas.ts";
import { requireMailUrl } from "./subscription-request.ts";

const requestSignIn = route({
  operationId: "requestSignIn",
  method: "post",
  path: "/sign-ins",
  summary: "Ask for a mail that signs you in",
  description:
    "An address that was confirmed for signing in gets one mail, with a link for each of its profiles. The answer is the same for any address, and past its ration.",
  rate: "signIn",
  body: z.strictObject({ email: z.string().max(254) }),
  answer: z.object({}),
  deferred: true,
  async handle({ body }, services) {
    const mailbox = follower.mailboxOf(requireMailUrl(body.email, services));
    await follower.requestSignIn(services.core, mailbox).finally(() => services.onSubscribe?.(mailbox));
    return { answer: {} };
  },
});

const useSignIn = route({
  operationId: "useSignIn",
  method: "post",
  path: "/sign-ins/use",
  summary: "Sign in with a mailed code",
  description: `It gives the profile one more key, beside the others. A code works once, for ${follower.SIGN_IN_MINUTES} minutes. ${SECRET_KEY}`,
  rate: "reset",
  body: z.strictObject({
    code: z.string().max(2048).describe("What follows `#sign-in=` in the mail's link."),
  }),
  answer: keyAnswer.extend({ profile: profileSchema }),
  refusals: ["token-invalid"],
  async handle({ body, key: idempotencyKey, c }, { core, originOf }) {
    const { profile, key, repeat } = await follower.useSignInCode(core, body.code.trim(), idempotencyKey);
    const link = makeProfileLink({ server: originOf(c), key });
    return { answer: { profile: publicProfile(profile), key, link }, repeat };
  },
});

export const SIGN_IN_ROUTES: Route[] = [requestSignIn, useSignIn];
