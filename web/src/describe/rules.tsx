import type { ComponentChildren } from "preact";
import { findGame } from "../games/list.ts";
import { translated } from "../platform/i18n.ts";
import { Pending, useLoaded } from "../ui/loading.tsx";
import { customGame } from "./game-info.ts";

const t = translated({
  en: { unknown: "The players' own programs know the rules of this game. The site shows its log." },
  ru: { unknown: "Правила этой игры знают программы игроков. Сайт показывает её журнал." },
});

export default function Rules({ type }: { type: string }): ComponentChildren {
  const { value: Page, error } = useLoaded(async () => {
    const game = findGame(type);
    if (game) return game.rulesPage();
    return () => <p>{customGame(type)?.rules ?? t.unknown}</p>;
  }, [type]);
  return Page ? <Page /> : <Pending error={error} />;
}
