// What the build does to keep each page's script within its budget.
import type { Plugin } from "vite";

/** With nothing to preload, Vite still ships the helper that would do it. */
export const withoutPreloader: Plugin = {
  name: "without-preloader",
  apply: "build",
  enforce: "pre",
  load: (id: string): string | null =>
    id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null,
};

/**
 * The rules, the referee's checks and the client explain a refusal in an English sentence. The site needs only to know
 * that there is one, and has words of its own.
 */
export const withoutExplanations: Plugin = {
  name: "without-explanations",
  apply: "build",
  enforce: "pre",
  transform: (code: string, id: string): string | null =>
    /packages\/(match\/(admit|evolve)|client\/transport|games\/[\w-]+\/rules)\.ts$/.test(id)
      ? code.replaceAll(/(?<=[\s(])(?:"[A-Z][^"\n]*\."|`[A-Z"][^`\n]*\.`)/g, '"?"')
      : null,
};

/** Small files gzip badly, so each of these sets is served as one, with the imports that no earlier set has taken. */
export const SHOWN_TOGETHER = [
  /\/(result|ending)\.tsx$/,
  /\/(undo-request|undo-declined)\.tsx?$/,
  /\/platform\/share\.ts$/,
  /\/(platform\/time|describe\/terms)\.ts$/,
  /\/(saved\/name\.ts|name-field\.tsx)$/,
  /\/(waiting|invite-box|link-box|resets|use-invitations)\.tsx?$/,
  /\/(describe\/rules|rules-page|common\/sketch)\.tsx$/,
  /\/games\/(common\/(prompt|roving-focus|grid|cells)|helpers\/wording)\.tsx?$/,
  /\/(play\/rematch|ui\/repeat)\.ts$/,
  /\/(history|messages)\.tsx$/,
  /\/nineteen\/(view|rules)\.ts$/,
];
