import type { ComponentChildren } from "preact";
import { findGame } from "../games/list.ts";
import { Picture } from "../games/picture.tsx";
import { wordsOf } from "../platform/i18n.ts";

const t = wordsOf("rules");

export function Rules({ type }: { type: string }): ComponentChildren {
  const game = findGame(type);
  const { manual = [game?.rules ?? t("unknown")], caption } = game?.translation ?? {};
  return (
    <div class="stack">
      {game?.picture && (
        <figure class="rules-picture">
          <Picture game={game} />
          {caption && <figcaption class="muted">{caption}</figcaption>}
        </figure>
      )}
      {manual.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
