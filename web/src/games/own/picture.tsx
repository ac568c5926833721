import type { ComponentChildren } from "preact";
import { customGame } from "../../describe/game-info.ts";
import { titleOf } from "../../describe/wording.ts";
import { Sketch } from "../common/sketch.tsx";

const TILTS = [-9, 5, -4];
const PENS = ["var(--seat-1)", "var(--seat-2)", "var(--seat-3)", "var(--seat-4)", "var(--seat-5)"];

/** A server's game comes with no picture, so its initials are drawn: on cards if it hides things, or else on counters. */
export default function Picture({ type }: { type: string }): ComponentChildren {
  const words = titleOf(type)
    .toUpperCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const letters = (
    words.length > 1 ? words.map(([first]) => first) : ["", [...(words[0] ?? "")][0], ""]
  ).slice(0, 3);
  const firstPen = [...type].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <Sketch square={15}>
      {letters.map((letter, index) => (
        <g
          key={index}
          style={{ color: PENS[(firstPen + index) % PENS.length] }}
          transform={`translate(${60 + (index - (letters.length - 1) / 2) * 33} ${index % 2 ? 41 : 48}) rotate(${TILTS[index]})`}
        >
          <path
            fill="color-mix(in srgb, currentColor 13%, var(--sheet))"
            d={
              customGame(type)?.private
                ? "M-12-23h24q4 0 4 4v38q0 4-4 4h-24q-4 0-4-4v-38q0-4 4-4"
                : "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0"
            }
          />
          <text y="8" font-size="23">
            {letter}
          </text>
        </g>
      ))}
    </Sketch>
  );
}
