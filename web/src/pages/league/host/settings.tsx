import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { League, LeagueChanges } from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { withCreateKey } from "../../../new-match/with-create-key.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { navigate } from "../../../platform/router.ts";
import { Action, Form } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { notify } from "../../../ui/notice.tsx";
import { leagueClient } from "../client.ts";
import { type DraftTerms, termsIn } from "../new/draft.ts";
import { SignUpField, TitleField, useOffersForTwo } from "../new/fields.tsx";
import { obstacleTo } from "../new/obstacle.ts";
import { Terms } from "../new/terms.tsx";
import { hosted, keepHost } from "../saved.ts";
import type { Hosting } from "./invitations.ts";
import { hostToken } from "./token.ts";

const t = wordsOf("leagueHostSettings");

function draftOf({ title, signUp, type, options, system, legs, atOnce, clock }: League): DraftTerms {
  const { secondsPerMove, secondsInReserve = 0, daysOff = [] } = clock;
  return {
    title,
    signUp,
    type,
    options,
    system,
    legs,
    atOnce,
    rounds: 0,
    secondsPerMove,
    secondsInReserve,
    daysOff,
  };
}

/** Only what was touched is sent, so that nothing which the form can't show is lost. */
function changesIn(draft: DraftTerms, touched: Partial<DraftTerms>): LeagueChanges {
  const { secondsPerMove, secondsInReserve, daysOff } = touched;
  const { clock, ...terms } = termsIn(draft);
  return {
    ...Object.fromEntries(Object.entries(terms).filter(([term]) => term in touched)),
    ...("rounds" in touched && SYSTEMS[draft.system].takes.includes("rounds") && { rounds: draft.rounds }),
    ...((secondsPerMove ?? secondsInReserve ?? daysOff) !== undefined && { clock }),
  };
}

/** Changes a league's terms, or with `forNext` chooses those of its next season. */
export default function Settings({
  league,
  host,
  change,
  forNext,
  onClose,
}: Hosting & { forNext: boolean; onClose(): void }): ComponentChildren {
  const touched = useSignal<Partial<DraftTerms>>({});
  const { offers } = useOffersForTwo();
  const staying = league.entrants.filter(({ withdrawn, joined }) => !withdrawn && (joined || !forNext));
  const isUsual = league.rounds === SYSTEMS[league.system].size({}, staying).rounds;
  const rounds = isUsual || !SYSTEMS[league.system].takes.includes("rounds") ? 0 : league.rounds;
  const draft = { ...draftOf(league), rounds, ...touched.value };
  const offer = offers.find(({ type }) => type === draft.type);
  const isOpen = forNext || league.phase === "entering";
  function touch(changes: Partial<DraftTerms>): void {
    touched.value = { ...touched.value, ...(changes.type && { options: {} }), ...changes };
  }
  async function save(): Promise<void> {
    const changes = changesIn(draft, forNext ? { rounds, ...touched.value } : touched.value);
    const isReshaped = ["system", "legs", "rounds"].some((term) => term in touched.value);
    const obstacle = isReshaped && obstacleTo(termsIn(draft), staying);
    if (obstacle) return notify(obstacle);
    if (await change(() => (forNext ? makeNext(changes) : host.amend(changes)))) onClose();
  }
  async function makeNext(changes: LeagueChanges): Promise<void> {
    const made = await withCreateKey(() => leagueClient(league.id, hostToken(league)).next(changes));
    // A repeat gives the first host token, which may have been replaced here since.
    if (!hosted(made.league.id)) keepHost(made.league, made.host);
    navigate(`/l/${made.league.id}`);
  }
  async function cancel(): Promise<void> {
    if (!(await confirm({ title: `${t("cancel")}?`, detail: t("cancelDetail"), action: t("cancel") })))
      return;
    if (await change(() => host.cancel())) onClose();
  }
  return (
    <Dialog title={t(forNext ? "next" : "title")} onClose={onClose}>
      <Form class="stack league-settings" run={save}>
        {forNext && <p>{t("carried", { count: staying.length })}</p>}
        <TitleField draft={draft} change={touch} />
        {isOpen && <SignUpField draft={draft} change={touch} />}
        {isOpen && offer && (
          <Terms
            offers={offers}
            offer={offer}
            draft={{ ...draft, options: { ...offer.translation.defaults, ...draft.options } }}
            change={touch}
          />
        )}
        {!isOpen && <p class="muted">{t("fixed")}</p>}
        <button type="submit" class="primary">
          {t(forNext ? "make" : "save")}
        </button>
      </Form>
      {!forNext && league.phase !== "finished" && (
        <Action class="quiet icon flag" run={cancel}>
          {t("cancel")}
        </Action>
      )}
    </Dialog>
  );
}
