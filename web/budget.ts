// What the build does to keep each page's script within its budget.
import { type Plugin, parseSync, Visitor } from "vite";
import type { BotMethod } from "./src/platform/api.ts";

/** With nothing to preload, Vite still wraps each `import()` in the helper that would do it. */
export const withoutPreloader: Plugin = {
  name: "without-preloader",
  apply: "build",
  enforce: "pre",
  configResolved({ plugins }): void {
    const all = plugins as Plugin[];
    all.splice(0, all.length, ...all.filter(({ name }) => !/import-analysis/.test(name)));
  },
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

/** A bundler keeps every method of a class. `platform/api.ts` hides these from the site's types. */
const FOR_BOTS: string[] = ["link", "records", "poller", "waitForTurn", "label"] satisfies BotMethod[];

export const withoutBotMethods: Plugin = {
  name: "without-bot-methods",
  apply: "build",
  enforce: "pre",
  transform(code: string, id: string): string | null {
    if (!id.endsWith("packages/client/match.ts")) return null;
    let kept = code;
    new Visitor({
      MethodDefinition({ key, start, end }): void {
        if (key.type === "Identifier" && FOR_BOTS.includes(key.name))
          kept = kept.replace(code.slice(start, end), "");
      },
    }).visit(parseSync(id, code).program);
    return kept;
  },
};

/** Small files gzip badly, so each of these sets is served as one, with the imports that no earlier set has taken. */
export const SHOWN_TOGETHER = [
  /\/(result|ending)\.tsx$/,
  /\/platform\/share\.ts$/,
  /\/(platform\/time|describe\/terms)\.ts$/,
  /\/(saved\/name\.ts|name-field\.tsx)$/,
  /\/(waiting|invite-box|link-box|resets|use-invitations)\.tsx?$/,
  /\/(countdown|seat-advice|courtesies|reminder|undo-request|undo-declined)\.tsx?$/,
  /\/(describe\/rules|rules-page|common\/sketch)\.tsx$/,
  /\/games\/(common\/(prompt|roving-focus|grid|cells)|helpers\/wording)\.tsx?$/,
  /\/(play\/rematch|ui\/repeat)\.ts$/,
  /\/nineteen\/(view|rules)\.ts$/,
];
