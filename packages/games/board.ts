import type { Say } from "../words/say.ts";
import type { Search } from "./helpers/search.ts";
import type { Outcome, Position, Rules } from "./rules.ts";

/** What a game's board is given each time that anything changes. */
export interface BoardProps<Options = object, View = object, Move = object, Setup = object> {
  phase: "joining" | "preparing" | "playing" | "finished";
  options: Options;
  /** As the viewer may see it. Null until play opens. */
  state: View | null;
  /** The seats that must prepare or move now. */
  turn: number[];
  ply: number;
  /** What the viewer may play now: nothing off turn, while a move is being sent, or in an earlier position. */
  moves: Move[];
  /** True while a move is wanted, even if none is listed: where `moves` gives null, or the last draw is awaited. */
  active: boolean;
  /** The move that led here, if it is known. */
  last: LastMove<View, Move> | null;
  hint: Move | null;
  /** The viewer's moves that are on their way and aren't in `state` yet. */
  queued: Move[];
  /** Null until the end, and in an earlier position. */
  result: Outcome | null;
  /** The seat that is looking, or null for a watcher. */
  viewer: number | null;
  /** The seat whose side belongs at the bottom. It is `viewer`, except in analysis, where that is whoever is to move. */
  facing: number | null;
  /** By seat. They are users' text, so never put them in HTML. */
  names: string[];
  /** By seat, what the game's `sides` calls them. */
  sides: string[] | null;
  /** The seat that moves first. Null until that is drawn. */
  first: number | null;
  /** The seats that have handed in a setup. */
  prepared: number[];
  /** The viewer's own setup, once it is handed in. */
  setup: Setup | null;
  /** By seat, once the match has ended, where that reveals them. */
  setups: Setup[] | null;
  /** What `saveDraft` was last given for this seat in this match. It survives a reload. */
  draft: object | null;
  /** What `saveSettings` was last given in any match of this game. */
  settings: object;
  /** The site's language, such as "en". */
  language: string;
  /** The game's `words` in that language, and those that all boards share. */
  say: Say;
  /** Aborts when the board leaves the page. */
  signal: AbortSignal;
  play(move: Move): void;
  prepare(setup: Setup): void;
  saveDraft(draft: object | null): void;
  saveSettings(settings: object): void;
}

export interface LastMove<View = object, Move = object> {
  player: number;
  /** Null while it is sealed to the viewer. */
  move: Move | null;
  /** Missing while the move is shown ahead of the server's answer. */
  draw?: object | undefined;
  /** The state that it was made in. Null unless the site has the rules. */
  before: View | null;
}

/** The default export of a game's `board` module. It is given the same element each time. */
export type DrawBoard<Options = object, View = object, Move = object, Setup = object> = (
  element: HTMLElement,
  props: BoardProps<Options, View, Move, Setup>,
) => void;

/** The form goes inside a `<form>`, whose own validation holds back bad input. */
export interface OptionsProps<Options = object> {
  /** Whatever is left out has its default. */
  options: Partial<Options>;
  players: number;
  /** True if whoever fills it in won't hold the first seat, which then isn't called "You". */
  forOthers: boolean;
  language: string;
  say: Say;
  /** Aborts when the form leaves the page. */
  signal: AbortSignal;
  onChange(options: Partial<Options>): void;
}

/** A move, and the position that it is made in. */
export interface Step<Options = object, State = object | null, Move = object> {
  before: Position<Options, State>;
  move: Move;
  /** Missing until the server has drawn it. */
  draw?: object | undefined;
}

/** What a game's `board` module may export. All that follows `rules` counts only where the site uses those. */
export interface BoardModule<Options = object, State = object | null, Move = object, Setup = object> {
  default(element: HTMLElement, props: BoardProps<Options, NonNullable<State>, Move, Setup>): void;
  /** Draws the form for a new match, in place of one made from the schema. */
  drawOptions?(element: HTMLElement, props: OptionsProps<Options>): void;
  /** The same options with no given position, to remember and to play again with. */
  freshOptions?(options: Options): object;
  /** True if moves are made in quick runs, so that a double click or a held key means several, and an illegal one is passed over. */
  rapid?: boolean;
  /** A public game's own. The site then shows moves at once, steps back by itself and plays alone offline. */
  rules?: Rules<Options, State, Move, Setup>;
  /** As the game's `describe`, which then needn't be asked. */
  describeStep?(step: Step<Options, State, Move>, say: Say): string;
  /**
   * Has the list of moves numbered in pairs. It gives the half move that these options open with: 0 for the first of
   * pair 1, 1 for its second, and so on.
   */
  pairsFrom?(options: Options): number;
  /** A hint's words, where those of the move wouldn't read as advice. */
  describeHint?(step: Step<Options, State, Move>, say: Say): string;
  /** Why the rules ended the game, where that takes more than `endings` can say. It stands in for the scores. */
  describeEnd?(position: Position<Options, State>, say: Say): string | null;
  /** What to ask before a move that the player may regret, or null. */
  warning?(
    step: Step<Options, State, Move>,
    say: Say,
  ): { title: string; detail: string; action: string } | null;
  /** The options of a new match that opens at this position. */
  optionsAt?(position: Position<Options, State>): object;
  /** For a solo game that can be lost before it is over. */
  deadEnd?: {
    at(position: Position<Options, State>): boolean;
    /** The latest ply before `from` that can be won, or null. */
    findWayBack(
      from: number,
      positionAt: (ply: number) => Position<Options, State> | null,
    ): Search<number | null>;
  };
}
