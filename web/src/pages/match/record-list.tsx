import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { MatchRecord } from "../../../../packages/match/index.ts";
import { type FileStyle, fileWriter } from "../../../../packages/match/index.ts";
import { download } from "../../platform/download.ts";
import { wordsOf } from "../../platform/i18n.ts";
import { formatDate } from "../../platform/time.ts";
import { Action } from "../../ui/action.tsx";

const t = wordsOf("matchRecordList");

const PAGE = 50;

interface RecordListProps {
  id: string;
  records: MatchRecord[];
  /** The game's own, which only the server can write. */
  formats?: string[] | undefined;
}

/** A whole log, newest first, a page at a time. */
export function RecordList({ id, records, formats = [] }: RecordListProps): ComponentChildren {
  const skipped = useSignal(0);
  const end = records.length - skipped.value;
  const turnBy = (count: number) => (): void => {
    skipped.value += count;
  };
  const save = (style: FileStyle) => (): void => {
    const { name, mediaType, head, line } = fileWriter(id, style);
    download(name, mediaType, [head, ...records.map(line)]);
  };
  return (
    <>
      <p class="muted">{t("about")}</p>
      <fieldset class="row fill downloads">
        <legend>{t("download")}</legend>
        {formats.map((format) => (
          <a
            key={format}
            class="button"
            href={`/api/v1/matches/${id}/export?format=${format}`}
            download={`${id}.${format}`}
          >
            {format.toUpperCase()}
          </a>
        ))}
        <Action run={save({ format: "jsonl" })}>JSON Lines</Action>
        <Action run={save({ format: "csv" })}>CSV</Action>
        <Action run={save({ dialect: "1c" })}>{t("forOneC")}</Action>
      </fieldset>
      <ol class="records">
        {records
          .slice(Math.max(0, end - PAGE), end)
          .reverse()
          .map(({ number, status, player, date, payload }) => (
            <li key={number}>
              <b>
                {number} {status}
              </b>{" "}
              <span class="muted">
                {player > 0 && `${t("seat")} ${player} · `}
                {formatDate(date)}
              </span>
              <code>{JSON.stringify(payload)}</code>
            </li>
          ))}
      </ol>
      {records.length > PAGE && (
        <div class="row fill">
          <Action off={skipped.value === 0} run={turnBy(-PAGE)}>
            {t("later")}
          </Action>
          <Action off={end <= PAGE} run={turnBy(PAGE)}>
            {t("earlier")}
          </Action>
        </div>
      )}
    </>
  );
}
