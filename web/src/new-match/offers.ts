import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../packages/client/types.ts";
import { customGames, loadCustomGames } from "../describe/game-info.ts";
import { titleOf } from "../describe/wording.ts";
import { COVERS } from "../games/covers.ts";
import { onDemand, useLoaded } from "../ui/loading.tsx";

/** A game that can be started here: one with a board on the site, or one that only the server has. */
export interface Offer extends Pick<GameInfo, "type" | "title" | "players" | "levels"> {
  pitch: string;
  Picture(props: { type: string }): ComponentChildren;
  schema?: GameInfo["options"] | undefined;
  /** The options of the usual ways to play alone. */
  variants?: object[] | undefined;
}

const OwnPicture = onDemand(() => import("../games/own/picture.tsx"));

export function useOffers(): Offer[] {
  useLoaded(loadCustomGames, []);
  return [
    ...COVERS.map(
      ({ type, pitch, players, Picture, scores }): Offer => ({
        type,
        title: titleOf(type),
        pitch: pitch(),
        players,
        levels: ["easy", "medium", "expert"],
        Picture,
        variants: scores?.usual.slice(0, 3),
      }),
    ),
    ...customGames.value.map((game) => ({
      ...game,
      pitch: game.rules,
      schema: game.options,
      Picture: OwnPicture,
    })),
  ];
}
