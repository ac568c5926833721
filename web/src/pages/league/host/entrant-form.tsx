import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { mayHoldAddress, partAddress } from "../../../../../packages/client/names/cells.ts";
import { type Entrant, type League, LIMITS } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Form } from "../../../ui/action.tsx";
import { notify } from "../../../ui/notice.tsx";
import { keepAddresses } from "../saved.ts";
import { TeamField } from "../team-field.tsx";

const t = wordsOf("leagueHostEntrantForm");

interface EntrantFormProps {
  league: League;
  /** Left out for a new one. */
  entrant?: Entrant;
  /** Gives the entrant's number, or undefined if it was refused. */
  save(named: { name: string; team?: string }): Promise<number | undefined>;
}

/** A mail address that is pasted with the name stays in this browser. */
export function EntrantForm({ league, entrant, save }: EntrantFormProps): ComponentChildren {
  const [name, team] = [useSignal(entrant?.name ?? ""), useSignal(entrant?.team ?? "")];
  const asksTeam = !entrant || league.phase === "entering";
  async function submit(): Promise<void> {
    const { text, address } = partAddress(name.value.trim());
    if (
      !text ||
      [text, partAddress(team.value).text].some(mayHoldAddress) ||
      [...text].length > LIMITS.nameLength
    )
      return notify(t("notAName", { most: LIMITS.nameLength }));
    const number = await save({ name: text, ...(asksTeam && { team: partAddress(team.value).text }) });
    if (number && address) keepAddresses(league.id, { [number]: address });
  }
  return (
    <Form run={submit}>
      <label class="field">
        <span>{t("name")}</span>
        <input
          required
          value={name.value}
          onInput={({ currentTarget }) => {
            name.value = currentTarget.value;
          }}
        />
      </label>
      {asksTeam && <TeamField league={league} label={t("team")} team={team} />}
      <button type="submit" class={entrant ? "" : "primary"}>
        {t(entrant ? "save" : "add")}
      </button>
    </Form>
  );
}
