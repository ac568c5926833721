import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps, DrawBoard } from "../../../../packages/games/board.ts";
import { translated } from "../../platform/i18n.ts";
import { Pending } from "../../ui/loading.tsx";
import "./own.css";

const t = translated({
  en: {
    load: "The game's own board didn't load, so here is a plain one.",
    export: "The game's own board has no default function, so here is a plain one.",
    threw: "The game's own board failed, so here is a plain one.",
  },
  ru: {
    load: "Поле игры не загрузилось, поэтому показано простое.",
    export: "У поля игры нет функции по умолчанию, поэтому показано простое.",
    threw: "В поле игры произошла ошибка, поэтому показано простое.",
  },
});

interface Failure {
  kind: keyof typeof t;
  error?: unknown;
}

interface OwnBoardProps {
  /** Of the board's module. */
  address: string;
  props: BoardProps;
  /** What takes over if the board fails. */
  children: ComponentChildren;
}

/** Runs a game's own board in an element that Preact leaves alone. */
export function OwnBoard({ address, props, children }: OwnBoardProps): ComponentChildren {
  const element = useRef<HTMLDivElement>(null);
  const [module, setModule] = useState<{ default: DrawBoard } | null>(null);
  const [failure, fail] = useState<Failure | null>(null);

  useEffect(() => {
    import(/* @vite-ignore */ address).then(
      (loaded) => (typeof loaded.default === "function" ? setModule(loaded) : fail({ kind: "export" })),
      (error: unknown) => fail({ kind: "load", error }),
    );
    // A board whose handlers throw is as unplayable as one that can't draw.
    const blame = ({ filename, error }: ErrorEvent): void => {
      if (filename?.endsWith(address)) fail({ kind: "threw", error });
    };
    addEventListener("error", blame);
    return () => removeEventListener("error", blame);
  }, []);

  // Drawing may rebuild the board under a finger, so it is done only when something has changed.
  const gist = JSON.stringify(props);
  useLayoutEffect(() => {
    // The board gets a copy, which it may sort or change.
    const draw = async (): Promise<unknown> =>
      element.current && module?.default(element.current, { ...props, ...JSON.parse(gist) });
    draw().catch((error: unknown) => {
      console.error(error);
      fail({ kind: "threw", error });
    });
  }, [module, gist]);

  if (failure) {
    return (
      <>
        <p class="note own-failure" role="alert">
          {t[failure.kind]} {failure.error !== undefined && <code lang="en">{String(failure.error)}</code>}
        </p>
        {children}
      </>
    );
  }
  return (
    <div class="board own">
      {!module && <Pending />}
      <div key="board" ref={element} />
    </div>
  );
}
