import type { Core } from "../../core/index.ts";
import { tidyProfile } from "../../profiles/index.ts";
import type { Notify } from "../notifications/notify.ts";
import { feedsOfProfile } from "../notifications/profile/own-feeds.ts";
import { containing, type Look } from "./look.ts";

/** Finishes a reset or a deletion, and tells the profile's subscriptions what belongs to no match. */
export function profileLook(core: Core, notify: Notify): Look {
  const contain = containing(core);
  return async (id) => {
    await tidyProfile(core, id).catch(contain);
    return async (hasTime) => {
      await notify(feedsOfProfile(core, id), hasTime, contain);
      return [];
    };
  };
}
