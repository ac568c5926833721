import { hasCode } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { explain } from "../../platform/problems.ts";

const t = wordsOf("leagueRefusals");

const OF_A_LEAGUE = [
  "not-found",
  "token-invalid",
  "invite-invalid",
  "seat-taken",
  "wrong-phase",
  "limit-reached",
  "not-allowed",
] as const;

/** What a refusal means for one command, where that is more than the usual words say. */
export type Reasons = Partial<Record<(typeof OF_A_LEAGUE)[number], string>>;

/** The site's usual words for these refusals speak of a match. */
export function explainInLeague(error: unknown, why: Reasons = {}): string {
  const code = OF_A_LEAGUE.find((refusal) => hasCode(error, refusal));
  return code ? (why[code] ?? t(code)) : explain(error);
}
