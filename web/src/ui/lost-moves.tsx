import type { ComponentChildren } from "preact";
import { describeLoss } from "../describe/losses.ts";
import { titleOf } from "../games/words.ts";
import { start } from "../new-match/start.ts";
import { wordsOf } from "../platform/i18n.ts";
import type { Loss } from "../play/losses.ts";
import { leftOff } from "../play/losses.ts";
import type { Sequel } from "../play/sequel.ts";
import { playOnFrom } from "../play/sequel.ts";
import { copyOf, seatsHeld } from "../saved/matches.ts";
import { markRead } from "../saved/unsent.ts";
import { Action } from "./action.tsx";
import { useLoaded } from "./loading.tsx";

const t = wordsOf("outcomes");

/** On every page, until the player has dealt with it. */
export default function LostMoves({ loss }: { loss: Loss }): ComponentChildren {
  const { id, command } = loss;
  const { value: reached } = useLoaded((signal) => leftOff(loss, signal), [command.key, loss.all.length]);
  const [score] = reached?.game.rules?.standing?.(reached.position).scores ?? [];
  const sequel = reached && playOnFrom(reached.match, seatsHeld(id), reached.game, reached.position);
  const type = copyOf(id)?.type;

  async function playOn(terms: Sequel): Promise<void> {
    await start(terms);
    markRead(command.key);
  }

  return (
    <section class="note stack lost-moves" role="alert">
      <p>
        {type && (
          <b>
            <a href={`/m/${id}`}>{titleOf(type)}</a>.{" "}
          </b>
        )}
        {describeLoss(loss)}{" "}
        {score !== undefined && reached?.position.players === 1 && t("lostScore", { score })}{" "}
        {sequel && t("playOnDetail")}
      </p>
      <div class="row fill">
        {sequel && (
          <Action class="primary" run={() => playOn(sequel)}>
            {t("playOn")}
          </Action>
        )}
        <Action run={() => markRead(command.key)}>{t("dismiss")}</Action>
      </div>
    </section>
  );
}
