import { html, raw } from "hono/html";
import { counted } from "../games/helpers/wording.ts";
import { plain } from "../match/index.ts";
import type { Row, Score, Table } from "./tally.ts";
import { faultsInWords, signed } from "./words.ts";

type Html = ReturnType<typeof html>;

const STYLE = `
:root { color-scheme: light dark; background: Canvas; --line: #8886; --ahead: 0 114 178; --behind: 213 94 0; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th[scope=row], .words { text-align: left; }
.plot { width: 100%; min-width: 12rem; padding-block: 0; }
svg { display: block; width: 100%; height: 2.4rem; overflow: visible; }
.zero { stroke: var(--line); }
.interval { stroke: rgb(var(--ahead)); stroke-width: 4; stroke-linecap: round; }
circle { fill: currentColor; }
.cross td, .cross th[scope=col] { text-align: center; }
small { display: block; }`;

/** One page that needs nothing else. `terms` say how the run was made. */
export async function reportPage(
  title: string,
  terms: string,
  { matches, players, crosstable }: Table,
): Promise<string> {
  const reach = Math.max(...players.flatMap(({ low, high }) => [-low, high]));
  const heads = (names: string[]): Html[] => names.map((name) => html`<th scope="col">${name}</th>`);
  const nameOf = ({ name }: Row, index: number): Html =>
    html`<th scope="row">${index + 1}. <bdi>${plain(name)}</bdi></th>`;
  return `${await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} in the arena</title>
<style>${raw(STYLE)}</style>
<main>
<h1>${title}: ${counted(matches, "match", "matches")}</h1>
<p>${terms}</p>
<h2>Ratings</h2>
<p>In Elo, centred on 0. A bar is the 95% interval of a player's distance from the mean.</p>
<section tabindex="0" aria-label="Ratings"><table>
<tr><th scope="col" class="words">Player</th>${heads(["Elo", "Interval"])}<td></td>${heads(["Played", "Won", "Tied", "Lost", "Faults"])}</tr>
${players.map(
  (
    row,
    index,
  ) => html`<tr>${nameOf(row, index)}<td>${signed(row.elo)}</td><td>${signed(row.low)} to ${signed(row.high)}</td>
<td class="plot">${barOf(row, reach)}</td>${[row.played, row.won, row.tied, row.lost].map((count) => html`<td>${count}</td>`)}
<td>${faultsInWords(row) || "none"}</td></tr>`,
)}
</table></section>
<h2>Crosstable</h2>
<p>Each row's share of the points against each column, over its wins, ties and losses.</p>
<section tabindex="0" aria-label="Crosstable"><table class="cross">
<tr><th scope="col">Player</th>${heads(players.map((_, index) => `${index + 1}`))}</tr>
${players.map((row, index) => html`<tr>${nameOf(row, index)}${crosstable[index]?.map(cellOf)}</tr>`)}
</table></section>
</main>
</html>`}\n`;
}

function barOf({ elo, low, high }: Row, reach: number): Html {
  const x = (value: number): string => `${(50 + (50 * value) / reach).toFixed(2)}%`;
  return html`<svg aria-hidden="true"><line class="zero" x1="50%" x2="50%" y2="100%"/>
<line class="interval" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/><circle cx="${x(elo)}" cy="50%" r="4"/></svg>`;
}

function cellOf({ won, tied, lost }: Score): Html {
  const met = won + tied + lost;
  if (met === 0) return html`<td></td>`;
  const share = (won + tied / 2) / met;
  const tint = `rgb(var(${share < 0.5 ? "--behind" : "--ahead"}) / ${Math.abs(share - 0.5).toFixed(2)})`;
  return html`<td style="background: ${tint}">${Math.round(share * 100)}%<small>${won}–${tied}–${lost}</small></td>`;
}
