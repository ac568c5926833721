import { once } from "node:events";
import { Socket } from "node:net";
import { createTransport } from "nodemailer";
import { oneLine } from "../chat.ts";
import { AddressRefused, MailFailed, NoAnswer, type Outgoing, type Received, SEND_MS } from "../outgoing.ts";
import { addressIn } from "./address.ts";
import { guardedUrl, type MailSettings } from "./settings.ts";

const CLOSE_MS = 1_000;
/** No such mailbox, no such domain, a malformed address, moved away, a domain that takes no mail, and a closed mailbox. */
const RECIPIENTS_OWN = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];

type SmtpError = Error & { code?: string; command?: string; response?: string };

/** Hands one mail to the operator's SMTP server, on a connection of its own that the signal can cut. */
export async function sendMail(
  { url, headers, body }: Outgoing,
  { smtpUrl, from }: MailSettings,
  signal: AbortSignal,
  timeoutMs: number = SEND_MS,
): Promise<Received> {
  const socket = new Socket();
  const late = AbortSignal.timeout(timeoutMs);
  const cut = (): void => void socket.destroy();
  for (const reason of [signal, late]) reason.addEventListener("abort", cut);
  const {
    Subject: subject,
    "Message-ID": messageId,
    "List-Unsubscribe": unsubscribe = "",
    ...others
  } = headers;
  try {
    await createTransport({ url: guardedUrl(smtpUrl), socket }).sendMail({
      from,
      to: { name: "", address: addressIn(url) },
      subject,
      messageId,
      // Some mail services miss a link that is folded onto a line of its own.
      headers: { ...others, "List-Unsubscribe": { prepared: true, value: unsubscribe } },
      text: String(body),
    });
    return { status: 250 };
  } catch (error) {
    if (late.aborted) throw new NoAnswer(`No answer came in ${timeoutMs} ms.`);
    throw refusalOf(error as SmtpError);
  } finally {
    // The server counts a connection until it has closed, so the next mustn't open before.
    if (!socket.destroyed) await once(socket, "close", { signal: AbortSignal.timeout(CLOSE_MS) }).catch(cut);
    for (const reason of [signal, late]) reason.removeEventListener("abort", cut);
  }
}

/** A reply may quote the address, so only its codes are kept. With no reply, the message says why TLS or the network failed. */
function refusalOf({ code, command, response, message }: SmtpError): MailFailed {
  const [, basic, enhanced] =
    /^(\d{3})(?:[ -]#?(\d\.\d{1,3}\.\d{1,3})(?![\d.]*\d))?/.exec(response ?? "") ?? [];
  const reason = response
    ? [basic, enhanced].filter(Boolean).join(" ")
    : oneLine(message).replace(/\S*@\S*/g, "…");
  const isTheirs = command === "RCPT TO" && basic?.startsWith("5") && RECIPIENTS_OWN.includes(enhanced ?? "");
  return new (isTheirs ? AddressRefused : MailFailed)(
    `${code ?? "Error"} at ${command ?? "CONN"}: ${reason}`,
  );
}
