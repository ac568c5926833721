export const shifted = (date, ms) => new Date(Date.parse(date) + ms).toISOString();
export const renumbered = (records) => records.map((record, index) => ({ ...record, number: index + 1 }));

/** Sets the field at a path, to a value or to what a function makes of the old one. */
export function change(record, path, to) {
  const keys = path.split(".");
  const last = keys.pop();
  const owner = keys.reduce((value, key) => value[key], record);
  owner[last] = typeof to === "function" ? to(owner[last]) : to;
}
