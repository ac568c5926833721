import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { entrantName, LIMITS } from "../../../../packages/match/index.ts";
import { hasCode, isRefusal } from "../../platform/api.ts";
import { BASE } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { place } from "../../platform/router.ts";
import { chosenName, playerName } from "../../saved/name.ts";
import { profile } from "../../saved/profile.ts";
import { Form } from "../../ui/action.tsx";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { leagueClient } from "./client.ts";
import type { Followed } from "./follow.ts";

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
  const [team, tries, teamsId] = [useSignal(""), useSignal(0), useId()];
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
  if (typeof offer === "string") return <p class="note">{offer}</p>;
  if (profile.value?.ended) return <EndedNote />;

  const named = offer ? entrants[offer - 1] : undefined;
  const teams = [...new Set(entrants.flatMap((one) => one.team ?? []))];
  const asksTeam = !named && (system === "teams" || teams.length > 0);
  async function enter(): Promise<void> {
    chosenName.value ??= named?.name ?? null;
    const body = { invite, name: named ? undefined : playerName(), team: team.value.trim() || undefined };
    const { asProfile } = await import("../../profile/key.ts");
    if (!(await change(() => asProfile(({ key }) => leagueClient(id, key).join(body))))) tries.value++;
  }
  return (
    <section ref={section} class="sheet stack league-entrance">
      <h2>{t("invited")}</h2>
      <Form run={enter}>
        {named ? (
          <p>
            {t("as")} <b class="hand">{named.name}</b> <span class="muted">{named.team}</span>
          </p>
        ) : (
          <NameField />
        )}
        {asksTeam && (
          <label class="field">
            <span>{t("team")}</span>
            <input
              required={system === "teams"}
              list={teamsId}
              maxLength={LIMITS.nameLength}
              value={team.value}
              onInput={({ currentTarget }) => {
                team.value = currentTarget.value;
              }}
            />
            <datalist id={teamsId}>
              {teams.map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
          </label>
        )}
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
