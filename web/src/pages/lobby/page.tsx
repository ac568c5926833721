import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Lobby } from "../../../../packages/client/types.ts";
import { useOffers } from "../../new-match/offers.ts";
import { QuickStart } from "../../new-match/quick-start.tsx";
import { withCreateKey } from "../../new-match/with-create-key.ts";
import { client, hasCode } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { readList } from "../../profile/list.ts";
import { liveKey } from "../../saved/profile.ts";
import { Action } from "../../ui/action.tsx";
import { type Loaded, Pending, useLoaded } from "../../ui/loading.tsx";
import { useRepeated } from "../../ui/repeat.ts";
import { useTitle } from "../../ui/title.ts";
import { LobbyRow } from "./row.tsx";

const t = wordsOf("lobby");

const REFRESH_MS = 10_000;

export default function LobbyPage(): ComponentChildren {
  const loaded = useSignal<Loaded<Lobby>>({});
  const pages = useSignal(1);
  const offers = useOffers().offers.filter(({ players }) => players.max > 1);
  useTitle(t("title"));

  async function refresh(signal?: AbortSignal): Promise<void> {
    try {
      let lobby = await client.lobby({ signal });
      for (let page = 1; page < pages.value && lobby.cursor; page++) {
        const next = await client.lobby({ signal, cursor: lobby.cursor });
        lobby = { ...next, matches: [...lobby.matches, ...next.matches] };
      }
      loaded.value = { value: lobby };
    } catch (error) {
      loaded.value = { error };
    }
  }
  useRepeated(REFRESH_MS, refresh);

  const { value: lobby, error } = loaded.value;
  // Only the profile's list says which of them it has joined on another device.
  const seating = lobby?.matches.map(({ id, vacant }) => [id, vacant]).join();
  useLoaded(async (signal) => seating && liveKey() && readList({ signal }), [seating]);
  const locked = hasCode(error, "create-key-required");
  async function unlock(): Promise<void> {
    loaded.value = { value: await withCreateKey(() => client.lobby()) };
  }
  return (
    <div class="narrow stack">
      <h1>{t("title")}</h1>
      <p>{t("lead")}</p>
      <section class="sheet">
        {locked && (
          <div class="stack">
            <p>{t("locked")}</p>
            <Action class="primary" run={unlock}>
              {t("unlock")}
            </Action>
          </div>
        )}
        {!lobby && !locked && <Pending error={error} />}
        {lobby?.matches.length === 0 && <p class="muted">{t("empty")}</p>}
        <ul class="ruled">
          {lobby?.matches.map((match) => (
            <LobbyRow key={match.id} match={match} />
          ))}
        </ul>
        {lobby?.cursor && <Action run={() => pages.value++ && refresh()}>{t("more")}</Action>}
      </section>
      <section class="sheet stack">
        <h2>{t("open")}</h2>
        <div class="row fill">
          {offers.map((offer) => (
            <QuickStart key={offer.type} offer={offer} opponent="anyone">
              {offer.title}
            </QuickStart>
          ))}
        </div>
      </section>
    </div>
  );
}
