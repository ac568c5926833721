import { TurnlogError } from "../../../../packages/client/error.ts";
import { translated } from "../../platform/i18n.ts";
import { explain } from "../../platform/problems.ts";

const t = translated({
  en: {
    "not-found": "This league is no longer on this server.",
    "token-invalid": "This browser's link or profile key no longer works.",
    "invite-invalid": "This invitation was replaced or withdrawn. Ask the organiser for a new link.",
    "seat-taken": "This invitation has been used. If that wasn't you, ask the organiser for a new link.",
    "wrong-phase": "The league has moved on, and that can't be done now.",
    "limit-reached": "The league has no room for more.",
    "not-allowed": "Only the organiser or that entrant can do this.",
  },
  ru: {
    "not-found": "Этого турнира больше нет на сервере.",
    "token-invalid": "Ссылка или ключ профиля в этом браузере больше не работает.",
    "invite-invalid": "Это приглашение заменено или отозвано. Попросите у организатора новую ссылку.",
    "seat-taken": "Это приглашение уже использовано. Если не вами, попросите у организатора новую ссылку.",
    "wrong-phase": "Турнир уже на другом этапе, и сейчас так нельзя.",
    "limit-reached": "В турнире больше нет места.",
    "not-allowed": "Это может только организатор или сам участник.",
  },
});

/** The site's usual words for these refusals speak of a match. */
export async function explainInLeague(error: unknown): Promise<string> {
  return (error instanceof TurnlogError && t[error.code as keyof typeof t]) || explain(error);
}
