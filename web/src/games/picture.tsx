import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../packages/match/index.ts";

const RULING = [15, 30, 45, 60, 75, 90, 105]
  .map((at) => `M${at} 0v90${at < 90 ? `M0 ${at}h120` : ""}`)
  .join("");
const TILTS = [-9, 5, -4];
const PENS = ["var(--seat-1)", "var(--seat-2)", "var(--seat-3)", "var(--seat-4)", "var(--seat-5)"];

/** A game's own drawing, which comes from its author as its board does. */
export function Picture({ game }: { game: GameInfo }): ComponentChildren {
  if (!game.picture) return <Initials game={game} />;
  return <div class="drawing" aria-hidden="true" dangerouslySetInnerHTML={{ __html: game.picture }} />;
}

/** On cards if the game hides things, or else on counters. */
function Initials({ game }: { game: GameInfo }): ComponentChildren {
  const { type, title } = game;
  const words = title.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const letters = (
    words.length > 1 ? words.map(([first]) => first) : ["", [...(words[0] ?? "")][0], ""]
  ).slice(0, 3);
  const firstPen = [...type].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <svg class="sketch" viewBox="0 0 120 90" aria-hidden="true">
      <path class="ruling" d={RULING} />
      {letters.map((letter, index) => (
        <g
          key={index}
          style={{ color: PENS[(firstPen + index) % PENS.length] }}
          transform={`translate(${60 + (index - (letters.length - 1) / 2) * 33} ${index % 2 ? 41 : 48}) rotate(${TILTS[index]})`}
        >
          <path
            fill="color-mix(in srgb, currentColor 13%, var(--sheet))"
            d={
              game.private
                ? "M-12-23h24q4 0 4 4v38q0 4-4 4h-24q-4 0-4-4v-38q0-4 4-4"
                : "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0"
            }
          />
          <text y="8" font-size="23">
            {letter}
          </text>
        </g>
      ))}
    </svg>
  );
}
