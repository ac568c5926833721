import type { ErrorCode, TurnlogError } from "../../../packages/client/error.ts";
import { profile } from "../saved/profile.ts";
import { language, translated } from "./i18n.ts";

type Refused = Exclude<ErrorCode, "unreachable" | "internal-error">;

const t = translated<Record<Refused | "key", string>>({
  en: {
    "unexpected-answer": "Can't reach the server: something else answered.",
    "store-unavailable": "The server is busy. Try again soon.",
    "rate-limited": "Too many requests. Try again soon.",
    "record-damaged": "This match's log is damaged.",
    "format-unsupported": "This match needs a newer server.",
    "game-unavailable": "This server doesn't have the rules that this match was played by.",
    "invalid-link": "That isn't a link to a match or a profile.",
    "invalid-request": "The server didn't accept that.",
    "too-large": "That is too long.",
    "encoding-unsupported": "The server couldn't read that.",
    "not-found": "There is no such match here. Check that the link is whole.",
    "token-required": "Only a player can do that.",
    "token-invalid": "This private link no longer works. Use the newer one, or your profile's.",
    key: "Your profile's key was replaced or deleted. Open its new link, or start a new profile.",
    "invite-invalid": "This invitation doesn't work. Ask for a new one.",
    "seat-taken": "That seat is already taken.",
    "not-allowed": "That isn't allowed in this match.",
    "create-key-required": "That needs this server's key.",
    "not-your-turn": "It isn't your turn.",
    "wrong-phase": "That can't be done at this stage of the match.",
    stale: "The position had already changed.",
    "ahead-of-log": "The match has changed. Reload the page.",
    "key-reused": "That clashed with another request. Try again.",
    "limit-reached": "This match has reached its limit for that.",
    "illegal-move": "The rules don't allow that move.",
    "illegal-setup": "The rules don't allow that placement.",
  },
  ru: {
    "unexpected-answer": "Сервер недоступен: ответил кто-то другой.",
    "store-unavailable": "Сервер занят. Повторите позже.",
    "rate-limited": "Слишком много запросов. Повторите позже.",
    "record-damaged": "Журнал этой партии повреждён.",
    "format-unsupported": "Этой партии нужен сервер новее.",
    "game-unavailable": "На сервере нет правил, по которым шла эта партия.",
    "invalid-link": "Это не ссылка на партию или профиль.",
    "invalid-request": "Сервер не принял запрос.",
    "too-large": "Слишком длинно.",
    "encoding-unsupported": "Сервер не смог это прочитать.",
    "not-found": "Такой партии здесь нет. Проверьте, вся ли ссылка скопирована.",
    "token-required": "Это может только игрок.",
    "token-invalid": "Эта личная ссылка больше не работает. Откройте новую или ссылку профиля.",
    key: "Ключ вашего профиля заменён или удалён. Откройте новую ссылку или заведите новый профиль.",
    "invite-invalid": "Это приглашение не работает. Попросите новое.",
    "seat-taken": "Это место уже занято.",
    "not-allowed": "В этой партии так нельзя.",
    "create-key-required": "Для этого нужен ключ сервера.",
    "not-your-turn": "Сейчас не ваш ход.",
    "wrong-phase": "На этом этапе партии так нельзя.",
    stale: "Позиция уже изменилась.",
    "ahead-of-log": "Партия изменилась. Обновите страницу.",
    "key-reused": "Запрос совпал с другим. Повторите.",
    "limit-reached": "В этой партии лимит исчерпан.",
    "illegal-move": "Такой ход не по правилам.",
    "illegal-setup": "Такая расстановка не по правилам.",
  },
});

/** Undefined for a code that a later server has added. */
export function describeRefusal({ code, message }: TurnlogError): string | undefined {
  const text = t[code === "token-invalid" && profile.value?.ended ? "key" : (code as Refused)];
  // The server's own words are English. Where only they name the field at fault, they beat saying nothing.
  const detailed = code === "invalid-request" || (language.value === "en" && /^(illegal|limit)-/.test(code));
  return detailed ? `${text} ${message}` : text;
}
