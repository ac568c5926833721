import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OptionsProps } from "../../../packages/games/board.ts";
import type { GameInfo } from "../../../packages/match/index.ts";
import { Drawn } from "../games/drawn.tsx";
import { loadBoard } from "../games/game.ts";
import { optionsSchemaOf, sayOf } from "../games/words.ts";
import { reader } from "../platform/i18n.ts";
import { onDemand, Pending, useLoaded } from "../ui/loading.tsx";

const GenericOptions = onDemand(() => import("../games/generic/options.tsx"));

interface GameOptionsProps extends Pick<OptionsProps, "options" | "players" | "forOthers" | "onChange"> {
  offer: GameInfo;
}

/** The game's own form, or else one made from its schema. */
export function GameOptions({ offer, onChange, ...given }: GameOptionsProps): ComponentChildren {
  const { value: board, error } = useLoaded(() => loadBoard(offer.type), [offer.type]);
  const [broken, setBroken] = useState(false);
  // The form is drawn again only when its data change, so it may hold an older handler.
  const newest = useRef(onChange);
  newest.current = onChange;
  const props = {
    ...given,
    language: reader.language,
    say: sayOf(offer),
    onChange: (options: object) => newest.current(options),
  };
  if (!board && !error) return <Pending />;
  return board?.drawOptions && !broken ? (
    <Drawn key={offer.type} draw={board.drawOptions} props={props} onError={() => setBroken(true)} />
  ) : (
    <GenericOptions {...props} schema={optionsSchemaOf(offer)} />
  );
}
