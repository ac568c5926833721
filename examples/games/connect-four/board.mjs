const [COLUMNS, ROWS] = [7, 6];

const STYLE = `
.four { display: grid; grid-template-columns: repeat(7, 1fr); width: min(100%, 580px, 85vh); margin: auto; padding: 6px 6px 2px; overflow: hidden;
  border: 2px solid var(--edge); border-radius: 18px; background: color-mix(in srgb, var(--line) 55%, var(--sheet)); box-shadow: var(--shadow); }
.four button { display: flex; flex-direction: column-reverse; gap: 0; min-width: 0; padding: 0; border: 0; border-radius: 12px; background: none; box-shadow: none; opacity: 1; }
.four small { font: 600 .85rem/1.5 var(--hand); }
.four button[aria-disabled=true] { cursor: default; }
.four button:focus-visible { outline-offset: -3px; }
.four i { display: grid; place-items: center; box-sizing: border-box; width: 84%; margin: 8%; aspect-ratio: 1; border: 1.5px solid var(--edge); border-radius: 50%; background: var(--paper); box-shadow: inset 0 3px 4px rgb(0 0 0 / 18%); }
.four i[data-seat] { border-color: var(--pen); background: var(--pen); box-shadow: inset 0 -3px 0 rgb(0 0 0 / 22%); }
/* A dot and a ring, so that colour isn't the only difference. */
.four i[data-seat]::after { content: ""; width: 16%; aspect-ratio: 1; border: 2px solid var(--on-pen); border-radius: 50%; background: var(--on-pen); opacity: .75; }
.four i[data-seat="2"]::after { width: 52%; background: none; }
.four i.marked { box-shadow: 0 0 0 2px var(--sheet), 0 0 0 4px var(--pen); }
.four.won i[data-seat]:not(.marked) { opacity: .45; }
.four i.dropping { animation: four-drop .3s cubic-bezier(.5, 0, 1, 1); }
.four button[aria-disabled=false]:focus-visible i.next { border: 3px dashed var(--mine); }
@media (hover) { .four button[aria-disabled=false]:hover i.next { border: 3px dashed var(--mine); } }
@keyframes four-drop { from { transform: translateY(var(--fall)); } }
@media (prefers-reduced-motion) { .four i.dropping { animation: none; } }`;

/** @typedef {{ columns: number[][], last: number | null, line: number[][] | null }} State */

/** @type {import("turnlog/games").DrawBoard<{}, State, { column: number }>} */
export default function draw(element, { state, ply, moves, viewer, names, play }) {
  // The buttons are made once, so that the keyboard keeps its place.
  if (!element.firstChild) {
    const columns = Array.from(
      { length: COLUMNS },
      (_, column) => `<button type="button"><small>${column + 1}</small>${"<i></i>".repeat(ROWS)}</button>`,
    ).join("");
    element.innerHTML = `<style>${STYLE}</style><div class="four" role="group" aria-label="Columns" lang="en">${columns}</div>`;
  }
  const frame = /** @type {HTMLElement} */ (element.querySelector(".four"));
  const buttons = [...frame.querySelectorAll("button")];
  if (frame.dataset.ply === String(ply - 1)) frame.dataset.dropped = String(ply);
  frame.dataset.ply = String(ply);
  frame.classList.toggle("won", !!state?.line);
  frame.style.setProperty("--mine", `var(--seat-${viewer})`);

  buttons.forEach((button, column) => {
    const discs = state?.columns[column] ?? [];
    const move = moves.find((legal) => legal.column === column);
    button.ariaLabel = `Column ${column + 1}: ${discs.map((seat) => names[seat - 1]).join(", ") || "empty"}`;
    button.ariaDisabled = String(!move);
    button.onclick = () => move && play(move);
    button.onkeydown = (event) => {
      const to = { ArrowLeft: column - 1, ArrowRight: column + 1 }[event.key] ?? Number(event.key) - 1;
      if (!buttons[to]) return;
      event.preventDefault();
      buttons[to].focus();
    };
    button.querySelectorAll("i").forEach((hole, row) => {
      const isLast = column === state?.last && row === discs.length - 1;
      if (discs[row]) hole.dataset.seat = String(discs[row]);
      else delete hole.dataset.seat;
      hole.style.cssText = `--pen: var(--seat-${discs[row]}); --fall: ${(row - ROWS) * 119}%`;
      hole.classList.toggle("next", row === discs.length);
      hole.classList.toggle("dropping", isLast && frame.dataset.dropped === String(ply));
      hole.classList.toggle("marked", state?.line?.some(([x, y]) => x === column && y === row) ?? isLast);
    });
  });
}
