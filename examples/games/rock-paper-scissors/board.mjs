import { SHAPES } from "./picture.mjs";
import "./board.css";

const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };

/** @typedef {keyof typeof SHAPES} Hand */

/** @type {(hand: Hand) => string} */
const picture = (hand) => `<svg viewBox="0 0 48 48" aria-hidden="true"><path d="${SHAPES[hand]}"/></svg>`;

/** @type {import("turnlog/board").DrawBoard<{}, { wins: number[], rounds: Hand[][], mine: Hand | null }, { hand: Hand }>} */
export default function draw(element, { phase, state, turn, ply, moves, queued, viewer, names, say, play }) {
  if (!element.firstChild) {
    const hands = /** @type {Hand[]} */ (Object.keys(SHAPES));
    element.innerHTML = `<div class="rps"><div class="sides"></div>
      <div class="hands">${hands.map((hand) => `<button type="button" value="${hand}">${picture(hand)}<span></span></button>`).join("")}</div>
      <figure><figcaption></figcaption><div class="round"></div><p role="status"></p></figure></div>`;
  }
  const { wins = [0, 0], rounds = [], mine = null } = state ?? {};
  const last = rounds.at(-1);
  const winner = last ? last.findIndex((hand, index) => BEATS[hand] === last[1 - index]) : -1;

  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (element.querySelector(selector));

  const sides = part(".sides");
  sides.innerHTML = wins
    .map(
      (won, index) => `<div class="side" style="--pen: var(--seat-${index + 1})"><span class="name"></span>
        <span class="wins" role="img" aria-label="${say("wins", { won })}">${'<i class="full"></i>'.repeat(won)}${"<i></i>".repeat(3 - won)}</span>
        <small>${phase === "playing" ? say(turn.includes(index + 1) ? "choosing" : "chosen") : ""}</small></div>`,
    )
    .join("");
  // Names are users' text, so they never go through HTML.
  for (const [index, name] of sides.querySelectorAll(".name").entries()) name.append(names[index]);

  // The round that is over has a box of its own, apart from the one that is being chosen.
  const round = part(".round");
  part("figure").classList.toggle("none", !last);
  part("figcaption").textContent = last ? say("lastRound") : "";
  round.classList.toggle("fresh", ply % 2 === 0 && round.dataset.ply === String(ply - 1));
  round.dataset.ply = String(ply);
  const thrown = (last ?? []).map(
    (hand, index) =>
      `<div class="thrown ${index === winner ? "won" : ""}" style="--pen: var(--seat-${index + 1})">${picture(hand)}</div>`,
  );
  round.innerHTML = thrown.join("");

  let told = last ? say("tied", { hand: last[0] }) : "";
  if (last && winner >= 0) told = say("beat", { name: names[winner], hand: last[winner] });
  const status = part("p");
  if (status.textContent !== told) status.textContent = told;

  part(".hands").style.display = viewer && phase !== "finished" ? "" : "none";
  const buttons = [...element.querySelectorAll("button")];
  for (const [index, button] of buttons.entries()) {
    const move = moves.find(({ hand }) => hand === button.value);
    button.classList.toggle(
      "queued",
      queued.some(({ hand }) => hand === button.value),
    );
    button.children[1].textContent = say(button.value);
    button.ariaDisabled = String(!move);
    button.ariaPressed = String(mine === button.value);
    button.onclick = () => move && play(move);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      buttons[index + step]?.focus();
    };
  }
}
