/** Drawn in pen, in a box of 48 by 48. */
const SHAPES = {
  rock: "M8 29l4-13 11-7 13 4 6 13-5 12-19 2zM12 16l11 8 13-11M23 24l-5 16M23 24l19 2",
  paper: "M12 6h17l8 8v28H12zM29 6v8h8M17 22h15M17 28h15M17 34h9",
  scissors:
    "M13 5l17 28M35 5L18 33M20 38a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M39 38a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0",
};
const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };

/** @typedef {keyof typeof SHAPES} Hand */

const STYLE = `
.rps { display: grid; gap: 12px; width: min(100%, 480px); margin: auto; text-align: center; }
.rps p { margin: 0; min-height: 1.5em; }
.rps svg { width: 70%; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linejoin: round; stroke-linecap: round; }
.rps .sides { display: grid; grid-template-columns: 1fr 1fr; gap: 18px; }
.rps .side { display: grid; gap: 6px; justify-items: center; min-width: 0; color: var(--pen); }
.rps .name { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font: 700 1.1rem var(--hand); }
.rps .thrown { display: grid; place-items: center; width: min(80%, 170px); aspect-ratio: 1; border: 2px solid; border-radius: 50%; background: color-mix(in srgb, var(--pen) 8%, var(--sheet)); box-shadow: var(--shadow); font: 700 3rem var(--hand); }
.rps .won { border-width: 4px; background: var(--marker); }
.rps .fresh .thrown { animation: rps-throw .35s ease-out; }
.rps .wins { display: flex; gap: 6px; margin-top: 4px; }
.rps .wins i { width: 16px; height: 16px; border: 2px solid; border-radius: 50%; }
.rps .wins .full { background: currentColor; }
.rps small { color: var(--pencil); min-height: 1.4em; }
.rps .hands { display: grid; grid-template-columns: repeat(3, 1fr); gap: 10px; }
.rps button { display: grid; justify-items: center; padding: 12px 4px; border: 1px solid var(--edge); border-radius: var(--radius); background: var(--sheet); color: var(--ink); text-transform: capitalize; opacity: 1; }
@media (hover) { .rps button[aria-disabled=false]:hover { background: var(--blue-wash); } }
.rps button[aria-disabled=true] { color: var(--pencil); border-color: var(--line); cursor: default; }
.rps button[aria-pressed=true] { background: var(--marker); color: var(--ink); border-color: var(--ink); }
@keyframes rps-throw { from { transform: scale(.5) rotate(-25deg); } }
@media (prefers-reduced-motion) { .rps .fresh .thrown { animation: none; } }`;

/** @type {(hand: Hand) => string} */
const picture = (hand) => `<svg viewBox="0 0 48 48" aria-hidden="true"><path d="${SHAPES[hand]}"/></svg>`;

/** @type {import("turnlog/games").DrawBoard<{}, { wins: number[], rounds: Hand[][], mine: Hand | null }, { hand: Hand }>} */
export default function draw(element, { phase, state, turn, ply, moves, viewer, names, play }) {
  if (!element.firstChild) {
    const hands = /** @type {Hand[]} */ (Object.keys(SHAPES));
    element.innerHTML = `<style>${STYLE}</style><div class="rps" lang="en"><div class="sides"></div><p role="status"></p>
      <div class="hands">${hands.map((hand) => `<button type="button" value="${hand}">${picture(hand)}${hand}</button>`).join("")}</div></div>`;
  }
  const { wins = [0, 0], rounds = [], mine = null } = state ?? {};
  const last = rounds.at(-1);
  const winner = last ? last.findIndex((hand, index) => BEATS[hand] === last[1 - index]) : -1;

  const sides = /** @type {HTMLElement} */ (element.querySelector(".sides"));
  sides.classList.toggle("fresh", ply % 2 === 0 && sides.dataset.ply === String(ply - 1));
  sides.dataset.ply = String(ply);
  sides.innerHTML = wins
    .map(
      (won, index) => `<div class="side" style="--pen: var(--seat-${index + 1})"><span class="name"></span>
        <div class="thrown ${index === winner ? "won" : ""}" role="img" aria-label="${last?.[index] ?? "Nothing yet"}">${last ? picture(last[index]) : "?"}</div>
        <span class="wins" role="img" aria-label="${won} of 3 wins">${'<i class="full"></i>'.repeat(won)}${"<i></i>".repeat(3 - won)}</span>
        <small>${phase !== "playing" ? "" : turn.includes(index + 1) ? "Choosing…" : "Has chosen"}</small></div>`,
    )
    .join("");
  // Names are users' text, so they never go through HTML.
  for (const [index, name] of sides.querySelectorAll(".name").entries()) name.append(names[index]);

  const told = !last
    ? ""
    : winner < 0
      ? `Both chose ${last[0]}.`
      : `${names[winner]} won the round: ${last[winner]} beats ${last[1 - winner]}.`;
  const status = /** @type {HTMLElement} */ (element.querySelector("p"));
  if (status.textContent !== told) status.textContent = told;

  const buttons = [...element.querySelectorAll("button")];
  for (const [index, button] of buttons.entries()) {
    const move = moves.find(({ hand }) => hand === button.value);
    button.style.display = viewer && phase !== "finished" ? "" : "none";
    button.ariaDisabled = String(!move);
    button.ariaPressed = String(mine === button.value);
    button.onclick = () => move && play(move);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons[index + step]?.focus();
    };
  }
}
