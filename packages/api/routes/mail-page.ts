import { html, raw } from "hono/html";
import type { Language } from "../../follower/index.ts";
import { API_HEADERS } from "../http/respond.ts";
import { SECURITY_HEADERS } from "../http/security-headers.ts";

interface About {
  address: string;
  name: string;
  home: string;
}

interface Page {
  title: string;
  text(about: About): string;
  button?: string;
}

export type PageName = "confirm" | "confirmMailOnly" | "confirmed" | "stop" | "stopped" | "gone";

type Pages = Record<PageName, Page> & { home: string };

const PAGES: Record<Language, Pages> = {
  en: {
    home: "Open Turnlog",
    confirm: {
      title: "Get mail about your matches?",
      text: ({ address, name }) =>
        `${address} will be told of the turns and challenges of “${name}”, and whoever reads mail there can sign in to that profile. If the address is shared, or you didn't ask for this, close the page.`,
      button: "Confirm",
    },
    confirmMailOnly: {
      title: "Get mail about your matches?",
      text: ({ address, name }) =>
        `${address} will be told of the turns and challenges of “${name}”. If you didn't ask for this, close the page.`,
      button: "Confirm",
    },
    confirmed: {
      title: "Your address is confirmed",
      text: ({ address }) => `Mail will go to ${address}. Each one has a link that stops them.`,
    },
    stop: {
      title: "Stop these mails?",
      text: ({ address, name }) =>
        `${address} will get no more mail about the matches of “${name}”, and can no longer sign in to that profile.`,
      button: "Unsubscribe",
    },
    stopped: { title: "You are unsubscribed", text: () => "The matches go on, and their clocks too." },
    gone: {
      title: "This link doesn't work",
      text: () =>
        "It was cut short, or its subscription has ended. To get mail, add your address on the site again.",
    },
  },
  ru: {
    home: "Открыть Turnlog",
    confirm: {
      title: "Получать письма о партиях?",
      text: ({ address, name }) =>
        `На ${address} будут приходить письма о ходах и вызовах профиля «${name}», и любой, кто читает эту почту, сможет войти в этот профиль. Если адрес общий или вы об этом не просили, закройте страницу.`,
      button: "Подтвердить",
    },
    confirmMailOnly: {
      title: "Получать письма о партиях?",
      text: ({ address, name }) =>
        `На ${address} будут приходить письма о ходах и вызовах профиля «${name}». Если вы об этом не просили, закройте страницу.`,
      button: "Подтвердить",
    },
    confirmed: {
      title: "Адрес подтверждён",
      text: ({ address }) => `Письма будут приходить на ${address}. В каждом есть ссылка, чтобы отписаться.`,
    },
    stop: {
      title: "Отписаться от писем?",
      text: ({ address, name }) =>
        `На ${address} больше не будут приходить письма о партиях профиля «${name}», и войти в профиль по этому адресу будет нельзя.`,
      button: "Отписаться",
    },
    stopped: { title: "Вы отписались", text: () => "Партии продолжаются, и часы в них идут." },
    gone: {
      title: "Ссылка не работает",
      text: () =>
        "Она обрезана, или подписка закончилась. Чтобы получать письма, снова добавьте адрес на сайте.",
    },
  },
};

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
  const { title, text, button } = PAGES[language][which];
  const action = button
    ? html`<form method="post"><button>${button}</button></form>`
    : html`<p><a href="${about.home}">${PAGES[language].home}</a></p>`;
  const page = await html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${title} · Turnlog</title>
<style>${raw(STYLE)}</style>
<main><h1>${title}</h1><p>${text(about)}</p>${action}</main>
</html>`;
  return new Response(String(page), { status: which === "gone" ? 404 : 200, headers: HEADERS });
}
