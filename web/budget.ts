// What the build does to keep each page's script within its budget.
import { basename } from "node:path";
import { type Plugin, parseSync, Visitor } from "vite";
import { LIMITS } from "../packages/match/vocabulary.ts";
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
      ? code
          .replaceAll(/(?<=requireRoom\(.*, )"[a-z ]+"(?=\);)/g, '""')
          .replaceAll(/(?<=[\s(])(?:"[A-Z][^"\n]*\."|`[A-Z"][^`\n]*\.`)/g, '"?"')
      : null,
};

/** The site starts from a match as it is served, never from a first record, and it reads format 2 from the server. */
const UNUSED_FOLDS = [
  "if (before === null) return started(record);",
  "started: () => ({}),",
  /case "leave":\n.*/,
  /if \(status === "leave"\) throw .*/,
  "format 1 needs the game's rules",
  "checkFormat(format);",
];

export const withoutUnusedFolds: Plugin = {
  name: "without-unused-folds",
  apply: "build",
  enforce: "pre",
  transform: (code: string, id: string): string | null =>
    /packages\/match\/(evolve|formats\/(table|format-1))\.ts$/.test(id)
      ? UNUSED_FOLDS.reduce<string>((kept, unused) => kept.replace(unused, ""), code)
          .replace("2: format2", "2: {}")
          .replace("Object.keys(FORMATS).length", "2")
      : null,
};

/** A call of `h` is shorter than one of the automatic runtime, which spells out `children`. */
export const withClassicJsx: Plugin = {
  name: "with-classic-jsx",
  apply: "build",
  enforce: "post",
  config(config): void {
    config.oxc = {
      jsx: { runtime: "classic", pragma: "jsxElement", pragmaFrag: "JsxFragment" },
      jsxInject: 'import { h as jsxElement, Fragment as JsxFragment } from "preact"',
    };
  },
};

/** The site reads a few of the limits, and would carry them all. */
export const withInlineLimits: Plugin = {
  name: "with-inline-limits",
  apply: "build",
  enforce: "pre",
  transform: (code: string): string | null =>
    code.includes("LIMITS.")
      ? code.replaceAll(/\bLIMITS\.(\w+)/g, (read, name: keyof typeof LIMITS) => `${LIMITS[name] ?? read}`)
      : null,
};

/** Every page would fetch the bundler's runtime for one helper, which makes a module's namespace from its getters. */
export const withoutRuntimeFile: Plugin = {
  name: "without-runtime-file",
  apply: "build",
  generateBundle(_, bundle): void {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const runtime = chunks.find(({ name }) => name === "rolldown-runtime");
    // The bundler puts it into the first file where only that needs it.
    if (!runtime) return;
    const [, declared, helper = declared] =
      /(\w+)=\(\w+,\w+\)=>\{let \w+=Object\.setPrototypeOf.*[{,]\1\b(?: as (\w+))?/.exec(runtime.code) ?? [];
    if (!helper) throw new Error("The bundler's runtime has changed: see withoutRuntimeFile.");
    const importOfIt = new RegExp(
      `import\\{${helper} as ([\\w$]+)\\}from"\\./${basename(runtime.fileName)}";`,
    );
    for (const chunk of chunks)
      chunk.code = chunk.code.replace(importOfIt, "var $1=e=>new Proxy(e,{get:(e,t)=>e[t]?.()});");
  },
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
  /\/(link-box|reach-warning)\.tsx$/,
  /\/(waiting|invite-box|resets|use-invitations)\.tsx?$/,
  /\/(countdown|seat-advice|courtesies|reminder|undo-request|undo-declined)\.tsx?$/,
  /\/common\/sketch\.tsx$/,
  /\/(describe\/rules|rules-page)\.tsx$/,
  /\/games\/(common\/(prompt|roving-focus|grid|cells)|helpers\/wording)\.tsx?$/,
  /\/(play\/rematch|ui\/repeat)\.ts$/,
  /\/(joining\.ts|match\/entrance\.tsx)$/,
  /\/(match\/profile-links|client\/profile|profile\/key)\.ts$/,
  /\/(in-words|describe\/options)\.ts$/,
  /\/ui\/choice\.tsx$/,
  /\/(new-match\/(offers|terms|start|quick-start)|when-near)\.tsx?$/,
  /\/(profile\/(adopt|manage|links)\.ts|profile-link\.tsx)$/,
  /\/(notify\/panel\.tsx|notify\/subscriber\.ts)$/,
  /\/nineteen\/(view|rules)\.ts$/,
];
