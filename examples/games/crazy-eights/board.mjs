/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds" };
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

const STYLE = `
.eights { display: grid; gap: 14px; width: min(100%, 620px); margin: auto; }
.eights .others { display: flex; flex-wrap: wrap; gap: 6px; justify-content: center; margin: 0; padding: 0; list-style: none; }
.eights .others li { display: grid; justify-items: center; flex: 0 1 130px; min-width: 0; padding: 6px; border-radius: var(--radius); }
.eights .others li.moving { background: var(--marker); }
.eights .others b { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-family: var(--hand); }
.eights .fan { display: flex; height: 34px; padding-left: 14px; }
.eights .fan i { width: 22px; margin-left: -14px; border: 1.5px solid var(--sheet); border-radius: 4px; background: var(--blue); }
.eights .table { display: flex; gap: 18px; justify-content: center; align-items: center; padding: 16px; border: 1px solid var(--line); border-radius: 999px; background: var(--green-wash); }
.eights .card { position: relative; display: grid; place-items: center; box-sizing: border-box; width: 54px; height: 78px; min-width: 0; padding: 14px 0 0; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--sheet); color: var(--ink); font: 400 1.9rem/1 var(--font); box-shadow: var(--shadow); opacity: 1; transition: transform var(--quick); }
.eights .card b { position: absolute; top: 4px; left: 6px; font: 700 1.1rem/1 var(--hand); }
.eights .table .card { width: 72px; height: 102px; font-size: 2.7rem; }
.eights .red { color: var(--red); }
.eights .table .card.back { padding: 0; color: var(--on-pen); font: 700 1rem/1.2 var(--hand); background: var(--blue); box-shadow: inset 0 0 0 4px var(--sheet), 3px 3px 0 var(--line); }
.eights .follow { display: grid; justify-items: center; width: 72px; font-size: .85rem; }
.eights .follow span { font-size: 2rem; line-height: 1.1; }
.eights .hand { display: flex; flex-wrap: wrap; gap: 12px 5px; justify-content: center; padding-top: 8px; }
.eights [aria-disabled=true] { cursor: default; }
.eights .hand.moving [aria-disabled=true] { background: var(--shade); box-shadow: none; }
.eights .hand [aria-disabled=false] { transform: translateY(-7px); border: 2px solid var(--ink); }
.eights .hand [aria-pressed=true] { background: var(--marker); }
.eights .choices { display: flex; flex-wrap: wrap; gap: 8px; justify-content: center; align-items: center; min-height: var(--tap); color: var(--pencil); }
.eights .choices .suit { font-size: 1.5rem; min-width: 56px; color: var(--ink); }
.eights .choices .suit.red { color: var(--red); }`;

/** @typedef {{ top: string, suit: string, drew: boolean, gone: number[], hand: string[] | null, held: number[], stock: number }} View */
/** @typedef {{ card?: string, suit?: string, action?: string }} Move */

/** @type {(text: string) => string} */
const colourOf = (text) => (/[♥♦]/.test(text) ? "red" : "");
/** @type {(card: string) => string} */
const nameOf = (card) => `${card.slice(0, -1)} of ${SUITS[card.slice(-1)]}`;
/** @type {(card: string) => string} The selector keeps a phone from drawing the suit as an emoji. */
const faceOf = (card) => `<b>${card.slice(0, -1)}</b>${card.slice(-1)}\ufe0e`;
/** @type {(card: string) => number} */
const orderOf = (card) =>
  Object.keys(SUITS).indexOf(card.slice(-1)) * RANKS.length + RANKS.indexOf(card.slice(0, -1));

/** @type {import("turnlog/games").DrawBoard<{}, View, Move>} */
export default function draw(element, props) {
  const { phase, state, turn, moves, viewer, names, play } = props;
  if (!state) return element.replaceChildren();
  // An eight that has been picked up waits for its suit.
  const calls = moves.filter(({ card, suit }) => suit && card === element.dataset.eight);
  if (calls.length === 0) delete element.dataset.eight;
  const can = (/** @type {string} */ key) => moves.some(({ card, action }) => (card ?? action) === key);

  // In the order of play, from the viewer's left.
  const others = state.held
    .map((_, index) => ((index + (viewer ?? 0)) % state.held.length) + 1)
    .filter((seat) => seat !== viewer);
  const seats = others.map((seat) => {
    const held = state.held[seat - 1];
    return `<li class="${turn.includes(seat) ? "moving" : ""}"><b></b><span class="fan">${"<i></i>".repeat(Math.min(held, 12))}</span>
      <small>${state.gone.includes(seat) ? "Has left" : `${held} card${held === 1 ? "" : "s"}`}</small></li>`;
  });
  const cards = (state.hand ?? [])
    .toSorted((a, b) => orderOf(a) - orderOf(b))
    .map(
      (
        card,
      ) => `<button type="button" class="card ${colourOf(card)}" data-key="${card}" aria-label="${nameOf(card)}" aria-disabled="${!can(card)}"
      ${card === element.dataset.eight ? 'aria-pressed="true"' : ""}>${faceOf(card)}</button>`,
    );
  const suits = calls.map(
    ({ suit = "" }) =>
      `<button type="button" class="suit ${colourOf(suit)}" data-key="${suit}" aria-label="Call ${SUITS[suit]}">${suit}\ufe0e</button>`,
  );
  const choices =
    suits.length > 0
      ? `Call a suit ${suits.join("")}`
      : can("pass")
        ? '<button type="button" data-key="pass">Pass</button>'
        : can("draw")
          ? "Play a raised card, or draw one."
          : "";

  const focused = element.contains(document.activeElement)
    ? (document.activeElement?.getAttribute("data-key") ?? "")
    : null;
  element.innerHTML = `<style>${STYLE}</style><div class="eights" lang="en"><ul class="others">${seats.join("")}</ul>
    <div class="table">
      <button type="button" class="card back" data-key="draw" aria-disabled="${!can("draw")}">Draw<br>${state.stock}</button>
      <div class="card ${colourOf(state.top)}" role="img" aria-label="On top: ${nameOf(state.top)}">${faceOf(state.top)}</div>
      <div class="follow">Follow<span class="${colourOf(state.suit)}" role="img" aria-label="${SUITS[state.suit]}">${state.suit}\ufe0e</span></div>
    </div>
    <div class="hand ${moves.length > 0 ? "moving" : ""}" role="group" aria-label="Your hand">${cards.join("")}</div>
    ${viewer && phase === "playing" ? `<div class="choices">${choices}</div>` : ""}</div>`;
  // Names are users' text, so they never go through HTML.
  for (const [index, name] of element.querySelectorAll(".others b").entries())
    name.append(names[others[index] - 1]);

  const buttons = [...element.querySelectorAll("button")];
  for (const [index, button] of buttons.entries()) {
    const { key } = button.dataset;
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons[index + step]?.focus();
    };
    button.onclick = () => {
      const move =
        calls.find(({ suit }) => suit === key) ?? moves.find(({ card, action }) => (card ?? action) === key);
      if (!move) return;
      if (!move.suit || move.suit === key) return play(move);
      element.dataset.eight = calls.includes(move) ? "" : key;
      draw(element, props);
      /** @type {HTMLElement | null} */ (element.querySelector(".suit"))?.focus();
    };
  }
  // Everything was drawn anew, so the keyboard's place is carried over.
  if (focused !== null)
    (buttons.find(({ dataset }) => dataset.key === focused) ?? buttons[0]).focus({ preventScroll: true });
}
