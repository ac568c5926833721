import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { entrantName } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand, Pending } from "../../../ui/loading.tsx";
import { copyAndTell } from "../copy.ts";
import { type Hosting, invitationLink, useInvitations } from "./invitations.ts";
import { RosterOf } from "./roster.tsx";

const t = wordsOf("leagueHostPreparing");

const SignUp = onDemand(() => import("./sign-up.tsx"), true);
const PlayToo = onDemand(() => import("./play-too.tsx"), true);
const Start = onDemand(() => import("./start.tsx"), true);

/** The host's page before the start. */
export default function Preparing(hosting: Hosting): ComponentChildren {
  const { league, mine } = hosting;
  const { issued, error } = useInvitations(hosting);
  const dialog = useSignal<"sign-up" | "play" | "start" | null>(null);
  const show = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  const { entrants = [], signUp } = issued ?? {};
  const lines = entrants.map(
    ({ entrant, invite }) => `${entrantName(league, entrant)}: ${invitationLink(league, invite)}`,
  );
  const download = async (): Promise<void> =>
    (await import("./download.ts")).downloadInvitations(league, entrants);
  return (
    <div class="league-preparing">
      <div class="stack">
        <section class="sheet stack">
          <h2>{t("invite")}</h2>
          {!issued && <Pending error={error} />}
          {entrants.length > 0 && (
            <>
              <p>{t("personal")}</p>
              <div class="row fill">
                <Action class="primary" run={() => copyAndTell(lines.join("\n"))}>
                  {t("copy")}
                </Action>
                <Action run={download}>{t("download")}</Action>
              </div>
            </>
          )}
          {signUp && (
            <>
              <p>{t("anyone")}</p>
              <Action class={entrants.length ? "icon invite" : "primary icon invite"} run={show("sign-up")}>
                {t("signUp")}
              </Action>
            </>
          )}
          {issued && !signUp && entrants.length === 0 && <p>{t(league.previous ? "carried" : "used")}</p>}
          {!mine && (signUp || entrants.length > 0) && (
            <Action class="quiet" run={show("play")}>
              {t("play")}
            </Action>
          )}
        </section>
        <section class="sheet stack">
          <h2>{t("start")}</h2>
          <p>{t("next")}</p>
          <Action class="large" run={show("start")}>
            {t("go")}
          </Action>
        </section>
      </div>
      <RosterOf {...hosting} issued={issued} />
      {dialog.value === "sign-up" && signUp && (
        <SignUp league={league} link={invitationLink(league, signUp.invite)} onClose={show(null)} />
      )}
      {dialog.value === "play" && issued && <PlayToo league={league} issued={issued} onClose={show(null)} />}
      {dialog.value === "start" && <Start {...hosting} onClose={show(null)} />}
    </div>
  );
}
