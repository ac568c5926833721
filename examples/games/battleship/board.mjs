import { LENGTHS, nameOf, SIZE } from "./sea.mjs";
import "./board.css";

const HIT =
  '<svg viewBox="0 0 10 10" aria-hidden="true"><circle class="hit" cx="5" cy="5" r="3.4"/><path d="M3.7 3.7l2.6 2.6m0-2.6L3.7 6.3"/></svg>';
const MISS = '<svg viewBox="0 0 10 10" aria-hidden="true"><circle cx="5" cy="5" r="1"/></svg>';

/** @import { BoardProps, Say } from "turnlog/board" */
/** @import { Sea } from "./sea.mjs" */
/** @typedef {{ cell: number, down: boolean }} Ship */
/** @typedef {{ ships: Ship[] }} Setup */
/** @typedef {BoardProps<{}, { seas: Sea[] }, { cell: number }, Setup>} Props */

/** By board and then by seat: a fleet that is being arranged. @type {WeakMap<HTMLElement, { ships: Ship[], held: number, blocked: boolean }[]>} */
const drafts = new WeakMap();

/** @type {(say: Say) => string} */
function rulersHtml(say) {
  const letters = [...say("letters")];
  return `<div class="letters" aria-hidden="true">${letters.map((letter) => `<span>${letter}</span>`).join("")}</div>
    <div class="numbers" aria-hidden="true">${letters.map((_, row) => `<span>${row + 1}</span>`).join("")}</div>`;
}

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

/** @type {(owner: number, sea: Sea, say: Say, more: { size?: "small" | "half" | "", held?: number, aimed?: number[], usable?: (cell: number) => boolean }) => string} */
function seaHtml(owner, { ships, shots, hits }, say, { size = "", held, aimed = [], usable }) {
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
    const [isLast, isAimed] = [cell === shots.at(-1), aimed.includes(cell)];
    const look = `class="cell ${isLast ? "last" : ""} ${isAimed ? "queued" : ""}"`;
    const mark = shot ? (shot === "miss" ? MISS : HIT) : "";
    if (!usable) return `<span ${look}>${mark}</span>`;
    const label = [
      nameOf(cell, say),
      shot ? say(shot) : ship && say("ship", { length: ship.length }),
      isLast && say("last"),
      isAimed && say("sending"),
    ];
    return `<button type="button" ${look} data-key="${cell}" tabindex="-1" aria-disabled="${!usable(cell)}" aria-label="${label.filter(Boolean).join(", ")}">${mark}</button>`;
  });
  const afloat = say("afloat", { count: LENGTHS.length - ships.filter(isSunk).length });
  return `<section class="${size}" style="--pen: var(--seat-${owner})"><h2 data-owner="${owner}"><small>${afloat}</small></h2>
    <div class="chart">${rulersHtml(say)}<div class="sea" role="${usable ? "group" : "img"}" aria-label="${say("tally", { hits: hits.length, shots: shots.length })}">${hulls.join("")}${cells.join("")}</div></div></section>`;
}

/** @type {(element: HTMLElement, props: Props, seat: number) => [string, (key: string) => void]} */
function arranging(element, props, seat) {
  const all = drafts.get(element) ?? [];
  drafts.set(element, all);
  const { say, saveDraft } = props;
  if (!all[seat]) {
    const saved = /** @type {Setup | null} */ (props.draft);
    all[seat] = { ships: saved?.ships ?? anyFleet(), held: -1, blocked: false };
    if (!saved) saveDraft({ ships: all[seat].ships });
  }
  const draft = all[seat];
  const help = say(draft.blocked ? "blocked" : draft.held < 0 ? "choose" : "place");
  const html = `${seaHtml(seat, { ships: fleetOf(draft.ships), shots: [], hits: [] }, say, { held: draft.held, usable: () => true })}
    <footer><p>${help}</p><div><button type="button" data-key="shuffle">${say("shuffle")}</button>
    <button type="button" class="primary" data-key="ready">${say("ready")}</button></div></footer>`;

  /** @type {(key: string) => void} */
  function choose(key) {
    if (key === "ready") return props.prepare({ ships: draft.ships });
    const touched = fleetOf(draft.ships).findIndex((ship) => ship.includes(Number(key)));
    const ship = draft.ships[draft.held];
    draft.blocked = false;
    if (key === "shuffle") Object.assign(draft, { ships: anyFleet(), held: -1 });
    else if (!ship || (touched >= 0 && touched !== draft.held)) draft.held = touched;
    else {
      const wanted = touched < 0 ? { ...ship, cell: Number(key) } : { ...ship, down: !ship.down };
      const ships = draft.ships.with(draft.held, within(wanted, LENGTHS[draft.held]));
      if (overlaps(ships)) draft.blocked = true;
      else draft.ships = ships;
    }
    draw(element, props);
    saveDraft({ ships: draft.ships });
  }
  return [html, choose];
}

/** @type {(props: Props) => [string, (key: string) => void]} */
function firing({ state, setup, setups, viewer, moves, queued, say, play }) {
  const seas = [1, 2].map((seat) => {
    const sea = state?.seas[seat - 1] ?? { ships: [], shots: [], hits: [] };
    // However a match ends, both fleets are then public.
    const known = setups?.[seat - 1] ?? (seat === viewer && !state ? setup : null);
    return known ? { ...sea, ships: fleetOf(known.ships) } : sea;
  });
  const aimed = queued.map(({ cell }) => cell);
  /** @type {(cell: number) => boolean} */
  const usable = (cell) => moves.some((move) => move.cell === cell);
  const html = viewer
    ? (state ? seaHtml(3 - viewer, seas[2 - viewer], say, { usable, aimed }) : "") +
      seaHtml(viewer, seas[viewer - 1], say, { size: state ? "small" : "" })
    : seas.map((sea, index) => seaHtml(index + 1, sea, say, { size: "half" })).join("");
  return [html, (key) => usable(Number(key)) && play({ cell: Number(key) })];
}

/** @type {(props: Props) => string} How each side's latest shot went. */
function lastShot({ state, viewer, names, say }) {
  const reports = (state?.seas ?? []).flatMap(({ ships, shots, hits }, index) => {
    const cell = shots.at(-1);
    if (cell === undefined) return [];
    const sank = ships.find((ship) => ship.includes(cell))?.every((part) => hits.includes(part));
    const shot = sank ? "sunk" : hits.includes(cell) ? "hit" : "miss";
    return say(2 - index === viewer ? "youFired" : "fired", {
      cell: nameOf(cell, say),
      name: names[1 - index],
      shot,
    });
  });
  return (viewer === 1 ? reports.reverse() : reports).join("\n");
}

/** @type {(element: HTMLElement, props: Props) => void} */
export default function draw(element, props) {
  const { phase, viewer, prepared, names, say } = props;
  const arranges = viewer && (phase === "joining" || phase === "preparing") && !prepared.includes(viewer);
  const [html, choose] = arranges ? arranging(element, props, viewer) : firing(props);

  // Everything is drawn anew, so the keyboard's place is carried over.
  const hadFocus = element.contains(document.activeElement);
  if (!element.firstChild)
    element.innerHTML = `<p class="ships-news" role="status"></p><div class="ships"></div>`;
  const [news, seas] = element.children;
  seas.innerHTML = html;
  if (news.textContent !== lastShot(props)) news.textContent = lastShot(props);
  for (const heading of element.querySelectorAll("h2")) {
    const owner = Number(heading.dataset.owner);
    heading.prepend(owner === viewer ? say("yours") : names[owner - 1]);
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
