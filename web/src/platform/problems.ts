import { TurnlogError } from "../../../packages/client/error.ts";
import { translated } from "./i18n.ts";

const t = translated({
  en: {
    unreachable: "Can't reach the server. Check your connection.",
    unknown: "Something went wrong. Try again.",
  },
  ru: { unreachable: "Сервер недоступен. Проверьте связь.", unknown: "Что-то пошло не так. Повторите." },
});

/** What went wrong, in the reader's language. The words for a server's refusals are fetched when there is one. */
export async function explain(error: unknown): Promise<string> {
  if (!(error instanceof TurnlogError)) return t.unknown;
  // A game's fault names its method, which its author needs to see.
  if (error.code === "internal-error") return /has a bug/.test(error.message) ? error.message : t.unknown;
  if (error.code === "unreachable") return t.unreachable;
  const wording = await import("./refusals.ts").catch(() => null);
  return wording?.describeRefusal(error) ?? error.message;
}
