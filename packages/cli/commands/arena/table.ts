import { faultsInWords, type Row, signed } from "../../../arena/index.ts";

const HEADS = ["Elo", "95% interval", "Played", "Won", "Tied", "Lost"];

/** Names come last, so that no script or emoji can put the numbers out of line. */
export function tableLines(players: Row[]): string[] {
  const rows = players.map(({ elo, low, high, played, won, tied, lost }) => [
    ...(played > 0 ? [signed(elo), `${signed(low)} to ${signed(high)}`] : ["", ""]),
    ...[played, won, tied, lost].map(String),
  ]);
  const all = [HEADS, ...rows];
  const widths = HEADS.map((_, column) => Math.max(...all.map((cells) => cells[column]?.length ?? 0)));
  const names = players.map((row) => (faultsInWords(row) ? `${row.name} (${faultsInWords(row)})` : row.name));
  return all.map((cells, index) =>
    [...cells.map((cell, column) => cell.padStart(widths[column] ?? 0)), names[index - 1] ?? "Player"].join(
      "  ",
    ),
  );
}
