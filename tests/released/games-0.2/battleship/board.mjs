const SIZE = 10;
const LETTERS = [..."ABCDEFGHIJ"];
const LENGTHS = [5, 4, 3, 3, 2];

const STYLE = `
.ships { display: flex; flex-wrap: wrap; gap: 8px 20px; justify-content: center; align-items: start; }
.ships section { width: min(100%, 420px); }
.ships section.small { width: min(100%, 210px); }
.ships section.half { flex: 1 1 260px; max-width: 420px; }
.ships h2 { margin: 0 0 2px; font: 700 1rem var(--hand); color: var(--pen); overflow-wrap: anywhere; }
.ships h2 small { float: right; font: 400 .9rem/1.5 var(--font); color: var(--pencil); }
.ships .chart { display: grid; grid-template: ". letters" "numbers sea" / auto minmax(0, 1fr); gap: 1px 3px; color: var(--pencil); font: 600 .7rem/1.2 var(--hand); }
.ships .letters, .ships .numbers { display: grid; grid-auto-columns: 1fr; grid-auto-rows: 1fr; place-items: center; }
.ships .letters { grid-area: letters; grid-auto-flow: column; }
.ships .numbers { grid-area: numbers; }
.ships .small :is(.letters, .numbers) { display: none; }
.ships .sea { position: relative; display: grid; grid-area: sea; grid-template-columns: repeat(10, 1fr); border: 2px solid var(--pen); border-radius: 6px; box-shadow: var(--shadow);
  background: linear-gradient(var(--line) 1px, transparent 0) 0 -1px / 100% 10%, linear-gradient(90deg, var(--line) 1px, transparent 0) -1px 0 / 10% 100%, var(--blue-wash); }
.ships .cell { position: relative; aspect-ratio: 1; min-width: 0; min-height: 0; padding: 0; border: 0; border-radius: 0; background: none; }
.ships .cell[aria-disabled=true] { cursor: default; }
.ships .cell:focus-visible { outline-offset: -2px; z-index: 1; }
@media (hover) { .ships .cell[aria-disabled=false]:hover { background: color-mix(in srgb, var(--pen) 22%, transparent); } }
.ships .cell svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: var(--pencil); stroke-linecap: round; }
.ships .cell .hit { fill: var(--red); stroke: var(--sheet); stroke-width: .4; }
.ships .cell path { stroke: var(--on-pen); stroke-width: .9; }
.ships .cell.last svg { border-radius: 50%; background: var(--marker); box-shadow: inset 0 0 0 1.5px var(--ink); }
.ships .ship { position: absolute; box-sizing: border-box; border: 2px solid var(--pen); border-radius: 999px; box-shadow: 0 2px 3px rgb(0 0 0 / 25%);
  background: radial-gradient(circle closest-side, var(--pen) 24%, transparent 28%) 0 0 / var(--deck), color-mix(in srgb, var(--pen) 35%, var(--sheet)); }
.ships .ship.sunk { border: 2px dashed var(--ink); background: var(--sheet); box-shadow: none; }
.ships .ship.held { border: 3px solid var(--ink); background-color: var(--marker); }
.ships-news { min-height: 1.5em; margin: 0 0 2px; color: var(--pencil); font-size: .9rem; text-align: center; }
.ships-news:empty:has(+ .ships footer) { min-height: 0; }
.ships footer { display: grid; gap: 8px; width: 100%; text-align: center; }
.ships footer p { margin: 0; min-height: 1.5em; color: var(--pencil); }
.ships footer div { display: flex; gap: 8px; justify-content: center; }`;

const HIT =
  '<svg viewBox="0 0 10 10" aria-hidden="true"><circle class="hit" cx="5" cy="5" r="3.4"/><path d="M3.7 3.7l2.6 2.6m0-2.6L3.7 6.3"/></svg>';
const MISS = '<svg viewBox="0 0 10 10" aria-hidden="true"><circle cx="5" cy="5" r="1"/></svg>';
const RULERS = `<div class="letters" aria-hidden="true">${LETTERS.map((letter) => `<span>${letter}</span>`).join("")}</div>
  <div class="numbers" aria-hidden="true">${LETTERS.map((_, row) => `<span>${row + 1}</span>`).join("")}</div>`;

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

/** @type {(owner: number, sea: Sea, more: { size?: "small" | "half" | "", held?: number, usable?: (cell: number) => boolean }) => string} */
function seaHtml(owner, { ships, shots, hits }, { size = "", held, usable }) {
  /** @type {(ship: number[]) => boolean} */
  const isSunk = (ship) => ship.every((cell) => hits.includes(cell));
  const hulls = ships.map((ship, index) => {
    const [across, down] = ship[1] - ship[0] === 1 ? [ship.length, 1] : [1, ship.length];
    const box = `left: ${(ship[0] % SIZE) * 10 + 1}%; top: ${Math.floor(ship[0] / SIZE) * 10 + 1}%; width: ${across * 10 - 2}%; height: ${down * 10 - 2}%; --deck: ${100 / across}% ${100 / down}%`;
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
      LETTERS[cell % SIZE] + (Math.floor(cell / SIZE) + 1),
      shot || (ship && `ship of ${ship.length}`),
    ];
    return `<button type="button" ${look} data-key="${cell}" tabindex="-1" aria-disabled="${!usable(cell)}" aria-label="${label.filter(Boolean).join(", ")}">${mark}</button>`;
  });
  const afloat = `${LENGTHS.length - ships.filter(isSunk).length} afloat`;
  return `<section class="${size}" style="--pen: var(--seat-${owner})"><h2 data-owner="${owner}"><small>${afloat}</small></h2>
    <div class="chart">${RULERS}<div class="sea" role="${usable ? "group" : "img"}" aria-label="${hits.length} hits in ${shots.length} shots">${hulls.join("")}${cells.join("")}</div></div></section>`;
}

/** @type {(element: HTMLElement, props: Props, seat: number) => [string, (key: string) => void]} */
function arranging(element, props, seat) {
  const all = drafts.get(element) ?? [];
  drafts.set(element, all);
  all[seat] ??= { ships: anyFleet(), held: -1, said: "" };
  const draft = all[seat];
  const help = draft.held < 0 ? "Choose a ship to move it." : "Choose a place, or the ship to turn it.";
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
      seaHtml(viewer, seas[viewer - 1], { size: state ? "small" : "" })
    : seas.map((sea, index) => seaHtml(index + 1, sea, { size: "half" })).join("");
  return [html, (key) => usable(Number(key)) && play({ cell: Number(key) })];
}

/** @type {(props: Props) => string} How each side's latest shot went. */
function lastShot({ state, viewer, names }) {
  const reports = (state?.seas ?? []).flatMap(({ ships, shots, hits }, index) => {
    const cell = shots.at(-1);
    if (cell === undefined) return [];
    const sank = ships.find((ship) => ship.includes(cell))?.every((part) => hits.includes(part));
    return `${2 - index === viewer ? "You" : names[1 - index]} ${sank ? "sank a ship" : hits.includes(cell) ? "hit" : "missed"}.`;
  });
  return (viewer === 1 ? reports.reverse() : reports).join(" ");
}

/** @type {(element: HTMLElement, props: Props) => void} */
export default function draw(element, props) {
  const { phase, viewer, prepared, names } = props;
  const arranges = viewer && (phase === "joining" || phase === "preparing") && !prepared.includes(viewer);
  const [html, choose] = arranges ? arranging(element, props, viewer) : firing(props);

  // Everything is drawn anew, so the keyboard's place is carried over.
  const hadFocus = element.contains(document.activeElement);
  if (!element.firstChild)
    element.innerHTML = `<style>${STYLE}</style><p class="ships-news" role="status" lang="en"></p><div class="ships" lang="en"></div>`;
  const [, news, seas] = element.children;
  seas.innerHTML = html;
  if (news.textContent !== lastShot(props)) news.textContent = lastShot(props);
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
      if (!step || !button.matches(".cell")) return;
      event.preventDefault();
      // At an edge it stays, and doesn't go round to the next row.
      if (!next?.matches(".cell") || Math.abs((Number(next.dataset.key) % SIZE) - (Number(key) % SIZE)) > 1)
        return;
      [button.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    };
  }
}
