import type { Table } from "../../play/table.ts";
import { rulesToTry } from "../../play/tried.ts";

export function canAnalyse({ game, match, forecast }: Table): boolean {
  return !!rulesToTry(game) && !!match.counts.deal && !forecast.uncertain;
}

/** Opens the analysis board at the position on show, with these moves made. */
export async function analyse(table: Table, moves: object[] = []): Promise<void> {
  const { Analysis } = await import("../../play/analysis.ts");
  const [rules, held] = [rulesToTry(table.game), table.confirming.move];
  if (!rules) return;
  table.analysis.value = new Analysis(table, rules, held && table.browsing.value === null ? [held] : moves);
  table.browsing.value = null;
}
