import { listSubscriptions, replaceSubscription } from "../subscriptions.ts";
import { mailbox } from "./mailbox.ts";
import { people } from "./people.ts";

export const EMAIL = "ann@example.org";

/** Ann has asked for mail, and has been sent the confirmation. */
export async function asked(body = {}, smtpOptions = {}) {
  const smtp = await mailbox(smtpOptions);
  const rig = await people({ mail: smtp.settings });
  const mails = () => rig.requests().then(() => smtp.mails.splice(0));
  const open = (method, link, more?) => rig.api.request(method, link.split("/api/v1")[1], more);
  const { id } = await rig.subscribe({ email: EMAIL, ...body });
  const [confirmation] = await mails();

  /** Subscribes and confirms, and returns the confirmation. */
  async function addAddress(who, email = EMAIL) {
    await who.post("/me/subscriptions", { email });
    const [mail] = await mails();
    await open("POST", mail.links[0]);
    return mail;
  }

  /** The codes in each mail that a request to sign in brings. */
  async function codes(email = EMAIL) {
    await rig.api.post("/sign-ins", { email });
    return (await mails()).map(({ text }) =>
      [...text.matchAll(/\/me#sign-in=(\S+)/g)].map(([, code]) => code),
    );
  }

  /** Rewrites Ann's stored subscription, as an earlier release would have left it. */
  async function rewrite(change) {
    const [stored] = await listSubscriptions(rig.store.side, rig.ann.id);
    await replaceSubscription(rig.store.side, change(stored));
  }

  const use = (code, more = {}) => rig.other.post("/sign-ins/use", { code }, more);
  const confirm = () => open("POST", confirmation.links[0]);
  return { ...rig, id, smtp, mails, open, confirmation, confirm, addAddress, codes, use, rewrite };
}

export async function confirmed(body = {}, smtpOptions = {}) {
  const rig = await asked(body, smtpOptions);
  await rig.confirm();
  return rig;
}
