import type { Separator } from "../../../../packages/match/index.ts";

/** A spreadsheet expects semicolons wherever the decimal sign is a comma. */
export function separator(): Separator {
  return (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
}
