import type { Advice, Brief, Game } from "../game.ts";
import { bestOf, pick, seededRandom, shuffled } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import { movesToTry } from "../helpers/sampling.ts";
import type { Search } from "../helpers/search.ts";
import type { Outcome, Position, Random } from "../rules.ts";
import { EFFORT, Meter, SAMPLES } from "./effort.ts";

/** A random game that is still going after this many moves is judged as it stands. */
const LONGEST_PLAYOUT = 200;
const EXPLORATION = 0.9;

/** A position in the tree. */
interface Node {
  position: Position;
  visits: number;
  /** Null until it is first passed through. */
  branches: Branch[] | null;
  /** How the game ends from here, once that is certain. */
  outcome: Outcome | null;
}

/** A move, with the sum of what it has brought the seat that makes it. */
interface Branch {
  move: object;
  visits: number;
  worth: number;
  /** By the draw that followed. A move with no chance has one. */
  children: Map<string, Node> | null;
  /** The seat that wins after it with best play, once that is proven. */
  winner: number | null;
}

/** Monte Carlo tree search (UCT) for any number of seats, which also proves forced wins. */
export function* treeSearch(game: Game, position: Position, brief: Brief): Search<Advice> {
  // The brief's generator is secure and slow. Chance here is only imagined, and owes nothing to the match's seed.
  const random = seededRandom(brief.random(2 ** 32));
  const meter = new Meter();
  const tree = new Tree(game, random, brief.left, meter);
  const root = tree.nodeAt(position);
  const branches = tree.branchesOf(root);
  const effort = EFFORT[brief.level];
  while (branches.length > 1 && !root.outcome && meter.isWithin(effort)) {
    for (const _ of tree.explore(root)) {
      if (!meter.endsSlice()) continue;
      if (meter.ms >= effort.ms) break;
      yield;
      meter.resume();
    }
  }
  const trust = ({ winner, visits, worth }: Branch): number => {
    if (winner === null) return visits + worth / (visits + 1);
    // Of moves that all lose, the one that took longest to see through is the hardest to punish.
    return winner === position.turn ? Number.MAX_SAFE_INTEGER - visits : -1 / (visits + 1);
  };
  return { move: pick(bestOf(branches, trust), random).move };
}

class Tree {
  readonly #meter: Meter;
  readonly #game: Game;
  readonly #random: Random;
  readonly #left: number[] | undefined;
  #lowest = Number.POSITIVE_INFINITY;
  #highest = Number.NEGATIVE_INFINITY;

  constructor(game: Game, random: Random, left: number[] | undefined, meter: Meter) {
    this.#meter = meter;
    this.#game = game;
    this.#random = random;
    this.#left = left;
  }

  nodeAt(position: Position): Node {
    return { position, visits: 0, branches: null, outcome: this.#game.rules.outcome(position) };
  }

  branchesOf(node: Node): Branch[] {
    node.branches ??= shuffled(
      movesToTry(this.#game, node.position, this.#random, SAMPLES),
      this.#random,
    ).map((move) => ({
      move,
      visits: 0,
      worth: 0,
      children: null,
      winner: null,
    }));
    return node.branches;
  }

  /** Goes down to one new position, plays at random from there, and credits the way. It yields after each move. */
  *explore(root: Node): Generator<void, void, void> {
    const { rules } = this.#game;
    const path: [Node, Branch][] = [];
    let node = root;
    while (!node.outcome && (node === root || node.visits > 0)) {
      const branch = this.#choose(node);
      if (!branch) break;
      path.push([node, branch]);
      node = this.#follow(node, branch);
      yield;
    }
    let { position, outcome } = node;
    for (let made = 0; !outcome && made < LONGEST_PLAYOUT; made++) {
      const moves = movesToTry(this.#game, position, this.#random, 1);
      if (moves.length === 0) break;
      const move = pick(moves, this.#random);
      position = advance(rules, position, move, rules.draw?.(position, move, this.#random), this.#left);
      outcome = rules.outcome(position);
      this.#meter.moves++;
      yield;
    }
    this.#credit(path, node, outcome ?? rules.standing?.(position) ?? { winner: null });
  }

  #choose(node: Node): Branch | undefined {
    const logVisits = Math.log(node.visits + 1);
    let [best, highest]: [Branch | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
    for (const branch of this.branchesOf(node)) {
      if (branch.visits === 0) return branch;
      const promise =
        branch.winner !== null && branch.winner !== node.position.turn
          ? -1
          : branch.worth / branch.visits + EXPLORATION * Math.sqrt(logVisits / branch.visits);
      if (promise > highest) [best, highest] = [branch, promise];
    }
    return best;
  }

  #follow({ position }: Node, branch: Branch): Node {
    const { rules } = this.#game;
    this.#meter.moves++;
    const draw = rules.draw?.(position, branch.move, this.#random) ?? undefined;
    const key = draw ? JSON.stringify(draw) : "";
    branch.children ??= new Map();
    const child =
      branch.children.get(key) ?? this.nodeAt(advance(rules, position, branch.move, draw, this.#left));
    branch.children.set(key, child);
    return child;
  }

  #credit(path: [Node, Branch][], leaf: Node, outcome: Outcome): void {
    leaf.visits++;
    let below = leaf;
    for (const [node, branch] of path.reverse()) {
      node.visits++;
      branch.visits++;
      branch.worth += this.#worthTo(node.position, outcome);
      // Only between two seats is one's win the other's loss, and only with no chance is it certain.
      if (below.outcome?.winner && node.position.players === 2 && branch.children?.has("")) {
        branch.winner = below.outcome.winner;
        const isForced = branch.winner === node.position.turn || node.branches?.every(({ winner }) => winner);
        if (isForced) node.outcome = { winner: branch.winner };
      }
      below = node;
    }
  }

  /** From 0 to 1, for the seat to move in a position. */
  #worthTo({ turn, players }: Position, { winner, places, scores }: Outcome): number {
    const [place, score] = [places?.[turn - 1], scores?.[turn - 1]];
    if (players > 1 && place) return (players - place) / (players - 1);
    if (players > 1) return winner ? Number(winner === turn) : 1 / players;
    if (score === undefined) return winner ? 1 : 0;
    // Alone, a score is worth its place among those seen so far.
    [this.#lowest, this.#highest] = [Math.min(this.#lowest, score), Math.max(this.#highest, score)];
    const share = (score - this.#lowest) / (this.#highest - this.#lowest || 1);
    return ((winner ? 1 : 0) + (this.#game.ranking?.best === "lowest" ? 1 - share : share)) / 2;
  }
}
