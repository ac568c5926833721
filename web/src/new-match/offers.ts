import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../packages/client/types.ts";
import { customGames, loadCustomGames } from "../describe/game-info.ts";
import type { ScoreTable } from "../games/board.ts";
import { GAMES } from "../games/list.ts";
import { useLoaded } from "../ui/loading.tsx";

/** A game that can be started here: one with a board on the site, or one that only the server has. */
export interface Offer extends Pick<GameInfo, "type" | "title" | "players" | "computer"> {
  pitch: string;
  Picture?: () => ComponentChildren;
  schema?: GameInfo["options"];
  /** The usual ways to play alone, which are those that have a table of high scores. */
  variants?: ScoreTable[];
}

export function useOffers(): Offer[] {
  useLoaded(loadCustomGames, []);
  return [
    ...GAMES.map(({ type, title, pitch, players, Picture, tables }) => ({
      type,
      title: title(),
      pitch: pitch(),
      players,
      computer: true,
      Picture,
      variants: tables.slice(0, 3),
    })),
    ...customGames.value.map(({ type, title, rules, players, computer, options }) => ({
      type,
      title,
      pitch: rules,
      players,
      computer,
      schema: options,
    })),
  ];
}
