import type { ComponentChildren } from "preact";
import {
  type BoardProps,
  Choice,
  drawWith,
  FenField,
  FirstMover,
  isDecided,
  type OptionsProps,
  type Step,
} from "../../kit/index.ts";
import type { Position } from "../../rules.ts";
import { opening, readFen, writeFen } from "../fen.ts";
import { writeMove } from "../legal.ts";
import { type DraughtsMove, type DraughtsOptions, type DraughtsState, draughtsRules } from "../rules.ts";
import { KINDS, VARIANTS } from "../variants.ts";
import { Board } from "./board.tsx";

export { draughtsRules as rules } from "../rules.ts";

export default drawWith<BoardProps<DraughtsOptions, DraughtsState, DraughtsMove>>(
  (props) => props.state && <Board {...props} state={props.state} />,
);

function Options(props: OptionsProps<DraughtsOptions>): ComponentChildren {
  const { options, say, onChange } = props;
  const { rules = "english", fen } = options;

  function findProblem(): string | null {
    const read = fen ? readFen(VARIANTS[rules], fen) : null;
    if (read && "key" in read) return say(read.key, read.values);
    return isDecided(draughtsRules, { rules, fen, first: 1 }) ? say("decided") : null;
  }

  return (
    <div class="stack">
      <Choice
        legend={say("form.rules")}
        value={rules}
        options={KINDS.map((kind) => [kind, say(kind)])}
        onChange={(chosen) => onChange({ ...options, rules: chosen })}
      />
      <p class="muted">{say(`about.${rules}`)}</p>
      <FirstMover {...props} byDefault={1} />
      <FenField
        {...{ say, fen, help: say("form.help") }}
        example={rules === "russian" ? "W:Wc3,Kd4:Bb6,f6" : "W:W27,K30:B1,2"}
        problem={findProblem()}
        onChange={(given) => onChange({ ...options, fen: given })}
      />
    </div>
  );
}

export const drawOptions = drawWith<OptionsProps<DraughtsOptions>>(Options);

export function describeStep({ before, move }: Step<DraughtsOptions, DraughtsState, DraughtsMove>): string {
  return writeMove(VARIANTS[before.options.rules], before.state, move);
}

/** 1 if a given position has the other side to move than the usual opening has. */
export function pairsFrom({ rules = "english", fen }: Partial<DraughtsOptions>): number {
  const variant = VARIANTS[rules];
  const given = fen ? readFen(variant, fen) : opening(variant);
  return "side" in given && given.side !== variant.opens ? 1 : 0;
}

export function optionsAt({
  options: { rules },
  state,
}: Position<DraughtsOptions, DraughtsState>): DraughtsOptions {
  return {
    rules,
    fen: writeFen(VARIANTS[rules], state),
    first: state.side === "w" ? state.white : 3 - state.white,
  };
}

/** Each seat keeps its colour. */
export function freshOptions(options: Partial<DraughtsOptions>): Partial<DraughtsOptions> {
  const { fen: _fen, ...fresh } = options;
  return pairsFrom(options) && typeof fresh.first === "number" ? { ...fresh, first: 3 - fresh.first } : fresh;
}
