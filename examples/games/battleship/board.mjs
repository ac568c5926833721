const SIZE = 10;
const LENGTHS = [5, 4, 3, 3, 2];

const STYLE = `
.ships { display: flex; flex-wrap: wrap; gap: 12px 24px; justify-content: center; align-items: start; }
.ships section { width: min(100%, 400px); }
.ships section.small { width: min(100%, 220px); }
.ships h2 { margin: 0 0 6px; font: 700 1rem var(--hand); color: var(--pen); overflow-wrap: anywhere; }
.ships h2 small { float: right; font: 400 .9rem var(--font); color: var(--pencil); }
.ships .sea { position: relative; display: grid; grid-template-columns: repeat(10, 1fr); border: 2px solid var(--pen); border-radius: 4px; background: var(--sheet); box-shadow: var(--shadow); }
.ships .cell { position: relative; display: grid; place-items: center; aspect-ratio: 1; min-width: 0; min-height: 0; padding: 0; border: .5px solid var(--line); border-radius: 0; background: none; box-shadow: none; opacity: 1; }
.ships .cell[aria-disabled=true] { cursor: default; }
.ships .cell:focus-visible { outline-offset: -2px; z-index: 1; }
@media (hover) { .ships .cell[aria-disabled=false]:hover { background: color-mix(in srgb, var(--pen) 18%, transparent); } }
.ships .cell svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: var(--pencil); stroke: var(--ink); stroke-width: 1.3; stroke-linecap: round; }
.ships .cell.last svg { border-radius: 50%; background: var(--marker); }
.ships .ship { position: absolute; box-sizing: border-box; border: 2px solid var(--pen); border-radius: 999px; background: color-mix(in srgb, var(--pen) 22%, var(--sheet)); }
.ships .ship.sunk { border-style: dashed; background: var(--shade); }
.ships .ship.held { background: var(--marker); border-width: 3px; }
.ships footer { display: grid; gap: 8px; width: 100%; text-align: center; }
.ships footer p { margin: 0; min-height: 3em; color: var(--pencil); }
.ships footer div { display: flex; gap: 8px; justify-content: center; }`;

const HIT = '<svg viewBox="0 0 10 10" aria-hidden="true"><path d="M3 3l4 4M7 3L3 7"/></svg>';
const MISS = '<svg viewBox="0 0 10 10" aria-hidden="true"><circle cx="5" cy="5" r="1" stroke="none"/></svg>';

/** @typedef {{ cell: number, down: boolean }} Ship */
/** @typedef {{ ships: number[][], shots: number[], hits: number[] }} Sea */
/** @typedef {import("turnlog/games").BoardProps<{}, { seas: Sea[] }, { cell: number }, { ships: Ship[] }>} Props */

/** By board and then by seat: a fleet that is being arranged. @type {WeakMap<HTMLElement, { ships: Ship[], held: number, said: string }[]>} */
const drafts = new WeakMap();

/** @type {(ships: Ship[]) => number[][]} */
const fleetOf = (ships) =>
  ships.map(({ cell, down }, index) =>
    Array.from({ length: LENGTHS[index] }, (_, step) => cell + step * (down ? SIZE : 1)),
  );

/** @type {(ship: Ship, length: number) => Ship} The nearest place that is all within the sea. */
function within({ cell, down }, length) {
  const over = Math.max(0, (down ? Math.floor(cell / SIZE) : cell % SIZE) + length - SIZE);
  return { cell: cell - over * (down ? SIZE : 1), down };
}

/** @type {(ships: Ship[]) => boolean} */
const overlaps = (ships) => new Set(fleetOf(ships).flat()).size < fleetOf(ships).flat().length;

/** @returns {Ship[]} */
function anyFleet() {
  const ships = LENGTHS.map((length) =>
    within({ cell: Math.floor(Math.random() * SIZE * SIZE), down: Math.random() < 0.5 }, length),
  );
  return overlaps(ships) ? anyFleet() : ships;
}

/** @type {(owner: number, sea: Sea, more: { small?: boolean, held?: number, usable?: (cell: number) => boolean }) => string} */
function seaHtml(owner, { ships, shots, hits }, { small, held, usable }) {
  /** @type {(ship: number[]) => boolean} */
  const isSunk = (ship) => ship.every((cell) => hits.includes(cell));
  const hulls = ships.map((ship, index) => {
    const [across, down] = ship[1] - ship[0] === 1 ? [ship.length, 1] : [1, ship.length];
    const box = `left: ${(ship[0] % SIZE) * 10 + 1}%; top: ${Math.floor(ship[0] / SIZE) * 10 + 1}%; width: ${across * 10 - 2}%; height: ${down * 10 - 2}%`;
    return `<div class="ship ${isSunk(ship) ? "sunk" : ""} ${index === held ? "held" : ""}" style="${box}"></div>`;
  });
  const cells = Array.from({ length: SIZE * SIZE }, (_, cell) => {
    const ship = ships.find((one) => one.includes(cell));
    const shot = hits.includes(cell)
      ? ship && isSunk(ship)
        ? "sunk"
        : "hit"
      : shots.includes(cell) && "miss";
    const look = `class="cell ${cell === shots.at(-1) ? "last" : ""}"`;
    const mark = shot ? (shot === "miss" ? MISS : HIT) : "";
    if (!usable) return `<span ${look}>${mark}</span>`;
    const label = [
      "ABCDEFGHIJ"[cell % SIZE] + (Math.floor(cell / SIZE) + 1),
      shot || (ship && `ship of ${ship.length}`),
    ];
    return `<button type="button" ${look} data-key="${cell}" tabindex="-1" aria-disabled="${!usable(cell)}" aria-label="${label.filter(Boolean).join(", ")}">${mark}</button>`;
  });
  const afloat = `${LENGTHS.length - ships.filter(isSunk).length} afloat`;
  return `<section class="${small ? "small" : ""}" style="--pen: var(--seat-${owner})"><h2 data-owner="${owner}"><small>${afloat}</small></h2>
    <div class="sea" role="${usable ? "group" : "img"}" aria-label="${hits.length} hits in ${shots.length} shots">${hulls.join("")}${cells.join("")}</div></section>`;
}

/** @type {(element: HTMLElement, props: Props, seat: number) => [string, (key: string) => void]} */
function arranging(element, props, seat) {
  const all = drafts.get(element) ?? [];
  drafts.set(element, all);
  all[seat] ??= { ships: anyFleet(), held: -1, said: "" };
  const draft = all[seat];
  const help =
    draft.held < 0
      ? "Choose a ship to move it, or shuffle the fleet."
      : "Choose where it begins, or the ship again to turn it.";
  const html = `${seaHtml(seat, { ships: fleetOf(draft.ships), shots: [], hits: [] }, { held: draft.held, usable: () => true })}
    <footer><p>${draft.said || help}</p><div><button type="button" data-key="shuffle">Shuffle</button>
    <button type="button" class="primary" data-key="ready">Ready</button></div></footer>`;

  /** @type {(key: string) => void} */
  function choose(key) {
    if (key === "ready") return props.prepare({ ships: draft.ships });
    const touched = fleetOf(draft.ships).findIndex((ship) => ship.includes(Number(key)));
    const ship = draft.ships[draft.held];
    draft.said = "";
    if (key === "shuffle") Object.assign(draft, { ships: anyFleet(), held: -1 });
    else if (!ship || (touched >= 0 && touched !== draft.held)) draft.held = touched;
    else {
      const wanted = touched < 0 ? { ...ship, cell: Number(key) } : { ...ship, down: !ship.down };
      const ships = draft.ships.with(draft.held, within(wanted, LENGTHS[draft.held]));
      if (overlaps(ships)) draft.said = "Another ship is in the way.";
      else draft.ships = ships;
    }
    draw(element, props);
  }
  return [html, choose];
}

/** @type {(props: Props) => [string, (key: string) => void]} */
function firing({ state, setup, viewer, moves, play }) {
  const empty = { ships: [], shots: [], hits: [] };
  const seas =
    state?.seas ??
    [1, 2].map((seat) => (seat === viewer && setup ? { ...empty, ships: fleetOf(setup.ships) } : empty));
  /** @type {(cell: number) => boolean} */
  const usable = (cell) => moves.some((move) => move.cell === cell);
  const html = viewer
    ? (state ? seaHtml(3 - viewer, seas[2 - viewer], { usable }) : "") +
      seaHtml(viewer, seas[viewer - 1], { small: !!state })
    : seas.map((sea, index) => seaHtml(index + 1, sea, {})).join("");
  return [html, (key) => usable(Number(key)) && play({ cell: Number(key) })];
}

/** @type {(element: HTMLElement, props: Props) => void} */
export default function draw(element, props) {
  const { phase, viewer, prepared, names } = props;
  const arranges = viewer && (phase === "joining" || phase === "preparing") && !prepared.includes(viewer);
  const [html, choose] = arranges ? arranging(element, props, viewer) : firing(props);

  // Everything is drawn anew, so the keyboard's place is carried over.
  const hadFocus = element.contains(document.activeElement);
  element.innerHTML = `<style>${STYLE}</style><div class="ships" lang="en">${html}</div>`;
  for (const heading of element.querySelectorAll("h2")) {
    const owner = Number(heading.dataset.owner);
    heading.prepend(owner === viewer ? "Your fleet" : names[owner - 1]);
  }
  const buttons = [...element.querySelectorAll("button")];
  const current = buttons.find(({ dataset }) => dataset.key === element.dataset.key) ?? buttons[0];
  const inSea = current?.matches(".cell") ? current : buttons[0];
  if (inSea) inSea.tabIndex = 0;
  if (hadFocus) current?.focus({ preventScroll: true });

  for (const button of buttons) {
    const { key = "" } = button.dataset;
    button.onfocus = () => element.setAttribute("data-key", key);
    button.onclick = () => choose(key);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE }[event.key];
      const next = step ? buttons[Number(key) + step] : null;
      if (!next?.matches(".cell")) return;
      event.preventDefault();
      [button.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    };
  }
}
