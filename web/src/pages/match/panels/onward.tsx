import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { wordsOf } from "../../../platform/i18n.ts";
import { navigate } from "../../../platform/router.ts";
import { plannerAt } from "../../../play/plans.ts";
import type { Table } from "../../../play/table.ts";
import { recount, waiting } from "../../../profile/waiting.ts";
import { Action } from "../../../ui/action.tsx";
import { useWhileShown } from "../../../ui/repeat.ts";
import { analyse } from "../analyse.ts";
import { isPlainKey } from "../step-keys.ts";

const t = wordsOf("matchOnward");
const planning = wordsOf("matchPlan");

/** In quick play the list isn't read again after every move. */
const FRESH_MS = 20_000;
/** On a shorter clock, the other seat's move comes before a plan could be made. */
const SHORTEST_PLANNED_SECONDS = 3_600;

const countedAt = new WeakMap<Table, number>();

/** What a player does once they have moved: plan a reply, and go on to the match that is most urgent. */
export default function Onward({ table }: { table: Table }): ComponentChildren {
  const others = waiting().filter(({ id }) => id !== table.id);
  const address = others[0] && `/m/${others[0].id}`;
  useWhileShown((signal) => {
    if (Math.abs(Date.now() - (countedAt.get(table) ?? 0)) < FRESH_MS) return;
    return recount(signal).then(() => {
      if (!signal.aborted) countedAt.set(table, Date.now());
    });
  }, []);
  useLayoutEffect(() => {
    // By its place, so that it works in any layout.
    const press = (event: KeyboardEvent): void => {
      if (address && event.code === "KeyN" && !event.repeat && !event.defaultPrevented && isPlainKey(event))
        navigate(address);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [address]);

  const isSlow = (table.match.clock?.secondsPerMove ?? Number.POSITIVE_INFINITY) >= SHORTEST_PLANNED_SECONDS;
  const plans = isSlow && plannerAt(table);
  if (!plans && !address) return null;
  return (
    <div class={address ? "row fill dock onward" : "row fill onward"}>
      {plans && <Action run={() => analyse(table)}>{planning("open")}</Action>}
      {address && (
        <a class="button primary" href={address} aria-keyshortcuts="N">
          {t("next")} <small>{t("count", { count: others.length })}</small> <kbd>N</kbd>
        </a>
      )}
    </div>
  );
}
