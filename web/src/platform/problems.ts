import { TurnlogError } from "../../../packages/client/error.ts";
import { profile } from "../saved/profile.ts";
import { isGameFault } from "./api.ts";
import { reader, wordsOf } from "./i18n.ts";
import { formatDuration } from "./time.ts";

const t = wordsOf("problems");
const refusals = wordsOf("refusals");

/** A shorter wait has been sat out already, by trying again. */
const SOON_MS = 6_000;

/** What went wrong, in the reader's language. */
export function explain(error: unknown): string {
  if (!(error instanceof TurnlogError)) return t("unknown");
  const { code, message } = error;
  if (code === "internal-error") return isGameFault(error) ? message : t("unknown");
  if (code === "unreachable") return t("unreachable");
  const { retryAfterMs = 0, errors } = error;
  if (code === "rate-limited" && retryAfterMs > SOON_MS) {
    const unit = retryAfterMs > 60_000 ? 60 : 1;
    return t("later", { time: formatDuration(Math.ceil(retryAfterMs / 1000 / unit) * unit) });
  }
  const field = errors[0]?.path;
  if (field === "email" || field === "url") return t(field);
  const text = refusals(code === "token-invalid" && profile.value?.ended ? "key" : code);
  // A later server has added the code.
  if (text === code) return message;
  // The server's own words are English. Where only they name the field at fault, they beat saying nothing.
  const detailed = code === "invalid-request" || (reader.language === "en" && /^(illegal|limit)-/.test(code));
  return detailed ? `${text} ${message}` : text;
}
