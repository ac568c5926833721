import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../../../packages/games/board.ts";
import { clamp } from "../../../../packages/games/kit/cells.ts";
import { classes, phrase } from "../../../../packages/games/kit/marks.ts";
import { Prompt } from "../../../../packages/games/kit/prompt.tsx";
import { useRovingFocus } from "../../../../packages/games/kit/roving-focus.ts";
import { formatNumber, wordsOf } from "../../platform/i18n.ts";
import { nameMove } from "../words.ts";

const t = wordsOf("generic");

const FILTER_FROM = 25;
const MOST_SHOWN = 500;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -20,
  PageDown: 20,
  Home: -MOST_SHOWN,
  End: MOST_SHOWN,
};

interface MoveListProps extends Pick<BoardProps, "moves" | "hint" | "play" | "say"> {
  describe(move: object, index: number): string;
}

export function MoveList({ moves, hint, play, say, describe }: MoveListProps): ComponentChildren {
  const [filter, setFilter] = useState("");
  const [wanted, setWanted] = useState(0);
  const keys = useId();
  const named = useMemo(() => moves.map((move, index) => ({ move, name: describe(move, index) })), [moves]);

  const filtering = moves.length >= FILTER_FROM;
  const sought = filtering ? filter.toLowerCase().split(/[\s,]+/) : [];
  const matching = named.filter(({ name }) => sought.every((word) => name.toLowerCase().includes(word)));
  // The hint goes first, where it can be found among hundreds.
  const hinted = hint && {
    move: hint,
    name: named.find(({ move }) => nameMove(move) === nameMove(hint))?.name ?? nameMove(hint),
  };
  const listed = hinted ? [hinted, ...matching.filter(({ name }) => name !== hinted.name)] : matching;
  const shown = listed.slice(0, MOST_SHOWN);

  const within = (index: number): number => clamp(index, 0, shown.length - 1);
  const current = within(wanted);
  const roving = useRovingFocus({
    onFocus: setWanted,
    step: (key) => STEPS[key] && within(current + STEPS[key]),
  });

  function note(): string | null {
    if (listed.length > shown.length) return t("more", { count: formatNumber(listed.length - shown.length) });
    return moves.length > 0 && listed.length === 0 ? t("none") : null;
  }

  return (
    <>
      {filtering && (
        <label class="field">
          <span>{t("filter")}</span>
          <input type="search" value={filter} onInput={(event) => setFilter(event.currentTarget.value)} />
        </label>
      )}
      <div
        {...roving}
        class="generic-moves"
        role="toolbar"
        tabIndex={-1}
        aria-label={t("moves")}
        aria-describedby={keys}
      >
        {shown.map((entry, index) => (
          <button
            key={index}
            type="button"
            class={classes(entry === hinted && "hinted")}
            aria-label={phrase(entry.name, entry === hinted && say("hint"))}
            data-cell={index}
            tabIndex={index === current ? 0 : -1}
            onClick={() => {
              setFilter("");
              play(entry.move);
            }}
          >
            {entry.name}
          </button>
        ))}
      </div>
      <Prompt id={keys} keys={t("keys")} note={note()}>
        {moves.length > 0 && t("advice")}
      </Prompt>
    </>
  );
}
