import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Entrant, entrantName, type Invitations } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Action } from "../../../ui/action.tsx";
import { onDemand } from "../../../ui/loading.tsx";
import { copyAndTell } from "../copy.ts";
import Entrants from "../entrants.tsx";
import { isFieldOpen } from "./field.ts";
import { type Hosting, invitationLink, useInvitations } from "./invitations.ts";

const t = wordsOf("leagueHostRoster");

const Add = onDemand(() => import("./add.tsx"), true);
const Manage = onDemand(() => import("./manage.tsx"), true);

export default function Roster(hosting: Hosting): ComponentChildren {
  return <RosterOf {...hosting} issued={useInvitations(hosting).issued} />;
}

/** The entrants, with what the host can do about each. */
export function RosterOf({
  issued,
  ...hosting
}: Hosting & { issued: Invitations | undefined }): ComponentChildren {
  const { league } = hosting;
  const chosen = useSignal<number | "new">(0);
  const choose = (entrant: number | "new") => (): void => {
    chosen.value = entrant;
  };
  function linkFor(entrant: number): string | undefined {
    const invite = issued?.entrants.find((one) => one.entrant === entrant)?.invite;
    return invite && invitationLink(league, invite);
  }
  function tools({ entrant }: Entrant): ComponentChildren {
    const [name, link] = [entrantName(league, entrant), linkFor(entrant)];
    return (
      <div class="entrant-tools">
        {link && (
          <Action class="quiet icon links" label={`${t("copy")}: ${name}`} run={() => copyAndTell(link)} />
        )}
        <Action class="quiet icon options" label={`${t("manage")}: ${name}`} run={choose(entrant)} />
      </div>
    );
  }
  const managed = league.entrants.find(({ entrant }) => entrant === chosen.value);
  return (
    <>
      <Entrants {...hosting} tools={tools}>
        {isFieldOpen(league) && (
          <Action class="quiet icon invite" run={choose("new")}>
            {t("add")}
          </Action>
        )}
      </Entrants>
      {chosen.value === "new" && (
        <Add {...hosting} onAdded={(added) => choose(added)()} onClose={choose(0)} />
      )}
      {managed && (
        <Manage {...hosting} entrant={managed} link={linkFor(managed.entrant)} onClose={choose(0)} />
      )}
    </>
  );
}
