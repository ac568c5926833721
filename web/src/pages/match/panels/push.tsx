import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { NewSubscription } from "../../../../../packages/client/types.ts";
import { client } from "../../../platform/api.ts";
import { language, translated } from "../../../platform/i18n.ts";
import { pushObstacle, subscribeToPush } from "../../../platform/push.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink } from "../../../saved/links.ts";
import { secretsOf } from "../../../saved/matches.ts";
import { keepPushSeat } from "../../../saved/push-seats.ts";
import { Action } from "../../../ui/action.tsx";
import { useLoaded } from "../../../ui/loading.tsx";
import { notify } from "../../../ui/notice.tsx";
import PrivateLink from "./private-link.tsx";

const t = translated({
  en: {
    switchOn: "Notify me on this device",
    on: "Notifications are on.",
    denied: "Notifications are blocked. Allow them for this site in the browser's settings.",
    failed: "The browser couldn't reach its push service. Private windows often can't.",
    insecure: "Browser notifications need an HTTPS address.",
    unsupported: "Browser notifications aren't available here.",
    steps: [
      "On an iPhone or iPad, only Home Screen apps can notify. Keep this window open, tap Share, then Add to Home Screen.",
      "Open Turnlog from the Home Screen and choose Notify me again.",
      "If your seat isn't there, copy the link below and paste it into the app.",
    ],
  },
  ru: {
    switchOn: "Уведомлять на этом устройстве",
    on: "Уведомления включены.",
    denied: "Уведомления запрещены. Разрешите их для этого сайта в настройках браузера.",
    failed: "Браузер не связался со своей службой уведомлений. В приватных окнах так бывает часто.",
    insecure: "Для уведомлений браузера нужен адрес с HTTPS.",
    unsupported: "Уведомления браузера здесь недоступны.",
    steps: [
      "На iPhone и iPad уведомляют только приложения с экрана «Домой». Не закрывая это окно, нажмите «Поделиться», затем «На экран „Домой“».",
      "Откройте Turnlog с экрана «Домой» и снова выберите «Уведомления».",
      "Если вашего места там нет, скопируйте ссылку ниже и вставьте её в приложении.",
    ],
  },
});

interface PushProps {
  table: Table;
  seat: number;
  /** Gives the subscription's id. */
  subscribe(target: NewSubscription): Promise<string | undefined>;
}

export function Push({ table, seat, subscribe }: PushProps): ComponentChildren {
  const obstacle = pushObstacle();
  // Fetched ahead, since Safari asks for permission only within the click itself.
  const server = useLoaded(() => client.server(), []).value;
  if (obstacle === "home-screen") return <HomeScreenSteps table={table} />;
  if (obstacle || server?.pushKey === null) return <p class="note">{t[obstacle ?? "unsupported"]}</p>;

  async function switchOn(): Promise<void> {
    const push = await subscribeToPush(server?.pushKey ?? "").catch(() => undefined);
    if (!push) return notify(push === null ? t.denied : t.failed);
    const id = await subscribe({ push, language: language.value });
    const held = { match: table.id, token: secretsOf(table.id).tokens[seat] ?? "", language: language.value };
    if (id) await keepPushSeat({ ...held, id, endpoint: push.endpoint ?? "" });
    notify(t.on);
  }
  return (
    <Action class="primary icon notify" off={!server} run={switchOn}>
      {t.switchOn}
    </Action>
  );
}

/** A Home Screen app has storage of its own, so the seat crosses over in the address that the app is made from. */
function HomeScreenSteps({ table }: { table: Table }): ComponentChildren {
  useEffect(() => {
    const [address, manifest] = [location.href, document.querySelector("link[rel=manifest]")];
    history.replaceState(null, "", privateLink(table.id));
    manifest?.setAttribute("href", "/here.webmanifest");
    return () => {
      if (location.href === privateLink(table.id)) history.replaceState(null, "", address);
      manifest?.setAttribute("href", "/manifest.webmanifest");
    };
  }, []);
  return (
    <>
      <ol class="steps">
        {t.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <PrivateLink table={table} />
    </>
  );
}
