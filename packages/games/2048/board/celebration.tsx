import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./celebration.css";
import { indices, type Say } from "../../kit/index.ts";

const SHOWN_MS = 3000;
const STARS = 12;

interface CelebrationProps {
  tile: number;
  begins: boolean;
  say: Say;
}

/** Shown for a few seconds from the move that makes the goal tile. Moves pass through it. */
export function Celebration({ tile, begins, say }: CelebrationProps): ComponentChildren {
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
          <strong>{say("won", { tile })}</strong> {say("playOn")}
        </p>
      )}
    </div>
  );
}
