// A line for each language. The site finds the same files by itself, and loads only its reader's.

export { default as en } from "./en.json" with { type: "json" };
export { default as ru } from "./ru.json" with { type: "json" };
