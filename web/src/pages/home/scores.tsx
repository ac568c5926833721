import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { GAMES } from "../../games/list.ts";
import { client } from "../../platform/api.ts";
import { formatNumber, translated } from "../../platform/i18n.ts";
import { Pending, useLoaded } from "../../ui/loading.tsx";

const t = translated({
  en: {
    title: "High scores",
    table: "Table",
    bot: "bot",
    empty: "No scores yet. Finish a game without undo or hints to be first.",
  },
  ru: {
    title: "Рекорды",
    table: "Таблица",
    bot: "бот",
    empty: "Рекордов пока нет. Закончите партию без возвратов и советов, и первый будет вашим.",
  },
});

const SHOWN = 10;
const TABLES = GAMES.flatMap((game) => game.tables.map((table) => ({ game, ...table })));

export function Scores(): ComponentChildren {
  const chosen = useSignal(TABLES.findIndex(({ usual }) => usual));
  const table = TABLES[chosen.value];
  const { value: scores, error } = useLoaded(
    async (signal) => (table ? client.scores(table.game.type, table.options, { signal }) : []),
    [table],
  );
  return (
    <section class="sheet stack scores" aria-label={t.title}>
      <div class="row spread">
        <h2>{t.title}</h2>
        <select
          aria-label={t.table}
          onChange={({ currentTarget }) => {
            chosen.value = currentTarget.selectedIndex;
          }}
        >
          {TABLES.map(({ game, label }, index) => (
            <option key={game.type + label()} selected={index === chosen.value}>
              {game.title()}, {label()}
            </option>
          ))}
        </select>
      </div>
      {!scores ? (
        <Pending error={error} />
      ) : scores.length === 0 ? (
        <p class="muted">{t.empty}</p>
      ) : (
        <ol class="ruled">
          {scores.slice(0, SHOWN).map(({ name, kind, score, match }, index) => (
            <li key={match}>
              <span class="muted">{index + 1}</span>
              <a href={`/m/${match}`}>
                <bdi>{name}</bdi>
              </a>
              {kind !== "human" && <small class="tag">{t.bot}</small>}
              <b class="score">{formatNumber(score)}</b>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
