import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Choice } from "../../../packages/games/kit/choice.tsx";
import { LIMITS, WEEKDAYS } from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDayOff, formatDuration } from "../platform/time.ts";
import { Action } from "../ui/action.tsx";
import { type ClockTerms, DAY, daysOffIn, ownTimeZone, today } from "./clock.ts";

const t = wordsOf("newMatchFields");

const PRESETS = [0, 30, 300, DAY, 3 * DAY];

interface ClockFieldsProps {
  terms: ClockTerms;
  required?: boolean;
  onChange(changes: Partial<ClockTerms>): void;
}

export function ClockFields({ terms, required, onChange }: ClockFieldsProps): ComponentChildren {
  const { secondsPerMove, secondsInReserve } = terms;
  const options = (all: number[], none: string): [number, string][] =>
    all.map((seconds) => [seconds, seconds ? formatDuration(seconds) : none]);
  return (
    <>
      <Choice
        legend={t("clock")}
        options={options(PRESETS.slice(required ? 1 : 0), t("none"))}
        value={secondsPerMove}
        onChange={(seconds) =>
          onChange({
            secondsPerMove: seconds,
            secondsInReserve: reservesFor(seconds).includes(secondsInReserve) ? secondsInReserve : 0,
          })
        }
      />
      {secondsPerMove >= DAY && (
        <DaysOff days={daysOffIn(terms)} onChange={(daysOff) => onChange({ daysOff })} />
      )}
      {secondsPerMove > 0 && (
        <Choice
          legend={t("reserve")}
          options={options(reservesFor(secondsPerMove), t("noReserve"))}
          value={secondsInReserve}
          onChange={(seconds) => onChange({ secondsInReserve: seconds })}
        />
      )}
    </>
  );
}

/** The reserves that suit a clock, after none. */
function reservesFor(secondsPerMove: number): number[] {
  return secondsPerMove < DAY ? [0, 120, 600] : [0, 3 * DAY, 7 * DAY, 14 * DAY];
}

function DaysOff({ days, onChange }: { days: string[]; onChange(days: string[]): void }): ComponentChildren {
  const daysOn = WEEKDAYS.filter((day) => !days.includes(day));
  const dates = days.filter((day) => !WEEKDAYS.includes(day));
  function toggle(day: string): void {
    const chosen = days.includes(day) ? days.filter((other) => other !== day) : [...days, day];
    onChange([
      ...WEEKDAYS.filter((one) => chosen.includes(one)),
      ...chosen.filter((one) => !WEEKDAYS.includes(one)).sort(),
    ]);
  }
  return (
    <div class="days-off">
      <fieldset class="choice">
        <legend>{t("daysOff", { zone: ownTimeZone() })}</legend>
        {WEEKDAYS.map((day) => (
          <label key={day}>
            <input
              type="checkbox"
              checked={days.includes(day)}
              disabled={`${daysOn}` === day}
              onChange={() => toggle(day)}
            />
            {formatDayOff(day)}
          </label>
        ))}
      </fieldset>
      <details open={dates.length > 0 || undefined}>
        <summary>{t("holidays")}</summary>
        <div class="row">
          {dates.map((date) => (
            <Action
              key={date}
              class="icon forget"
              label={`${t("remove")}: ${formatDayOff(date)}`}
              run={() => toggle(date)}
            >
              {formatDayOff(date)}
            </Action>
          ))}
          {dates.length < LIMITS.datesOff && (
            <NewDate onAdd={(date) => days.includes(date) || toggle(date)} />
          )}
        </div>
      </details>
    </div>
  );
}

/** Leaving the field adds its date too, so that none is left behind in it. */
function NewDate({ onAdd }: { onAdd(date: string): unknown }): ComponentChildren {
  const field = useRef<HTMLInputElement>(null);
  function add(): void {
    if (!field.current?.value || !field.current.validity.valid) return;
    onAdd(field.current.value);
    field.current.value = "";
  }
  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (field.current?.reportValidity()) add();
  }
  return (
    <>
      <input
        ref={field}
        type="date"
        aria-label={t("date")}
        min={today()}
        max="9999-12-31"
        onBlur={add}
        onKeyDown={addOnEnter}
      />
      <Action run={() => field.current?.reportValidity() && add()}>{t("add")}</Action>
    </>
  );
}
