import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { NewSubscription, ServerInfo } from "../../../packages/client/types.ts";
import { BASE } from "../platform/base.ts";
import { reader, wordsOf } from "../platform/i18n.ts";
import { pushObstacle, subscribeToPush } from "../platform/push.ts";
import { keepPushSeat } from "../saved/push-seats.ts";
import { Action } from "../ui/action.tsx";
import { notify } from "../ui/notice.tsx";
import type { Made, Subscriber } from "./subscriber.ts";

const t = wordsOf("notifyPush");

interface PushProps {
  subscriber: Subscriber;
  server: ServerInfo | undefined;
  /** The box with the subscriber's link. */
  children: ComponentChildren;
  subscribe(target: NewSubscription): Promise<Made | null>;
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
        {t("switchOn")}
      </Action>
    );
  }
  if (obstacle || server?.pushKey === null) return <p class="note">{t(obstacle ?? "unsupported")}</p>;

  async function switchOn(): Promise<void> {
    const push = await subscribeToPush(server?.pushKey ?? "").catch(() => undefined);
    if (!push) return notify(push === null ? t("denied") : t("failed"));
    const { id, timeZone } = (await subscribe({ push })) ?? {};
    const held = { ...subscriber.holder, language: reader.language, timeZone };
    if (id) await keepPushSeat({ ...held, id, endpoint: push.endpoint ?? "" });
    notify(t("on"));
  }
  return (
    <Action class="primary icon notify" off={!server} run={switchOn}>
      {t("switchOn")}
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
        {([1, 2, 3] as const)
          .map((step) => t(`steps.${step}`))
          .map((step) => (
            <li key={step}>{step}</li>
          ))}
      </ol>
      {children}
    </>
  );
}
