import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { indices } from "../../kit/cells.ts";
import { t } from "./strings.ts";
import "./celebration.css";

const SHOWN_MS = 3000;
const STARS = 12;

/** Shown for a few seconds from the move that makes the goal tile. Moves pass through it. */
export function Celebration({ tile, begins }: { tile: number; begins: boolean }): ComponentChildren {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (begins) setShown(true);
  }, [begins]);
  useEffect(() => {
    const timer = shown ? setTimeout(() => setShown(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="celebration" aria-live="polite">
      {shown && indices(STARS).map((star) => <i key={star} style={{ "--turn": `${star / STARS}turn` }} />)}
      {shown && (
        <p>
          <strong>{t.won(tile)}</strong> {t.playOn}
        </p>
      )}
    </div>
  );
}
