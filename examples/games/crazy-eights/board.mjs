/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds" };
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

const STYLE = `
.eights { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; width: min(100%, 620px); margin: auto; --card: clamp(54px, 12cqi, 74px); }
.eights .others { display: flex; gap: 2px; justify-content: center; margin: 0; padding: 0; list-style: none; }
.eights .others li { display: grid; grid-template-columns: minmax(0, 1fr); justify-items: center; flex: 0 1 130px; min-width: 0; padding: 4px; border-radius: var(--radius); font-size: .9rem; }
.eights .others li.moving { background: var(--marker); }
.eights .others b { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-family: var(--hand); }
.eights .fan { display: flex; justify-content: center; width: 100%; height: 32px; padding-right: 22px; box-sizing: border-box; }
.eights .fan i { flex: 0 1 7px; min-width: 0; }
.eights .fan i::before { content: ""; display: block; box-sizing: border-box; width: 24px; height: 100%; border: 1.5px solid var(--sheet); border-radius: 4px; background: var(--pen); }
.eights .table { display: flex; gap: 18px; justify-content: center; align-items: center; padding: clamp(14px, 5cqi, 32px) 0; border: 4px solid #14513a; border-radius: 999px; color: #fff; background: #1d6b4c; box-shadow: inset 0 0 36px rgb(0 0 0 / 30%); }
/* A card is paper in either theme. */
.eights .card { position: relative; display: grid; place-items: center; box-sizing: border-box; width: var(--card); aspect-ratio: 5 / 7; min-width: 0; padding: 0; border: 1px solid #74839e; border-radius: 8px;
  background: #fffefa; color: #1c2540; font: 400 calc(var(--card) * .56)/1 var(--font); box-shadow: 0 2px 5px rgb(0 0 0 / 28%); transition: transform var(--quick); }
.eights .card b { position: absolute; top: 4px; left: 5px; font: 700 .62em/1 var(--hand); }
.eights .table .card { --card: clamp(72px, 15cqi, 92px); padding-top: 14px; outline-color: #fff; }
.eights .card.red, .eights .follow .red { color: #b3202a; }
.eights .table .card.back { padding: 0; color: #fff; font: 700 1rem/1.2 var(--hand); background: #2347b8; box-shadow: inset 0 0 0 4px #fffefa, 3px 3px 0 #b4c4d9; }
.eights .follow { display: grid; gap: 4px; justify-items: center; width: 72px; font-size: .85rem; }
.eights .follow span { width: 44px; border-radius: 50%; background: #fffefa; color: #1c2540; font-size: 1.9rem; line-height: 44px; text-align: center; }
.eights .hand { display: flex; flex-wrap: wrap; gap: 14px 0; justify-content: center; padding: 10px 10px 0 0; }
.eights .hand:empty { display: none; }
.eights .hand .card { margin-right: -10px; padding-top: 16px; }
.eights .hand .card:focus-visible { z-index: 1; }
.eights [aria-disabled=true] { cursor: default; }
.eights .hand.moving [aria-disabled=true] { background: #dfe2e8; }
.eights .hand [aria-disabled=false] { transform: translateY(-10px); }
.eights .hand [aria-pressed=true] { background: #fff0a3; }
.eights .choices { display: flex; flex-wrap: wrap; gap: 8px; justify-content: center; align-items: center; min-height: var(--tap); color: var(--pencil); }
.eights .choices .suit { min-width: 52px; font-size: 1.5rem; color: var(--ink); }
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
    return `<li class="${turn.includes(seat) ? "moving" : ""}" style="--pen: var(--seat-${seat})"><b></b><span class="fan">${"<i></i>".repeat(Math.min(held, 12))}</span>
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
          ? moves.length > 1
            ? "Play a raised card, or draw one."
            : "Nothing fits, so draw a card."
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
