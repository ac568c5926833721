import type { ComponentChildren } from "preact";
import { allSeats, NO_SEAT } from "../../../../../packages/match/index.ts";
import { nameOf } from "../../../describe/wording.ts";
import { titleOf } from "../../../games/words.ts";
import { start } from "../../../new-match/start.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { isOutOfHostsReach, resetSeat, resettableSeats } from "../../../play/resets.ts";
import { inviteAgain } from "../../../play/sequel.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink, watchLink } from "../../../saved/links.ts";
import { credentialsOf, secretsOf } from "../../../saved/matches.ts";
import { Action } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/confirm.tsx";
import { InviteBox } from "../../../ui/invite-box.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { notify } from "../../../ui/notice.tsx";
import PrivateLink from "./private-link.tsx";
import { useInvitations } from "./use-invitations.ts";

const t = wordsOf("matchLinks");

export default function Links({ table }: { table: Table }): ComponentChildren {
  const { id, match, seats } = table;
  const tokens = credentialsOf(id);
  const host = secretsOf(id).tokens[NO_SEAT];
  const barred =
    tokens[NO_SEAT] && !match.result && allSeats(match).some((seat) => isOutOfHostsReach(table, seat));
  const title = titleOf(match.type);
  const resettable = resettableSeats(table);
  const invitations = useInvitations(table);

  function hostsPowers(): unknown[] {
    if (match.result) return [t("hostDetail")];
    const names = resettable.filter((seat) => !tokens[seat]).map((seat) => nameOf(match, seat));
    const isDealt = match.phase === "playing";
    return [
      t("hostDetail"),
      names.length > 0 && t("hostReissues", { names }),
      !isDealt && t("hostCancels"),
      match.deadline && t("hostExtends"),
      table.game.info?.private && (isDealt || match.prepared.length > 0) && t("hostBarred"),
    ];
  }
  function resetButton(player: number): ComponentChildren {
    const own = tokens[player];
    const [action, detail] = own ? [t("replace"), t("replaceDetail")] : [t("reissue"), t("reissueDetail")];
    const named = own && seats.length === 1 ? action : `${action}: ${nameOf(match, player)}`;
    const label = player === NO_SEAT ? t("replaceHost") : named;
    async function reset(): Promise<void> {
      if (!(await confirm({ title: `${label}?`, detail, action }))) return;
      await resetSeat(table, player);
      notify(t("done"));
    }
    return (
      <Action key={player} run={reset}>
        {label}
      </Action>
    );
  }
  return (
    <div class="stack">
      {invitations.map((invitation) => (
        <InviteBox key={invitation.seat} match={match} {...invitation} />
      ))}
      <LinkBox kind="watch" label={t("watch")} link={watchLink(id)} text={title}>
        <p class="muted">{t("watchDetail")}</p>
      </LinkBox>
      {seats.length > 0 && <PrivateLink table={table} />}
      {Object.keys(tokens).length > 0 && (
        <details>
          <summary>{t("trouble")}</summary>
          <div class="stack">
            {resettable.map(resetButton)}
            {barred && <p class="muted">{t("theirs")}</p>}
            {barred && table.game.board.optionsAt && match.phase === "playing" && (
              <>
                <p class="muted">{t("anewDetail")}</p>
                <Action run={() => start(inviteAgain(table))}>{t("anew")}</Action>
              </>
            )}
            {host && (
              <LinkBox kind="private" label={t("host")} link={privateLink(id, [NO_SEAT])} text={title}>
                <p class="muted">{hostsPowers().filter(Boolean).join(" ")}</p>
              </LinkBox>
            )}
          </div>
        </details>
      )}
    </div>
  );
}
