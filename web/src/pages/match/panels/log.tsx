import type { ComponentChildren } from "preact";
import type { Table } from "../../../play/table.ts";
import { Pending, useLoaded } from "../../../ui/loading.tsx";
import { RecordList } from "../record-list.tsx";

export default function Log({ table: { id, session, game, match } }: { table: Table }): ComponentChildren {
  const { error } = useLoaded(() => session.loadHistory(), [session.connected.value]);
  const records = session.records.value;
  return records[0]?.number === 1 ? (
    <RecordList id={id} records={records} formats={match.counts.deal ? game.info?.exports : []} />
  ) : (
    <Pending error={error} />
  );
}
