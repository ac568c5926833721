import { COLUMNS, ROWS } from "./rules.mjs";
import "./board.css";

/** @import { Move, Options, State } from "./rules.mjs" */

// With these two, the site shows a move at once and steps back by itself.
export { rules } from "./rules.mjs";
/** @type {import("turnlog/board").BoardModule<Options, State, Move>["describeStep"]} */
export const describeStep = ({ move }, say) => say("column", { column: move.column + 1 });

/** @type {import("turnlog/board").DrawBoard<Options, State, Move>} */
export default function draw(element, props) {
  const { state, ply, moves, hint, queued, viewer, names, say, play } = props;
  // The buttons are made once, so that the keyboard keeps its place.
  if (!element.firstChild) {
    const columns = Array.from(
      { length: COLUMNS },
      (_, column) => `<button type="button"><small>${column + 1}</small>${"<i></i>".repeat(ROWS)}</button>`,
    ).join("");
    element.innerHTML = `<div class="four" role="group">${columns}</div>`;
  }
  const frame = /** @type {HTMLElement} */ (element.querySelector(".four"));
  const buttons = [...frame.querySelectorAll("button")];
  if (frame.dataset.ply === String(ply - 1)) frame.dataset.dropped = String(ply);
  frame.dataset.ply = String(ply);
  frame.ariaLabel = say("columns");
  frame.classList.toggle("won", !!state?.line);
  frame.style.setProperty("--mine", `var(--seat-${viewer})`);

  buttons.forEach((button, column) => {
    const discs = state?.columns[column] ?? [];
    const move = moves.find((legal) => legal.column === column);
    const [isHint, isQueued] = [hint?.column === column, queued.some((one) => one.column === column)];
    const held = discs.map((seat) => names[seat - 1]).join(", ") || say("empty");
    const notes = [column === state?.last && say("last"), isHint && say("hint"), isQueued && say("sending")];
    button.ariaLabel = [say("holds", { column: column + 1, discs: held }), ...notes]
      .filter(Boolean)
      .join(", ");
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
      hole.classList.toggle("hinted", isHint && row === discs.length);
      hole.classList.toggle("queued", isQueued && row === discs.length);
      hole.classList.toggle("dropping", isLast && frame.dataset.dropped === String(ply));
      hole.classList.toggle("marked", state?.line?.some(([x, y]) => x === column && y === row) ?? isLast);
    });
  });
}
