import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type LeagueLink, parseLeagueLink } from "../../../../packages/match/index.ts";
import { hasCode } from "../../platform/api.ts";
import { BASE } from "../../platform/base.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { place } from "../../platform/router.ts";
import { profile } from "../../saved/profile.ts";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";
import { leagueClient } from "./client.ts";
import { type Followed, useLeague } from "./follow.ts";
import { Heading } from "./heading.tsx";
import { hosted, hostIsDurable, keepHost } from "./saved.ts";
import "./league.css";

const t = wordsOf("league");

const Missing = onDemand(() => import("../missing.tsx"));
const Entrance = onDemand(() => import("./entrance.tsx"));
const EndedNote = onDemand(() => import("../me/ended-note.tsx"));
const Yours = onDemand(() => import("./yours.tsx"));
const Entrants = onDemand(() => import("./entrants.tsx"));
const Tables = onDemand(() => import("./tables.tsx"));
const Preparing = onDemand(() => import("./host/preparing.tsx"));

export default function LeaguePage(): ComponentChildren {
  // Another link to the same league differs only in its fragment.
  const link = useMemo(() => parseLeagueLink(location.href), [place.value]);
  return link ? <Following key={link.id} link={link} /> : <Missing />;
}

function Following({ link }: { link: LeagueLink }): ComponentChildren {
  const { followed, error } = useLeague(link.id);
  if (hasCode(error, "not-found")) return <Missing />;
  if (!followed) return <Pending error={error} />;
  const { league, mine, host } = followed;
  return (
    <div class="league stack">
      <Heading {...followed} />
      {error && <p class="note stale">{t("stale")}</p>}
      <HostLink {...followed} link={link} />
      {link.invite && <Entrance key={link.invite} {...followed} invite={link.invite} />}
      {profile.value?.ended && !link.invite && league.phase !== "finished" && <EndedNote />}
      {mine && <Yours {...followed} mine={mine} />}
      {league.round > 0 || league.phase === "playing" ? (
        <Tables {...followed} />
      ) : host && !league.cancelled ? (
        <Preparing {...followed} host={host} />
      ) : (
        <Entrants {...followed} />
      )}
    </div>
  );
}

/** Keeps the token of a host link, once the server has accepted it, and takes it out of the address bar. */
function HostLink({ league, link }: Followed & { link: LeagueLink }): ComponentChildren {
  const held = hosted(league.id)?.host;
  const { error } = useLoaded(
    async (signal) => {
      if (!link.host) return;
      await leagueClient(league.id, link.host).invitations({ signal });
      if (link.host !== held) keepHost(league, link.host, true);
    },
    [link],
  );
  useEffect(() => {
    if (!held || link.invite) return;
    // Where nothing can be stored, the address bar is the only place that survives a reload.
    history.replaceState(
      null,
      "",
      `${BASE}/l/${league.id}${hostIsDurable(league.id) ? "" : `#host=${held}`}`,
    );
  }, [held, link]);
  if (!error) return null;
  return hasCode(error, "token-invalid") ? (
    <p class="note" role="alert">
      {t("notHost")}
    </p>
  ) : (
    <Pending error={error} />
  );
}
