import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Entrant, entrantName } from "../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../packages/match/systems/index.ts";
import { hasCode, isRefusal } from "../../platform/api.ts";
import { BASE } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { place } from "../../platform/router.ts";
import { chosenName, playerName } from "../../saved/name.ts";
import { profile } from "../../saved/profile.ts";
import { Action, Form } from "../../ui/action.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";
import { isFieldOpen } from "./host/field.ts";
import { namesakesOf } from "./namesakes.ts";
import { TeamField } from "./team-field.tsx";

const t = wordsOf("leagueEntrance");

const EndedNote = onDemand(() => import("../me/ended-note.tsx"));

/** Whom an invitation is for (null for anyone), or why it can't be used. */
async function check(id: string, invite: string, signal: AbortSignal): Promise<number | null | string> {
  try {
    return await leagueClient(id).checkInvitation(invite, { signal });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return hasCode(error, "wrong-phase")
      ? t("closed")
      : (await import("./refusals.ts")).explainInLeague(error);
  }
}

/** Showing it claims nothing, since mail scanners open links and run their scripts. Only the button enters. */
export default function Entrance({
  league,
  mine,
  change,
  invite,
}: Followed & { invite: string }): ComponentChildren {
  const { id, phase, entrants, system } = league;
  const [team, tries] = [useSignal(""), useSignal(0)];
  /** Who a user of the sign-up link says that they are, and whom they are being asked about. */
  const [claimed, alike] = [useSignal(0), useSignal<Entrant[]>([])];
  const section = useRef<HTMLElement>(null);
  const { value: offer, error } = useLoaded((signal) => check(id, invite, signal), [phase, tries.value]);
  const forAnother = typeof offer === "number" && offer !== mine;
  // Until it is used here it stays in the address bar, so that a reload can offer it again or say again why not.
  useEffect(() => {
    if (!mine || offer === undefined || forAnother)
      return section.current?.scrollIntoView({ block: "nearest" });
    history.replaceState(null, "", `${BASE}/l/${id}`);
    place.value = { ...place.value };
  }, [mine, offer]);

  if (offer === undefined) return <Pending error={error} />;
  if (mine) return forAnother && <p class="note">{t("another", { name: entrantName(league, offer) })}</p>;
  if (typeof offer === "string")
    return (
      <p class="note">
        {offer} {offer === t("closed") && isFieldOpen(league) && t("ask")}
      </p>
    );
  if (profile.value?.ended) return <EndedNote />;

  const awaited = offer ? [] : entrants.filter(({ joined, withdrawn }) => !joined && !withdrawn);
  const named = offer ? entrants[offer - 1] : awaited.find(({ entrant }) => entrant === claimed.value);
  const asksTeam = !named && (SYSTEMS[system].needsTeams || entrants.some((one) => one.team));
  async function enter(as = named): Promise<void> {
    alike.value = [];
    chosenName.value ??= as?.name ?? null;
    const body = as
      ? { invite, entrant: as.entrant }
      : { invite, name: playerName(), team: team.value.trim() || undefined };
    const { asProfile } = await import("../../profile/key.ts");
    if (!(await change(() => asProfile(({ key }) => leagueClient(id, key).join(body))))) tries.value++;
  }
  async function submit(): Promise<void> {
    alike.value = named ? [] : namesakesOf(playerName(), entrants);
    if (alike.value.length === 0) await enter();
  }
  return (
    <section ref={section} class="sheet stack league-entrance">
      <h2>{t("invited")}</h2>
      {alike.value.length > 0 && (
        <Namesakes
          alike={alike.value}
          enter={enter}
          onClose={() => {
            alike.value = [];
          }}
        />
      )}
      <Form run={submit}>
        {awaited.length > 0 && (
          <label class="field">
            <span>{t("oneOfThese")}</span>
            <select
              value={named?.entrant ?? 0}
              onChange={({ currentTarget }) => {
                claimed.value = Number(currentTarget.value);
              }}
            >
              <option value={0}>{t("choose")}</option>
              {awaited.map((one) => (
                <option key={one.entrant} value={one.entrant}>
                  {labelOf(one)}
                </option>
              ))}
            </select>
          </label>
        )}
        {named ? (
          <p>
            {t("as")} <b class="hand">{named.name}</b> <span class="muted">{named.team}</span>
          </p>
        ) : (
          <NameField />
        )}
        {asksTeam && <TeamField league={league} label={t("team")} team={team} />}
        <p class="muted">
          {named?.joined ? t("takeOver") : t("how")} {t("organiser")}
        </p>
        <button type="submit" class="primary large">
          {t("enter")}
        </button>
      </Form>
    </section>
  );
}

function labelOf({ name, team }: Entrant): string {
  return team ? `${name} (${team})` : name;
}

interface NamesakesProps {
  alike: Entrant[];
  enter(as?: Entrant): Promise<void>;
  onClose(): void;
}

/** A place that someone holds can't be had by the sign-up link. */
function Namesakes({ alike, enter, onClose }: NamesakesProps): ComponentChildren {
  return (
    <Dialog title={t("oneOfThese")} onClose={onClose}>
      <div class="stack">
        {alike.map((one) =>
          one.joined ? (
            <p key={one.entrant} class="note">
              {t("inAlready", { name: labelOf(one) })}
            </p>
          ) : (
            <Action key={one.entrant} class="primary" run={() => enter(one)}>
              {t("iAm", { name: labelOf(one) })}
            </Action>
          ),
        )}
        <Action run={() => enter()}>{t("someoneElse")}</Action>
      </div>
    </Dialog>
  );
}
