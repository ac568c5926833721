import type { ComponentChildren } from "preact";
import { formatNumber } from "../../../../web/src/platform/i18n.ts";
import { pen } from "../../kit/marks.ts";
import { liveNumbers, type NineteenPosition, RIVAL_APPENDS } from "../rules.ts";
import { t } from "./strings.ts";

function figure(label: string, value: string, seat?: number): ComponentChildren {
  return (
    <div key={seat ?? label} style={seat ? { color: pen(seat) } : undefined}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Tally({
  position,
  names,
}: {
  position: NineteenPosition;
  names: string[];
}): ComponentChildren {
  const { cells, scores, appends } = position.state;
  const left = liveNumbers(cells).length;
  return (
    <dl class="nineteen-tally">
      {position.players > 1
        ? [
            ...scores.map((score, index) => figure(names[index] ?? "", formatNumber(score), index + 1)),
            figure(t.appends, t.outOf(appends, Math.max(appends, RIVAL_APPENDS))),
          ]
        : [
            figure(t.left, formatNumber(left)),
            figure(t.pairs, formatNumber(Math.floor((cells.length - left) / 2))),
            figure(t.appends, formatNumber(appends)),
          ]}
    </dl>
  );
}
