import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Choice } from "../../../../packages/games/kit/choice.tsx";
import { type GameInfo, type Kind, nameInWords } from "../../../../packages/match/index.ts";
import { say } from "../../describe/wording.ts";
import { findGame, games } from "../../games/list.ts";
import { describeOptions, describeScore, titleOf } from "../../games/words.ts";
import { client, hasCode } from "../../platform/api.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { remembered } from "../../platform/storage.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { onDemand, Pending, useLoaded } from "../../ui/loading.tsx";

const t = wordsOf("homeScores");

const TableForm = onDemand(() => import("./table-form.tsx"));

/** A game's options choose among its tables. */
export interface ScoreTable {
  type: string;
  options: object;
}

const SHOWN = 10;
const KINDS: Kind[] = ["human", "bot", "computer"];
const chosenTable = remembered<ScoreTable | null>("score-table", null);
/** It outlasts a visit to a match, but each page load starts with people. */
const chosenKind = signal<Kind>("human");

function labelOf({ type, options }: ScoreTable): string {
  return [titleOf(type), describeOptions(type, options)].filter(Boolean).join(", ");
}

export default function Scores(): ComponentChildren {
  const choosing = useSignal(false);
  const usual = games.value.flatMap(
    ({ type, ranking }) => ranking?.usual.map((options) => ({ type, options })) ?? [],
  );
  // The server may have lost the game since its table was chosen.
  const game = [findGame(chosenTable.value?.type ?? ""), ...games.value].find((one) => one?.ranking);
  if (!game?.ranking) return null;
  const plain = { type: game.type, options: {} };
  const first = usual.find((each) => labelOf(each) === labelOf(plain)) ?? plain;
  const table = chosenTable.value?.type === game.type ? chosenTable.value : first;
  const tables = new Map([...usual, table].map((each) => [labelOf(each), each]));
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
          aria-label={t("table")}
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
          {t("other")}
        </button>
      </div>
      <Choice
        legend={t("whose")}
        options={KINDS.map((kind) => [kind, t(kind)])}
        value={chosenKind.value}
        onChange={(kind) => {
          chosenKind.value = kind;
        }}
      />
      <p class="muted">{game.translation.ranking ?? t(game.ranking.best)}</p>
      <Rows game={game} table={table} kind={chosenKind.value} />
      {choosing.value && (
        <Dialog title={titleOf(table.type)} onClose={showForm(false)}>
          <TableForm game={game} table={table} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

function Rows({ game, table, kind }: { game: GameInfo; table: ScoreTable; kind: Kind }): ComponentChildren {
  const { value: lists, error } = useLoaded(
    (signal) =>
      Promise.all(
        [true, false].map((openSeed) =>
          client.scores(table.type, { ...table.options, kind, openSeed }, { signal }),
        ),
      ),
    [JSON.stringify(table), kind],
  );
  const order = game.ranking?.best === "lowest" ? 1 : -1;
  const scores = lists?.flat().sort((a, b) => order * (a.score - b.score) || (a.date < b.date ? -1 : 1));
  // The mark means something only where a seed can be open.
  const sealed = game.openSeed || lists?.[0]?.length ? lists?.[1] : [];
  if (hasCode(error, "create-key-required")) return <p class="muted">{t("locked")}</p>;
  if (!scores) return <Pending error={error} />;
  if (scores.length === 0) return <p class="muted">{kind === "human" ? t("empty") : t("none")}</p>;
  return (
    <ol class="ruled">
      {scores.slice(0, SHOWN).map(({ name, score, match }, index) => (
        <li key={match}>
          <span class="muted">{index + 1}</span>
          <a href={`/m/${match}`}>
            <bdi>{nameInWords(name, say)}</bdi>
          </a>
          {sealed?.some((other) => other.match === match) && <small class="muted">{t("sealed")}</small>}
          <b class="score">{describeScore(game.type, score)}</b>
        </li>
      ))}
    </ol>
  );
}
