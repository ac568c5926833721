import { type Boards, readBoards } from "../api/boards.ts";
import { builtInGames } from "../games/list.ts";

/** The build puts the result in this module's place, so that no cold start has to read past the boards' text. */
export const BUILT_IN_BOARDS: Boards = readBoards(builtInGames);
