import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { NewSubscription, ServerInfo } from "../../../packages/client/types.ts";
import { BASE } from "../platform/base.ts";
import { language, translated } from "../platform/i18n.ts";
import { pushObstacle, subscribeToPush } from "../platform/push.ts";
import { keepPushSeat } from "../saved/push-seats.ts";
import { Action } from "../ui/action.tsx";
import { notify } from "../ui/notice.tsx";
import type { Subscriber } from "./subscriber.ts";

const t = translated({
  en: {
    switchOn: "Notify me on this device",
    on: "Notifications are on.",
    denied: "Notifications are blocked. Allow them for this site in the browser's settings.",
    failed: "The browser couldn't reach its push service. Private windows often can't.",
    insecure: "Browser notifications need an HTTPS address.",
    unsupported: "Browser notifications aren't available here.",
    steps: [
      "On an iPhone or iPad, only Home Screen apps can notify. Stay here, tap Share, then Add to Home Screen.",
      "Open Turnlog from the Home Screen and switch notifications on there.",
      "If your matches aren't there, copy your link from this page and paste it into the app.",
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
      "На iPhone и iPad уведомляют только приложения с экрана «Домой». Не уходя отсюда, нажмите «Поделиться», затем «На экран „Домой“».",
      "Откройте Turnlog с экрана «Домой» и включите уведомления там.",
      "Если ваших партий там нет, скопируйте свою ссылку с этой страницы и вставьте её в приложении.",
    ],
  },
});

interface PushProps {
  subscriber: Subscriber;
  server: ServerInfo | undefined;
  /** The box with the subscriber's link. */
  children: ComponentChildren;
  /** Gives the subscription's id. */
  subscribe(target: NewSubscription): Promise<string | undefined>;
}

export function Push({ subscriber, server, subscribe, children }: PushProps): ComponentChildren {
  const asked = useSignal(false);
  const obstacle = pushObstacle();
  if (obstacle === "home-screen") {
    // The steps put a secret in the address bar, which a page that is merely open mustn't do.
    if (children || asked.value) return <HomeScreenSteps link={subscriber.link}>{children}</HomeScreenSteps>;
    return (
      <Action
        class="primary icon notify"
        run={() => {
          asked.value = true;
        }}
      >
        {t.switchOn}
      </Action>
    );
  }
  if (obstacle || server?.pushKey === null) return <p class="note">{t[obstacle ?? "unsupported"]}</p>;

  async function switchOn(): Promise<void> {
    const push = await subscribeToPush(server?.pushKey ?? "").catch(() => undefined);
    if (!push) return notify(push === null ? t.denied : t.failed);
    const id = await subscribe({ push, language: language.value });
    const held = { ...subscriber.holder, language: language.value };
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
function HomeScreenSteps({
  link,
  children,
}: {
  link: string;
  children: ComponentChildren;
}): ComponentChildren {
  useEffect(() => {
    const [address, manifest] = [location.href, document.querySelector("link[rel=manifest]")];
    history.replaceState(null, "", link);
    manifest?.setAttribute("href", `${BASE}/here.webmanifest`);
    return () => {
      if (location.href === link) history.replaceState(null, "", address);
      manifest?.setAttribute("href", `${BASE}/manifest.webmanifest`);
    };
  }, [link]);
  return (
    <>
      <ol class="steps">
        {t.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {children}
    </>
  );
}
