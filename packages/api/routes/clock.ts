import * as z from "zod";
import { clockSchema, isTimeZone } from "../../match/index.ts";
import { withoutNulls } from "../http/body.ts";

const WEEKDAY_IN_FULL = /^(mon|tues|wednes|thurs|fri|satur|sun)day$/;

function tidyDay(sent: string): string {
  const day = sent.trim().toLowerCase();
  return WEEKDAY_IN_FULL.test(day) ? day.slice(0, 3) : day;
}

const withDays = z.looseObject({ daysOff: z.array(z.string()) });

/** Days may come in any case, in full or twice, and an empty list is none. */
function tidyClock(sent: unknown): unknown {
  const clock = withDays.safeParse(sent).data;
  if (!clock) return withoutNulls(sent);
  const daysOff = [...new Set(clock.daysOff.map(tidyDay))];
  return withoutNulls({ ...clock, daysOff: daysOff.length > 0 ? daysOff : null });
}

/** A clock as a request gives it. Later releases of Node take an offset for a zone, which earlier ones wouldn't know. */
export const newClockSchema = z
  .preprocess(tidyClock, clockSchema)
  .refine(({ timeZone }) => timeZone === undefined || (/^[a-z]/i.test(timeZone) && isTimeZone(timeZone)), {
    path: ["timeZone"],
    error: "Give an IANA time zone, such as Europe/Berlin",
  });
