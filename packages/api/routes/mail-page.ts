import { html, raw } from "hono/html";
import type { Language } from "../../follower/index.ts";
import { wordsIn } from "../../words/index.ts";
import { API_HEADERS } from "../http/respond.ts";
import { SECURITY_HEADERS } from "../http/security-headers.ts";

interface About {
  address: string;
  name: string;
  home: string;
  action?: string | undefined;
}

export type PageName =
  | "confirm"
  | "confirmMailOnly"
  | "confirmed"
  | "stop"
  | "stopRequests"
  | "stopped"
  | "unsubscribed"
  | "resumed"
  | "gone";

const BUTTONS = ["confirm", "confirmMailOnly", "stop", "stopRequests", "stopped"] as const;

const STYLE = `:root{color-scheme:light dark;font:1.1rem/1.5 system-ui,sans-serif}
main{max-width:30rem;margin:12vh auto;padding:0 .75rem;overflow-wrap:anywhere}h1{font-size:1.5rem;line-height:1.25}
button{font:inherit;padding:.6rem 1.4rem;border:0;border-radius:.5rem;background:#1d5fbf;color:#fff;cursor:pointer}`;

const HEADERS = {
  ...API_HEADERS,
  ...SECURITY_HEADERS,
  "Content-Type": "text/html; charset=utf-8",
};

/** A page that needs no script and no other file. */
export async function mailPage(which: PageName, language: Language, about: About): Promise<Response> {
  const say = wordsIn(language).of("mailPages");
  const title = say(`${which}.title`);
  const text = say(`${which}.text`, { address: about.address, name: about.name });
  const button = BUTTONS.find((page) => page === which);
  const action = button
    ? html`<form method="post"${about.action ? html` action="${about.action}"` : ""}><button>${say(`${button}.button`)}</button></form>`
    : html`<p><a href="${about.home}">${say("home")}</a></p>`;
  const page = await html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${title} · Turnlog</title>
<style>${raw(STYLE)}</style>
<main><h1>${title}</h1><p>${text}</p>${action}</main>
</html>`;
  return new Response(String(page), { status: which === "gone" ? 404 : 200, headers: HEADERS });
}
