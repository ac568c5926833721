// Counts a clock's time a minute at a time, by asking for each which day it is. It shares no code with the calendar.

const MINUTE = 60_000;
const formats = new Map();

function isOn({ daysOff, timeZone }, time) {
  if (!formats.has(timeZone)) {
    const fields = { weekday: "short", year: "numeric", month: "2-digit", day: "2-digit" };
    formats.set(timeZone, new Intl.DateTimeFormat("en-US", { timeZone, ...fields }));
  }
  const [weekday, month, day, year] = formats.get(timeZone).format(time).toLowerCase().split(/\W+/);
  return !daysOff.includes(weekday) && !daysOff.includes(`${year}-${month}-${day}`);
}

/** When a clock that starts on a whole minute has run for so many. Negative ones count back. */
export function afterMinutes(clock, from, minutes) {
  const step = Math.sign(minutes) * MINUTE;
  let time = from;
  for (let left = Math.abs(minutes); left > 0; time += step)
    if (isOn(clock, Math.min(time, time + step))) left--;
  return time;
}

export function minutesBetween(clock, from, to) {
  let minutes = 0;
  for (let time = from; time < to; time += MINUTE) if (isOn(clock, time)) minutes++;
  return minutes;
}
