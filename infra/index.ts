export { readSettings, type Settings } from "./settings.ts";
export { createStack } from "./stack.ts";
