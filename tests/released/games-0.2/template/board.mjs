// The browser loads this file alone, so it imports nothing. To use a framework, bundle it into one module.

const MARKS = ["", "X", "O"];

const STYLE = `
.in-a-row { display: grid; grid-template-columns: repeat(var(--size), 1fr); gap: 4px; width: min(100%, 480px); margin: auto; container-type: inline-size; }
.in-a-row button { aspect-ratio: 1; min-width: 0; min-height: 0; padding: 0; font: 600 calc(64cqi / var(--size)) / 1 var(--hand); }
.in-a-row button[aria-disabled=true] { border-color: var(--line); cursor: default; }`;

/** @type {import("turnlog/games").DrawBoard<object, { cells: number[] }, { cell: number }>} */
export default function draw(element, { state, moves, names, play }) {
  if (!state) return;
  const size = Math.sqrt(state.cells.length);
  // This runs on every change. The buttons are made once, so that the keyboard keeps its place.
  if (element.querySelectorAll("button").length !== state.cells.length) {
    const buttons = '<button type="button"></button>'.repeat(state.cells.length);
    element.innerHTML = `<style>${STYLE}</style>
      <div class="in-a-row" style="--size: ${size}">${buttons}</div>`;
  }
  element.querySelectorAll("button").forEach((button, cell, buttons) => {
    const seat = state.cells[cell];
    const move = moves.find((legal) => legal.cell === cell);
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
    button.textContent = MARKS[seat];
    button.style.color = `var(--seat-${seat})`;
    button.ariaLabel = seat ? `${place}: ${names[seat - 1]}` : place;
    button.ariaDisabled = String(!move);
    button.onclick = () => move && play(move);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
      if (!step) return;
      // Otherwise the site would use the key to step through the match.
      event.preventDefault();
      buttons[cell + step]?.focus();
    };
  });
}
