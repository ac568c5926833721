import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../packages/client/types.ts";
import { customGames, loadCustomGames } from "../describe/game-info.ts";
import { titleOf } from "../describe/wording.ts";
import { COVERS } from "../games/covers.ts";
import { useLoaded } from "../ui/loading.tsx";

/** A game that can be started here: one with a board on the site, or one that only the server has. */
export interface Offer extends Pick<GameInfo, "type" | "title" | "players" | "computer"> {
  pitch: string;
  Picture?: () => ComponentChildren;
  schema?: GameInfo["options"] | undefined;
  /** The options of the usual ways to play alone. */
  variants?: object[] | undefined;
}

export function useOffers(): Offer[] {
  useLoaded(loadCustomGames, []);
  return [
    ...COVERS.map(({ type, pitch, players, Picture, scores }) => ({
      type,
      title: titleOf(type),
      pitch: pitch(),
      players,
      computer: true,
      Picture,
      variants: scores?.usual.slice(0, 3),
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
