/** What a game's own board is given each time that anything changes. */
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
  /** The seat that is looking, or null for a watcher. */
  viewer: number | null;
  /** By seat. They are users' text, so never put them in HTML. */
  names: string[];
  /** The seats that have handed in a setup. */
  prepared: number[];
  /** The viewer's own setup, once it is handed in. */
  setup: Setup | null;
  /** The site's language, such as "en". */
  language: string;
  play(move: Move): void;
  prepare(setup: Setup): void;
}

/** The default export of a game's `board` module. It is given the same element each time. */
export type DrawBoard<Options = object, View = object, Move = object, Setup = object> = (
  element: HTMLElement,
  props: BoardProps<Options, View, Move, Setup>,
) => void;
