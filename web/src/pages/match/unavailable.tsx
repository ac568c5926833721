import type { ComponentChildren } from "preact";
import type { MatchRecord } from "../../../../packages/match/index.ts";
import { client } from "../../platform/api.ts";
import { explain } from "../../platform/problems.ts";

import { Pending, useLoaded } from "../../ui/loading.tsx";
import { useTitle } from "../../ui/title.ts";
import { RecordList } from "./record-list.tsx";

/** A match that the server can't referee any more. Its log can still be read and saved. */
export default function Unavailable({ id, error }: { id: string; error: unknown }): ComponentChildren {
  const log = useLoaded(
    async (signal) => {
      const records: MatchRecord[] = [];
      for await (const record of client.match(id).log({ signal })) records.push(record);
      return records;
    },
    [id],
  );
  const title = log.value?.[0]?.type ?? id;
  useTitle(title);
  return (
    <div class="narrow sheet stack">
      <h1>{title}</h1>
      <p class="note">{explain(error)}</p>
      {log.value ? <RecordList id={id} records={log.value} /> : <Pending error={log.error} />}
    </div>
  );
}
