import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Kind } from "../../../../packages/match/index.ts";
import { customGame, customGames } from "../../describe/game-info.ts";
import { describeOptions } from "../../describe/options.ts";
import { titleOf } from "../../describe/wording.ts";
import { COVERS, findCover } from "../../games/covers.ts";
import { client, hasCode } from "../../platform/api.ts";
import { formatNumber, translated } from "../../platform/i18n.ts";
import { remembered } from "../../platform/storage.ts";
import { Dialog } from "../../ui/at-first-touch.tsx";
import { Choice } from "../../../../packages/games/kit/choice.tsx";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";

const t = translated({
  en: {
    table: "Table",
    other: "Other tables",
    whose: "Whose scores",
    human: "People",
    bot: "Bots",
    computer: "Computer",
    highest: "More is better.",
    lowest: "Less is better.",
    empty: "No scores yet. Finish a game without undo or hints to be first.",
    none: "No scores yet.",
    locked: "On this server the scores are for those who have its key.",
    sealed: "sealed",
  },
  ru: {
    table: "Таблица",
    other: "Другие таблицы",
    whose: "Чьи рекорды",
    human: "Люди",
    bot: "Боты",
    computer: "Компьютер",
    highest: "Чем больше, тем лучше.",
    lowest: "Чем меньше, тем лучше.",
    empty: "Рекордов пока нет. Закончите партию без возвратов и советов, и первый будет вашим.",
    none: "Рекордов пока нет.",
    locked: "На этом сервере рекорды видны только тем, у кого есть его ключ.",
    sealed: "вслепую",
  },
});

const TableForm = onDemand(() => import("./table-form.tsx"));

/** A game's options choose among its tables. */
export interface ScoreTable {
  type: string;
  options: object;
}

const SHOWN = 10;
const KINDS: Kind[] = ["human", "bot", "computer"];
const FIRST: ScoreTable = { type: "2048", options: { size: 4 } };

const chosenTable = remembered("score-table", FIRST);
/** It outlasts a visit to a match, but each page load starts with people. */
const chosenKind = signal<Kind>("human");

function labelOf({ type, options }: ScoreTable): string {
  return [titleOf(type), describeOptions(type, options)].filter(Boolean).join(", ");
}

export default function Scores(): ComponentChildren {
  const choosing = useSignal(false);
  const usual = [
    ...COVERS.flatMap(({ type, scores }) => scores?.usual.map((options) => ({ type, options })) ?? []),
    ...customGames.value.filter(({ ranking }) => ranking).map(({ type }) => ({ type, options: {} })),
  ];
  // The server may have lost the game since its table was chosen.
  const table = usual.some(({ type }) => type === chosenTable.value.type) ? chosenTable.value : FIRST;
  const tables = new Map([...usual, table].map((each) => [labelOf(each), each]));
  const best = customGame(table.type)?.ranking?.best;
  const showForm = (shown: boolean) => (): void => {
    choosing.value = shown;
  };
  function choose(chosen: ScoreTable = table): void {
    chosenTable.value = chosen;
    choosing.value = false;
  }
  return (
    <>
      <div class="row">
        <select
          aria-label={t.table}
          value={labelOf(table)}
          onChange={({ currentTarget }) => choose(tables.get(currentTarget.value))}
        >
          {[...tables.keys()].map((label) => (
            <option key={label} value={label}>
              {label}
            </option>
          ))}
        </select>
        <button type="button" class="quiet" onClick={showForm(true)}>
          {t.other}
        </button>
      </div>
      <Choice
        legend={t.whose}
        options={KINDS.map((kind) => [kind, t[kind]])}
        value={chosenKind.value}
        onChange={(kind) => {
          chosenKind.value = kind;
        }}
      />
      <p class="muted">{best ? t[best] : findCover(table.type)?.scores?.meaning()}</p>
      <Rows table={table} kind={chosenKind.value} />
      {choosing.value && (
        <Dialog title={titleOf(table.type)} onClose={showForm(false)}>
          <TableForm table={table} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

function Rows({ table, kind }: { table: ScoreTable; kind: Kind }): ComponentChildren {
  const { value: lists, error } = useLoaded(
    (signal) =>
      Promise.all(
        [true, false].map((openSeed) =>
          client.scores(table.type, { ...table.options, kind, openSeed }, { signal }),
        ),
      ),
    [table, kind],
  );
  const order =
    (customGame(table.type)?.ranking ?? findCover(table.type)?.scores)?.best === "lowest" ? 1 : -1;
  const scores = lists?.flat().sort((a, b) => order * (a.score - b.score) || (a.date < b.date ? -1 : 1));
  // The mark means something only where a seed can be open.
  const sealed = table.type === "2048" || lists?.[0]?.length ? lists?.[1] : [];
  const describe = findCover(table.type)?.scores?.describe ?? formatNumber;
  if (hasCode(error, "create-key-required")) return <p class="muted">{t.locked}</p>;
  if (!scores) return <Pending error={error} />;
  if (scores.length === 0) return <p class="muted">{kind === "human" ? t.empty : t.none}</p>;
  return (
    <ol class="ruled">
      {scores.slice(0, SHOWN).map(({ name, score, match }, index) => (
        <li key={match}>
          <span class="muted">{index + 1}</span>
          <a href={`/m/${match}`}>
            <bdi>{name}</bdi>
          </a>
          {sealed?.some((other) => other.match === match) && <small class="muted">{t.sealed}</small>}
          <b class="score">{describe(score)}</b>
        </li>
      ))}
    </ol>
  );
}
