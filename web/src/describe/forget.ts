import { NO_SEAT, openSeats, reopens } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { ask } from "../play/outbox.ts";
import { forgotten, heldIn, remarks, type Summary } from "../saved/listing.ts";
import { credentialsOf, forgetMatch } from "../saved/matches.ts";
import { dropPushSeats } from "../saved/push-seats.ts";
import { confirm } from "../ui/confirm.tsx";

const t = wordsOf("forget");

/** Takes a match off this browser's list, after asking. */
export async function forget(match: Summary): Promise<void> {
  const { id, held, last } = match;
  const [player = NO_SEAT] = heldIn(match);
  const byKey = !(player in credentialsOf(id));
  const inLobby =
    !match.handedOver && openSeats(match).length > 0 && remarks.value[id] !== "gone" && (!byKey || !!held);
  const leaves = reopens(match, player);
  const ending: [string, string] = leaves ? [t("reopens"), t("leave")] : [t("listed"), t("cancel")];
  const [detail, action] = inLobby ? ending : [held ? t("kept") : t("detail"), t("forget")];
  if (!(await confirm({ title: t("question"), detail, action }))) return;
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
