// The browser loads this file alone, so it imports nothing. To use a framework, bundle it into one module.

const MARKS = ["", "✕", "◯"];

const STYLE = `
.in-a-row { display: grid; gap: 4px; width: min(100%, 420px); margin: auto; }
.in-a-row button {
  aspect-ratio: 1; min-width: 0; min-height: 0; padding: 0; font-size: 2rem; line-height: 1;
  border: 1px solid var(--line); border-radius: var(--radius); background: var(--sheet); opacity: 1;
}`;

/** @type {import("turnlog/games").DrawBoard<object, { cells: number[] }, { cell: number }>} */
export default function draw(element, { state, moves, names, play }) {
  if (!state) return;
  const size = Math.sqrt(state.cells.length);
  // This runs on every change. The buttons are made once, so that the keyboard keeps its place.
  if (element.querySelectorAll("button").length !== state.cells.length) {
    const buttons = '<button type="button"></button>'.repeat(state.cells.length);
    element.innerHTML = `<style>${STYLE}</style>
      <div class="in-a-row" style="grid-template-columns: repeat(${size}, 1fr)">${buttons}</div>`;
  }
  element.querySelectorAll("button").forEach((button, cell) => {
    const seat = state.cells[cell];
    const move = moves.find((legal) => legal.cell === cell);
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
    button.textContent = MARKS[seat];
    button.style.color = `var(--seat-${seat})`;
    button.ariaLabel = seat ? `${place}: ${names[seat - 1]}` : place;
    button.ariaDisabled = String(!move);
    button.onclick = () => move && play(move);
  });
}
