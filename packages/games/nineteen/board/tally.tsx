import type { ComponentChildren } from "preact";
import { pen, type Say } from "../../kit/index.ts";
import { liveNumbers, type NineteenState, RIVAL_APPENDS } from "../rules.ts";

function figure(label: string, value: string, seat?: number): ComponentChildren {
  return (
    <div key={seat ?? label} style={seat ? { color: pen(seat) } : undefined}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

interface TallyProps {
  state: NineteenState;
  names: string[];
  language: string;
  say: Say;
}

export function Tally({
  state: { cells, scores, appends },
  names,
  language,
  say,
}: TallyProps): ComponentChildren {
  const formatNumber = (value: number): string => value.toLocaleString(language);
  const left = liveNumbers(cells).length;
  return (
    <dl class="nineteen-tally">
      {scores.length > 1
        ? [
            ...scores.map((score, index) => figure(names[index] ?? "", formatNumber(score), index + 1)),
            figure(say("appends"), say("outOf", { done: appends, most: Math.max(appends, RIVAL_APPENDS) })),
          ]
        : [
            figure(say("left"), formatNumber(left)),
            figure(say("pairs"), formatNumber(Math.floor((cells.length - left) / 2))),
            figure(say("appends"), formatNumber(appends)),
          ]}
    </dl>
  );
}
