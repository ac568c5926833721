import type { ComponentChildren } from "preact";
import { type BoardProps, Choice, pen } from "../../kit/index.ts";

const ARROW = "M10 3.5Q14 9 16 15.5Q10 14 4 15.8Q6 9 10 3.5Z";
const RING = "M10 4C18 4 18 16 10 16C2 16 2 4.5 10.5 4Z";

/** By seat, a path on a 20 by 20 square or an emoji. The first seat's path is filled and the second's hollow. */
const SETS = {
  arrows: [ARROW, ARROW],
  noughts: ["M5 4.5L15 15.5M15.5 5L4.5 15", RING],
  stones: [RING, RING],
  suits: [
    "M10 3L12 8L17 8.3L13 11.5L14.5 16.5L10 13.6L5.5 16.5L7 11.5L3 8.3L8 8Z",
    "M10 16C-3 8 7 0 10 7C13 0 23 8 10 16Z",
  ],
  pets: ["🐱", "🐶"],
};

export type SetName = keyof typeof SETS;

const SET_NAMES = Object.keys(SETS) as SetName[];

export function chosenSymbols(settings: object): SetName {
  return SET_NAMES.find((set) => "symbols" in settings && settings.symbols === set) ?? "arrows";
}

interface PieceSymbolProps {
  seat: number;
  /** Whether it plays down the board. */
  facingDown: boolean;
  set: SetName;
}

export function PieceSymbol({ seat, facingDown, set }: PieceSymbolProps): ComponentChildren {
  const shape = SETS[set][seat - 1] ?? ARROW;
  return (
    <svg class="forward-symbol" viewBox="0 0 20 20" style={{ color: pen(seat) }} aria-hidden="true">
      {shape.startsWith("M") ? (
        <path
          d={shape}
          fill-opacity={seat === 1 ? 1 : 0.12}
          transform={shape === ARROW && facingDown ? "rotate(180 10 10)" : undefined}
        />
      ) : (
        <text x="10" y="15">
          {shape}
        </text>
      )}
    </svg>
  );
}

type PickerProps = Pick<BoardProps, "settings" | "saveSettings" | "say"> & { viewer: number };

export function SymbolPicker({ viewer, settings, saveSettings, say }: PickerProps): ComponentChildren {
  const sample = (set: SetName): ComponentChildren => (
    <span class="forward-sample" role="img" aria-label={say(set)}>
      <PieceSymbol set={set} seat={viewer} facingDown={false} />
      <PieceSymbol set={set} seat={3 - viewer} facingDown />
    </span>
  );
  return (
    <details class="forward-picker">
      <summary>{say("symbols")}</summary>
      <Choice
        legend={say("symbols")}
        value={chosenSymbols(settings)}
        options={SET_NAMES.map((set) => [set, sample(set)])}
        onChange={(symbols) => saveSettings({ ...settings, symbols })}
      />
    </details>
  );
}
