/** Draws a whole number from 0 to `bound - 1`, each as likely. */
export type Random = (bound: number) => number;

/** Everything a game needs to judge a move. Seats count from 1. */
export interface Position<Options = object, State = object | null> {
  options: Options;
  /** How many seats there are. */
  players: number;
  state: State;
  /** The seat to move. */
  turn: number;
}

export interface Opening<Options = object, Setup = object> {
  options: Options;
  players: number;
  /** The seat that moves first. */
  first: number;
  /** By seat. Empty unless `reveal` says "deal", or the game is private. */
  setups: Setup[];
}

export interface Outcome {
  /** A seat, or null if nobody won. */
  winner: number | null;
  /** By seat. */
  scores?: number[];
  /** By seat: 1 is best. Equals and partners share a place. */
  places?: number[];
  /** A short code for why it ended, such as "checkmate". Its words are in the game's `endings`. */
  why?: string;
}

/**
 * The half of a game that runs everywhere, the site included. Every method is pure and leaves its arguments
 * unchanged, and every value is plain JSON. An option named `first`, a seat or "random", picks the first mover.
 */
export interface Rules<
  Options = object,
  State = object | null,
  Move = object,
  Setup = object,
  Draw = object,
  View = State,
> {
  readonly type: string;

  /** When the seats' hidden setups become public. Null, or no such method, means that there are none. */
  reveal?(options: Options): "deal" | "finish" | null;
  /** Why a well-formed setup isn't allowed, or null if it is. */
  illegalSetup?(options: Options, setup: Setup): string | null;

  /** The state that play opens with. */
  open(opening: Opening<Options, Setup>, random: Random): State;

  /** Every legal move of the seat to move. Null where they can't be listed: see the game's `sample`. */
  moves(position: Position<Options, State>): Move[] | null;
  /** Why a well-formed move isn't allowed, or null if it is. */
  illegalMove(position: Position<Options, State>, move: Move): string | null;
  /** The chance that follows a legal move. Unless the game is private, it is written into the move's record. */
  draw?(position: Position<Options, State>, move: Move, random: Random): Draw;
  /** The state after a legal move. The site leaves `draw` out to show a move before the server answers. */
  apply(position: Position<Options, State>, move: Move, draw?: Draw): State;
  /** Who moves after `position.turn` made `move` and reached `position.state`. By default, the next seat. */
  next?(position: Position<Options, State>, move: Move): number;

  /** How the game has ended, or null while the seat to move can play. */
  outcome(position: Position<Options, State>): Outcome | null;
  /**
   * How things stand if play stops early. Its scores go into the result, and its winner too in a solo match. When one
   * of three or more gives up, its `places`, or else its winner, put the others in order.
   */
  standing?(position: Position<Options, State>): Outcome;
  /** In a match of two, the `why` of a tie if `seat` ran out of time now, or null if it would lose. */
  timeoutTie?(position: Position<Options, State>, seat: number): string | null;

  /** What a seat may see of the state, or a watcher if `seat` is null. A game that has this is private. */
  view?(position: Position<Options, State>, seat: number | null): View;
  /** True if the move itself is secret, as a bid is. Only a private game is asked. */
  conceals?(position: Position<Options, State>, move: Move): boolean;
  /** The seats that may move now, if not just `position.turn`. Methods about a move get its seat as `turn`. */
  active?(position: Position<Options, State>): number[];
  /** The state once a seat has resigned or run out of time, in a game that the others play on. */
  leave?(position: Position<Options, State>, seat: number): State;
}
