import "./board.css";

/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds" };
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** @import { BoardProps, Say } from "turnlog/board" */
/** @typedef {{ top: string, suit: string, drew: boolean, gone: number[], hand: string[] | null, held: number[], stock: number }} View */
/** @typedef {{ card?: string, suit?: string, action?: string }} Move */

/** @type {(text: string) => string} */
const colourOf = (text) => (/[♥♦]/.test(text) ? "red" : "");
/** @type {(card: string, say: Say) => string} */
const nameOf = (card, say) => say("named", { rank: card.slice(0, -1), suit: SUITS[card.slice(-1)] });
/** @type {(card: string, say: Say) => string} The selector keeps a phone from drawing the suit as an emoji. */
const faceOf = (card, say) =>
  `<b>${say("card", { rank: card.slice(0, -1), suit: "" })}</b>${card.slice(-1)}\ufe0e`;
/** @type {(card: string) => number} */
const orderOf = (card) =>
  Object.keys(SUITS).indexOf(card.slice(-1)) * RANKS.length + RANKS.indexOf(card.slice(0, -1));

/** @type {(props: BoardProps<{}, View, Move>) => string} */
function lastMove({ last, names, say }) {
  if (!last?.move) return "";
  const { card, suit, action } = last.move;
  const name = names[last.player - 1];
  if (!card) return say(action === "draw" ? "drew" : "passed", { name });
  const played = say("card", { rank: card.slice(0, -1), suit: `${card.slice(-1)}\ufe0e` });
  return say("played", {
    name,
    card: suit ? say("calling", { card: played, suit: `${suit}\ufe0e` }) : played,
  });
}

/** @type {import("turnlog/board").DrawBoard<{}, View, Move>} */
export default function draw(element, props) {
  const { phase, state, turn, moves, queued, last, viewer, names, say, play } = props;
  if (!state) return element.replaceChildren();
  // An eight that has been picked up waits for its suit.
  const calls = moves.filter(({ card, suit }) => suit && card === element.dataset.eight);
  if (calls.length === 0) delete element.dataset.eight;
  const can = (/** @type {string} */ key) => moves.some(({ card, action }) => (card ?? action) === key);
  const sending = (/** @type {string} */ key) =>
    queued.some(({ card, action }) => (card ?? action) === key) ? "queued" : "";

  // In the order of play, from the viewer's left.
  const others = state.held
    .map((_, index) => ((index + (viewer ?? 0)) % state.held.length) + 1)
    .filter((seat) => seat !== viewer);
  const seats = others.map((seat) => {
    const held = state.held[seat - 1];
    return `<li class="${turn.includes(seat) ? "moving" : ""}" style="--pen: var(--seat-${seat})"><b></b><span class="fan">${"<i></i>".repeat(Math.min(held, 12))}</span>
      <small>${state.gone.includes(seat) ? say("gone") : say("held", { count: held })}</small></li>`;
  });
  const cards = (state.hand ?? [])
    .toSorted((a, b) => orderOf(a) - orderOf(b))
    .map(
      (
        card,
      ) => `<button type="button" class="card ${colourOf(card)} ${sending(card)}" data-key="${card}" aria-label="${nameOf(card, say)}" aria-disabled="${!can(card)}"
      ${card === element.dataset.eight ? 'aria-pressed="true"' : ""}>${faceOf(card, say)}</button>`,
    );
  const suits = calls.map(
    ({ suit = "" }) =>
      `<button type="button" class="suit ${colourOf(suit)}" data-key="${suit}" aria-label="${say("call", { suit: SUITS[suit] })}">${suit}\ufe0e</button>`,
  );
  let choices = can("draw") ? say(moves.length > 1 ? "advice" : "stuck") : "";
  if (can("pass") || sending("pass"))
    choices = `<button type="button" class="${sending("pass")}" data-key="pass">${say("pass")}</button>`;
  if (suits.length > 0) choices = `${say("callOne")} ${suits.join("")}`;

  const focused = element.contains(document.activeElement)
    ? (document.activeElement?.getAttribute("data-key") ?? "")
    : null;
  // The news stays in the page, so that a screen reader hears it change.
  if (!element.firstChild)
    element.innerHTML = '<p class="eights-news" role="status"></p><div class="eights"></div>';
  const [news, table] = element.children;
  if (news.textContent !== lastMove(props)) news.textContent = lastMove(props);
  table.innerHTML = `<ul class="others">${seats.join("")}</ul>
    <div class="table">
      <button type="button" class="card back ${sending("draw")}" data-key="draw" aria-disabled="${!can("draw")}">${say("stock")}<br>${state.stock}</button>
      <div class="card ${colourOf(state.top)} ${last?.move?.card ? "last" : ""}" role="img" aria-label="${say("top", { card: nameOf(state.top, say) })}">${faceOf(state.top, say)}</div>
      <div class="follow">${say("follow")}<span class="${colourOf(state.suit)}" role="img" aria-label="${say(SUITS[state.suit])}">${state.suit}\ufe0e</span></div>
    </div>
    <div class="hand ${moves.length > 0 ? "moving" : ""}" role="group" aria-label="${say("hand")}">${cards.join("")}</div>
    ${viewer && phase === "playing" ? `<div class="choices">${choices}</div>` : ""}`;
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
