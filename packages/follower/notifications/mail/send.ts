import { Socket } from "node:net";
import { createTransport } from "nodemailer";
import { AddressRefused, NoAnswer, type Outgoing, type Received, SEND_MS } from "../outgoing.ts";
import { addressIn } from "./address.ts";
import type { MailSettings } from "./settings.ts";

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
    await createTransport({ url: smtpUrl, socket }).sendMail({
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
    const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
    throw command === "RCPT TO" && responseCode >= 500 ? new AddressRefused() : error;
  } finally {
    for (const reason of [signal, late]) reason.removeEventListener("abort", cut);
  }
}
