import { hasFreeComputer } from "../free-computer/free-computer.ts";
import { type Game, LEVELS, type Level, levelsOf } from "../game.ts";
import { pick, shuffled } from "../helpers/chance.ts";
import { activeSeats, advance, seenBy } from "../helpers/play.ts";
import { movesToTry } from "../helpers/sampling.ts";
import { finishSearch } from "../helpers/search.ts";
import { isWhole } from "../malformed.ts";
import { isWhy, WHY } from "../outputs.ts";
import type { Outcome, Position, Random } from "../rules.ts";
import { checkActive, checkConceals, checkLeaving, checkViews, seatsOf } from "./format-2.ts";
import { identity, insist, insistFits, probe, show } from "./probe.ts";
import { checkDescribe, checkExports, checkSidesAndText, type Made } from "./words.ts";

/** How many listed moves, and how many no longer listed, are tried in each position. */
const MOVES_TRIED = 8;
const MAX_PLAN_BYTES = 32 * 1024;

const LEAVES_ONE_IN = 8;

interface Turn {
  position: Position;
  seat: number;
  left: number[];
}

/** One random match, checked at every step. */
export class Trial {
  /** The position being checked, for the report. */
  at: Position | null = null;
  readonly #game: Game;
  readonly #random: Random;

  constructor(game: Game, random: Random) {
    this.#game = game;
    this.#random = random;
  }

  play(options: object, players: number, setups: object[] | undefined, maxMoves: number): void {
    this.at = null;
    const opening = this.#open(options, players, setups);
    let position = opening;
    const made: Made[] = [];
    const { rules } = this.#game;
    const playable: Turn[] = [];
    const left: number[] = [];
    // In about half of the matches a seat leaves, and in some of those a second.
    const mayLeave = rules.leave && this.#random(2) === 0;
    let earlier: object[] = [];
    for (let ply = 0; ply <= maxMoves; ply++) {
      this.at = position;
      const seats = this.#checkPosition(position, ply, left);
      if (seats.length === 0) break;
      if (mayLeave && left.length < players - 1 && this.#random(LEAVES_ONE_IN) === 0) {
        position = checkLeaving(this.#game, position, left, this.#random);
        continue;
      }
      const seat = pick(seats, this.#random);
      const asked = { ...position, turn: seat };
      this.at = asked;
      const moves = rules.moves(asked);
      playable.push({ position, seat, left: [...left] });
      earlier = moves ? this.#checkMoves(asked, moves, earlier) : this.#checkSamples(asked);
      const move = pick(moves ?? earlier, this.#random);
      const concealed = checkConceals(this.#game, asked, move);
      const description = checkDescribe(this.#game, position, seat, move);
      const { next, draw } = this.#checkStep(asked, move, left);
      made.push({ player: seat, move, draw, before: asked, description, concealed });
      position = next;
    }
    checkExports(this.#game, opening, made, position);
    if (playable.length === 0) return;
    // Searches are slow, so each level is asked once a match: at its start, somewhere within it, or at its end.
    const asked = shuffled([playable[0], pick(playable, this.#random), playable.at(-1)], this.#random);
    for (const [index, level] of levelsOf(this.#game).entries()) {
      const turn = asked[index];
      if (turn) this.#checkComputer(turn, level);
    }
  }

  #seed(): number {
    return this.#random(2 ** 32);
  }

  #open(options: object, players: number, given: object[] | undefined): Position {
    const { rules } = this.#game;
    const reveal = probe("reveal", options, (copy) => rules.reveal?.(copy) ?? null);
    insist(!rules.view || reveal !== "deal", 'reveal must give "finish" or null in a private game.');
    const seats = Array.from({ length: reveal ? players : 0 }, (_, index) => index + 1);
    const setups = seats.map((seat) =>
      this.#checkSetup(options, given?.[seat - 1] ?? this.#computerSetup(options, seat)),
    );
    const first = "first" in options ? options.first : 1;
    const turn = first === "random" ? this.#random(players) + 1 : Number(first);
    insist(isWhole(turn, 1, players), `The option \`first\` must be a seat or "random", not ${show(first)}.`);
    const opening = { options, players, first: turn, setups: reveal === "deal" || rules.view ? setups : [] };
    const state = probe("open", opening, (copy, random) => rules.open(copy, random), this.#seed());
    return { options, players, state, turn };
  }

  #computerSetup(options: object, seat: number): object {
    const { computer } = this.#game;
    insist(
      !computer || computer.setup,
      "A computer must have a `setup` method, since the game has hidden setups.",
    );
    insist(computer, "The check needs a setup for each seat: pass `setups`.");
    const level = pick(LEVELS, this.#random);
    return probe(
      "computer.setup",
      options,
      (copy, random) => computer.setup?.(copy, seat, { level, random }) ?? {},
      this.#seed(),
    );
  }

  #checkSetup(options: object, setup: object): object {
    const { rules, schemas } = this.#game;
    insist(schemas.setup, "schemas.setup must be there, since the game has hidden setups.");
    insistFits("A setup", schemas.setup, setup);
    const refusal = probe(
      "illegalSetup",
      { options, setup },
      (copy) => rules.illegalSetup?.(copy.options, copy.setup) ?? null,
    );
    insist(refusal === null, `A setup must be legal, but ${show(setup)} was refused: ${refusal}`);
    return setup;
  }

  /** Answers with the seats that may move. */
  #checkPosition(position: Position, ply: number, left: number[]): number[] {
    const { rules, schemas, ranking } = this.#game;
    insistFits("A state", schemas.state, position.state);
    checkViews(this.#game, position);
    checkSidesAndText(this.#game, position);
    checkEvaluate(this.#game, position);
    const outcome = probe("outcome", position, (copy) => rules.outcome(copy));
    if (!outcome) checkActive(this.#game, position, left);
    const seats = activeSeats(rules, position, left);
    // In format 2 the referee asks for no moves once the game has ended.
    for (const turn of outcome && !(rules.view || rules.active || rules.leave) ? [position.turn] : seats) {
      const moves = probe("moves", { ...position, turn }, (copy) => rules.moves(copy));
      if (moves === null) {
        insist(
          outcome || this.#game.sample,
          "moves must give a list, unless the game has `sample` to give a legal move where they can't be listed.",
        );
        continue;
      }
      insist(Array.isArray(moves), "moves must give a list, or null.");
      insist(
        outcome || moves.length > 0,
        rules.active
          ? `moves must list a move for seat ${turn}, which is active.`
          : "outcome must end the game when no move is listed.",
      );
      insist(!outcome || moves.length === 0, "moves must list nothing once there is an outcome.");
    }
    const ending =
      outcome ?? probe("standing", position, (copy) => rules.standing?.(copy) ?? { winner: null });
    checkEnding(outcome ? "outcome" : "standing", ending, position.players);
    insist(isWhy(outcome?.why), `outcome must give ${WHY} as its \`why\`, not ${show(outcome?.why)}.`);
    for (const seat of rules.timeoutTie ? seats : []) {
      const why = probe("timeoutTie", position, (copy) => rules.timeoutTie?.(copy, seat));
      insist(why === null || (why && isWhy(why)), `timeoutTie must give null or ${WHY}, not ${show(why)}.`);
    }
    if (ranking && position.players === 1) {
      const score = probe("ranking.score", position, (copy) => ranking.score(copy, { ...ending, ply }));
      insist(
        score === null || isWhole(score, 0),
        `ranking.score must give a whole number from 0 or null, not ${score}.`,
      );
    }
    return seats;
  }

  /** `earlier` are moves that other positions listed. Answers with some to try on the next position. */
  #checkMoves(position: Position, moves: object[], earlier: object[]): object[] {
    const listed = new Set(moves.map(identity));
    insist(listed.size === moves.length, "moves must list each move once.");
    const tried = shuffled(moves, this.#random).slice(0, MOVES_TRIED);
    for (const move of tried) this.#checkLegal("A listed move", position, move);
    const gone = earlier.filter((move) => !listed.has(identity(move))).slice(0, MOVES_TRIED);
    for (const move of gone) {
      insist(
        this.#refusal(position, move),
        `illegalMove must refuse ${show(move)}, which moves doesn't list.`,
      );
    }
    return [...tried, ...gone];
  }

  #checkSamples(position: Position): object[] {
    return Array.from({ length: MOVES_TRIED }, () => {
      const move = probe(
        "sample",
        position,
        (copy, random) => this.#game.sample?.(copy, random),
        this.#seed(),
      ) as object;
      this.#checkLegal("The move of sample", position, move);
      return move;
    });
  }

  #refusal(position: Position, move: object): string | null {
    return probe("illegalMove", { position, move }, (copy) =>
      this.#game.rules.illegalMove(copy.position, copy.move),
    );
  }

  #checkLegal(name: string, position: Position, move: object): void {
    insistFits(name, this.#game.schemas.move, move);
    const tidy = probe(
      "tidy",
      { position, move },
      (copy) => this.#game.tidy?.(copy.position, copy.move) ?? copy.move,
    );
    insist(
      identity(tidy) === identity(move),
      `tidy must leave ${show(move)} as it is, not give ${show(tidy)}.`,
    );
    const refusal = this.#refusal(position, move);
    insist(refusal === null, `${name} must be legal, but ${show(move)} was refused: ${refusal}`);
  }

  #checkStep(position: Position, move: object, left: number[]): { next: Position; draw: object | undefined } {
    const { rules, schemas } = this.#game;
    const drawn = probe(
      "draw",
      { position, move },
      (copy, random) => rules.draw?.(copy.position, copy.move, random) ?? null,
      this.#seed(),
    );
    if (drawn) {
      if (schemas.draw) insistFits("A draw", schemas.draw, drawn);
      // Only the site shows a move before its draw, and never in a private game.
      if (!rules.view)
        probe("apply without its draw", { position, move }, (copy) => rules.apply(copy.position, copy.move));
    }
    const step = { position, move, draw: drawn ?? undefined };
    probe("apply", step, (copy) => rules.apply(copy.position, copy.move, copy.draw));
    const next = probe("next", step, (copy) => advance(rules, copy.position, copy.move, copy.draw, left));
    insist(
      isWhole(next.turn, 1, next.players),
      `next must give a seat from 1 to ${next.players}, not ${next.turn}.`,
    );
    return { next, draw: step.draw };
  }

  /** Asks twice, the second time with the first plan, as when a hint is asked for again. */
  #checkComputer({ position: whole, seat, left }: Turn, level: Level): void {
    const { computer, rules } = this.#game;
    // The free one stops by the clock, so it needn't give the same move twice.
    if (!computer?.move || hasFreeComputer(this.#game)) return;
    const asked = { ...whole, turn: seat };
    const position = { ...seenBy(rules, whole, seat), turn: seat };
    const told = { level, left, moves: movesToTry(this.#game, asked, this.#random, 1) };
    this.at = asked;
    const name = `computer.move at the ${level} level`;
    const ask = (earlier: unknown): unknown => {
      const { move, plan } = probe(
        name,
        { position, earlier },
        (copy, random) => finishSearch(computer.move(copy.position, { ...told, random, plan: copy.earlier })),
        this.#seed(),
      );
      this.#checkLegal(`The move of ${name}`, asked, move);
      const bytes = new TextEncoder().encode(JSON.stringify(plan)).length;
      insist(bytes <= MAX_PLAN_BYTES, `A plan must be at most 32 KB of JSON, not ${bytes} bytes.`);
      return plan;
    };
    const plan = ask(undefined);
    if (plan !== undefined) ask(plan);
  }
}

function checkEvaluate(game: Game, position: Position): void {
  const unsettled: unknown = probe("unsettled", position, (copy) => game.unsettled?.(copy) ?? false);
  insist(typeof unsettled === "boolean", `unsettled must give true or false, not ${show(unsettled)}.`);
  for (const seat of game.evaluate ? seatsOf(position) : []) {
    probe("evaluate", position, (copy) => {
      const worth: unknown = game.evaluate?.(copy, seat);
      insist(typeof worth === "number" && !Number.isNaN(worth), `evaluate must give a number, not ${worth}.`);
      // It may be infinite, which JSON can't be.
      return String(worth);
    });
  }
}

function checkEnding(name: string, { winner, scores, places }: Outcome, players: number): void {
  insist(
    winner === null || isWhole(winner, 1, players),
    `${name} must name a seat from 1 to ${players} or null as the winner, not ${winner}.`,
  );
  insist(
    !scores || scores.length === players,
    `${name} must give one score for each seat, not ${show(scores)}.`,
  );
  insist(
    !places || (places.length === players && places.every((place) => isWhole(place, 1, players))),
    `${name} must give each seat a place from 1 to ${players}, not ${show(places)}.`,
  );
  insist(
    !places || !winner || places[winner - 1] === 1,
    `${name} must put its winner in place 1, not ${show(places)}.`,
  );
}
