export { type App, type AppOptions, createApp } from "./app.ts";
export type { RequestLine } from "./http/services.ts";
