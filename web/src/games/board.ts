import type { ComponentChildren } from "preact";
import type { Search } from "../../../packages/games/helpers/search.ts";
import type { Position, Rules } from "../../../packages/games/rules.ts";

/** A move, and the position that it was made in. */
export interface Step<Options = object, State = object | null, Move = object> {
  before: Position<Options, State>;
  move: Move;
  /** Missing while the move is shown ahead of the server's answer. */
  draw?: object | undefined;
  /** The move as the server put it, where the site lacks the rules. Null while that is on its way. */
  words?: string | null | undefined;
  /** True if the reader may not know the move, which is then empty. */
  hidden?: boolean;
}

export interface BoardProps<Options = object, State = object | null, Move = object> {
  position: Position<Options, State>;
  ply: number;
  /** What led to this position. Null at the opening. */
  last: Step<Options, State, Move> | null;
  /** The moves that the viewer may make. Empty off turn, for watchers and in history. */
  moves: Move[];
  /** The game's own words for each of `moves`, which only the generic view needs. */
  descriptions?: string[] | undefined;
  /** True while the viewer's input is wanted, which includes waiting for the draw after their own move. */
  active: boolean;
  hint: Move | null;
  /** The seat whose side is at the bottom. */
  viewer: number;
  /** By seat. */
  names: string[];
  /** While a draw is awaited moves are queued, and one that turns out illegal is dropped. */
  onMove(move: Move): void;
}

export interface SetupProps<Options = object, Setup = object> {
  options: Options;
  viewer: number;
  /** The setup handed in, to show while the others prepare. */
  submitted: Setup | null;
  /** The setup's JSON Schema, which only the generic view needs. */
  schema?: object | undefined;
  onSubmit(setup: Setup): void;
}

/** What the match page draws and says otherwise for a game whose rules the site lacks. */
export interface ServedParts {
  /** All of the middle of the page. */
  Stage(): ComponentChildren;
  /** Beside a player's name. */
  Remark(props: { seat: number }): ComponentChildren;
  /** Under the players. */
  News(): ComponentChildren;
  /** In the list of moves: the seats that left at a ply. */
  Departures(props: { ply: number }): ComponentChildren;
  /** These two give nothing where the usual words will do. */
  status(): string | undefined;
  resigning(): string | undefined;
}

/** What the match page loads on demand for one game. It knows nothing of the network. */
export interface GameView<Options = object, State = object | null, Move = object, Setup = object> {
  /** Null in the generic view, whose state and legal moves come from the server. */
  rules: Rules<Options, State, Move, Setup> | null;
  served?: ServedParts;
  /** True if moves are made in quick runs, so that a double click or a held key means several. */
  rapid?: boolean;
  Board(props: BoardProps<Options, State, Move>): ComponentChildren;
  Setup?(props: SetupProps<Options, Setup>): ComponentChildren;
  /** A few words in the reader's language, for the list of moves and for screen readers. */
  describeMove(step: Step<Options, State, Move>): string;
  /** A hint's words, where those of `describeMove` wouldn't read as advice. */
  adviseMove?(step: Step<Options, State, Move>): string;
  /** Warns of a move that the player may regret, and says whether to make it. The board asks the same itself. */
  confirmMove?(step: Step<Options, State, Move>): boolean | Promise<boolean>;
  /** For a solo game that can be lost before it is over. */
  deadEnd?: {
    at(position: Position<Options, State>): boolean;
    solver(): Promise<{
      findWayBack(
        from: number,
        positionAt: (ply: number) => Position<Options, State> | null,
      ): Search<number | null>;
    }>;
  };
  /** Why the rules ended the game here, if the scores don't say it. The sentence takes their place. */
  describeEnd?(position: Position<Options, State>, winner: number | null, names: string[]): string | false;
  /** As in the game's listing. */
  describeOptions(options: Options): string;
  /** The options of a new match that opens at this position. */
  optionsAt(position: Position<Options, State>): object;
  /** The same options with no given position, for playing again from the start. */
  freshOptions(options: Options): object;
}

/** The form goes inside a `<form>`, whose native validation holds back bad input. */
export interface OptionsProps<Options = object> {
  /** Whatever is left out has its default. */
  options: Partial<Options>;
  players: number;
  /** True if whoever fills it in won't hold the first seat, which then isn't called "You". */
  forOthers?: boolean | undefined;
  /** The options' JSON Schema, which only the generic form needs. */
  schema?: object | undefined;
  onChange(options: Partial<Options>): void;
}

export type OptionsForm = (props: OptionsProps) => ComponentChildren;

/** What every page may know of a game without loading it. Each byte here counts against every page's budget. */
export interface GameListing<Options = object> {
  type: string;
  title(): string;
  /** A few words on the kind of match, such as "8 × 8". Whatever is left out has its default. */
  describeOptions(options: Partial<Options>): string;
  view(): Promise<GameView>;
  rulesPage(): Promise<() => ComponentChildren>;
}

/** What the pages that offer a new match know of a game, beyond its listing. */
export interface GameCover {
  type: string;
  pitch(): string;
  /** A decorative 4:3 drawing that fills the width it is given. */
  Picture(props?: object): ComponentChildren;
  players: { min: number; max: number };
  /** Only for a game with high scores. */
  scores?: {
    /** What a score counts, and which way is better. */
    meaning(): string;
    best?: "lowest";
    /** A score with its unit, where a bare number would mislead. */
    describe?(score: number): string;
    /** The options of the usual ways to play alone. Any others have a table too. */
    usual: object[];
  };
  optionsForm(): Promise<OptionsForm>;
}
