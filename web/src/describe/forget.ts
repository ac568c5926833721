import { NO_SEAT, openSeats, reopens } from "../../../packages/match/index.ts";
import { translated } from "../platform/i18n.ts";
import { ask } from "../play/outbox.ts";
import { forgotten, heldIn, remarks, type Summary } from "../saved/listing.ts";
import { credentialsOf, forgetMatch } from "../saved/matches.ts";
import { dropPushSeats } from "../saved/push-seats.ts";
import { confirm } from "../ui/confirm.tsx";

const t = translated({
  en: {
    forget: "Forget",
    question: "Forget this match?",
    detail: "It stays on the server, but this browser loses its links to it.",
    cancel: "Cancel and forget",
    leave: "Leave and forget",
    reopens: "Your seat opens again, and the others go on waiting.",
    listed: "It is still in the lobby, where anyone could join it and then wait for you.",
    kept: "It stays in your profile, and comes back to this list if it needs you.",
  },
  ru: {
    forget: "Забыть",
    question: "Забыть эту партию?",
    detail: "На сервере она останется, но этот браузер потеряет ссылки на неё.",
    cancel: "Отменить и забыть",
    leave: "Выйти и забыть",
    reopens: "Ваше место снова станет свободным, а остальные будут ждать дальше.",
    listed: "Она ещё в лобби: любой может вступить и будет ждать вас.",
    kept: "Она останется в вашем профиле и вернётся в список, если будет ждать вас.",
  },
});

/** Takes a match off this browser's list, after asking. */
export async function forget(match: Summary): Promise<void> {
  const { id, held, last } = match;
  const [player = NO_SEAT] = heldIn(match);
  const byKey = !(player in credentialsOf(id));
  const inLobby =
    !match.handedOver && openSeats(match).length > 0 && remarks.value[id] !== "gone" && (!byKey || !!held);
  const leaves = reopens(match, player);
  const ending: [string, string] = leaves ? [t.reopens, t.leave] : [t.listed, t.cancel];
  const [detail, action] = inLobby ? ending : [held ? t.kept : t.detail, t.forget];
  if (!(await confirm({ title: t.question, detail, action }))) return;
  const leaving = leaves ? credentialsOf(id)[player] : undefined;
  if (inLobby)
    await ask(id, {
      action: "resign",
      only: leaves ? "leave" : "cancel",
      player,
      after: last,
      byKey,
      leaving,
    });
  forgotten.value = { ...forgotten.value, [id]: last };
  forgetMatch(id);
  await dropPushSeats(id);
}
