import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { NewSubscription } from "../../../../../packages/client/types.ts";
import { Choice } from "../../../../../packages/games/kit/choice.tsx";
import { NO_SEAT } from "../../../../../packages/match/index.ts";
import { NotifyPanel } from "../../../notify/panel.tsx";
import { profileSubscriber, type Subscriber } from "../../../notify/subscriber.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { addSubscription, listSubscriptions, removeSubscription } from "../../../play/subscriptions.ts";
import type { Table } from "../../../play/table.ts";
import { privateLink } from "../../../saved/links.ts";
import { boundSeats, credentialsOf } from "../../../saved/matches.ts";
import { liveKey } from "../../../saved/profile.ts";
import { ProfileLink } from "../../../ui/profile-link.tsx";
import PrivateLink from "./private-link.tsx";

const t = wordsOf("matchNotifications");

function seatSubscriber(id: string, seat: number): Subscriber {
  return {
    list: (signal) => listSubscriptions(id, seat, signal),
    add: (target) => addSubscription(id, seat, target as NewSubscription),
    remove: (subscription) => removeSubscription(id, seat, subscription),
    holder: { match: id, token: credentialsOf(id)[seat] ?? "" },
    link: privateLink(id),
  };
}

export default function Notifications({ table }: { table: Table }): ComponentChildren {
  const [seat = NO_SEAT] = table.seats;
  const scope = useSignal<"all" | "one">("all");
  // A profile is told of the matches that it plays, not of those that it only hosts.
  const key = seat !== NO_SEAT && boundSeats(table.id).includes(seat) && liveKey();
  return (
    <div class="stack">
      <p>{seat === NO_SEAT ? t("host") : t("seat")}</p>
      {key && (
        <Choice<"all" | "one">
          legend={t("about")}
          options={[
            ["all", t("all")],
            ["one", t("one")],
          ]}
          value={scope.value}
          onChange={(chosen) => {
            scope.value = chosen;
          }}
        />
      )}
      {key && scope.value === "all" ? (
        <NotifyPanel key="all" subscriber={profileSubscriber(key)} plays>
          <ProfileLink />
        </NotifyPanel>
      ) : (
        <NotifyPanel key="one" subscriber={seatSubscriber(table.id, seat)} plays={seat !== NO_SEAT}>
          <PrivateLink table={table} />
        </NotifyPanel>
      )}
    </div>
  );
}
