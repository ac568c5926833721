import { effect, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PagePath } from "../../packages/match/index.ts";
import { MatchPage } from "./pages/match/page.tsx";
import { BASE } from "./platform/base.ts";
import { wordsOf } from "./platform/i18n.ts";
import { askToPersist } from "./platform/persist.ts";
import { place } from "./platform/router.ts";
import { isLasting, losses } from "./play/losses.ts";
import { startSending, unclaimed } from "./play/outbox.ts";
import { finishMerging } from "./profile/key.ts";
import { savedIds } from "./saved/matches.ts";
import { profile, toAdopt } from "./saved/profile.ts";
import { Confirmation } from "./ui/confirm.tsx";
import { LanguageSwitch } from "./ui/language-switch.tsx";
import { onDemand } from "./ui/loading.tsx";
import { Notice, notify, openDialogs } from "./ui/notice.tsx";

const t = wordsOf("app");

const told = wordsOf("outcomes");

const LostMoves = onDemand(() => import("./ui/lost-moves.tsx"), true);
const Missing = onDemand(() => import("./pages/missing.tsx"));
const PAGES: Record<string, typeof Missing> = {
  "/": onDemand(() => import("./pages/home/page.tsx")),
  "/me": onDemand(() => import("./pages/me/page.tsx")),
  "/m/": MatchPage,
  "/p/": onDemand(() => import("./pages/challenge/page.tsx")),
  "/lobby": onDemand(() => import("./pages/lobby/page.tsx")),
  "/l/": onDemand(() => import("./pages/league/page.tsx")),
  "/organise": onDemand(() => import("./pages/league/new/page.tsx")),
} satisfies Record<PagePath, unknown>;

startSending();
effect(() => {
  const action = unclaimed.value?.command.action;
  if (action === "create" || action === "reset")
    notify(untracked(() => told(action === "create" ? "made" : "replaced")));
});

// Play needs no profile, so a failure here is left for the next page or match to mend.
effect(() => {
  if (toAdopt.value.length > 0)
    import("./profile/adopt.ts").then(({ adoptWaiting }) => adoptWaiting()).catch(() => {});
});
finishMerging().catch(() => {});
effect(() => {
  if (!profile.value && savedIds().length === 0) return;
  askToPersist();
  import("./profile/waiting.ts").then(({ keepCount }) => keepCount()).catch(() => {});
});

export function App(): ComponentChildren {
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src={`${BASE}/icon.svg`} alt="" width="30" height="30" />
          Turnlog
        </a>
        <nav class="row">
          <a class="button quiet" href="/lobby">
            {t("lobby")}
          </a>
          <LanguageSwitch />
          <a class="button quiet icon me" href="/me" title={t("me")}>
            <span class="visually-hidden">{t("me")}</span>
          </a>
        </nav>
      </header>
      <Page />
      <footer class="row center">
        <a href="/organise">{t("organise")}</a>
        <a href="/reference.html">{t("api")}</a>
      </footer>
      <Confirmation />
      {openDialogs.value === 0 && <Notice />}
    </>
  );
}

function Page(): ComponentChildren {
  const { path, followed } = place.value;
  const main = useRef<HTMLElement>(null);
  // As after a real page load, reading starts again from the top.
  useEffect(() => {
    if (!followed) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);
  const Content = PAGES[path] ?? PAGES[path.slice(0, 3)] ?? Missing;
  return (
    <main ref={main} tabIndex={-1}>
      {losses.value.filter(isLasting).map((loss) => (
        <LostMoves key={loss.command.key} loss={loss} />
      ))}
      <Content key={path} />
    </main>
  );
}
