import type { ComponentChildren } from "preact";
import { grant, seatFor } from "../../../play/courtesies.ts";
import type { Table } from "../../../play/table.ts";
import { Gifts } from "../../../ui/gifts.tsx";

export default function GiveTime({ table, onDone }: { table: Table; onDone(): void }): ComponentChildren {
  const { deadline, clock } = table.match;
  const mayGive = seatFor(table, { action: "extend", seconds: 1 }) !== undefined;
  function give(seconds: number): void {
    grant(table, { action: "extend", seconds });
    onDone();
  }
  return (
    <Gifts deadline={mayGive ? deadline : null} secondsPerMove={clock?.secondsPerMove ?? 0} give={give} />
  );
}
