import { join } from "node:path";

export const FUNCTIONS = ["api", "follower", "sweep", "unrouted"] as const;
export type FunctionName = (typeof FUNCTIONS)[number];

export interface OwnGames {
  /** The path of the module that exports them. */
  module: string;
  boards: Record<string, string>;
}

/** The module that SST bundles for a function: its handler from the package at `home`, given the games. */
export function entryOf(name: FunctionName, home: string, own?: OwnGames): string {
  const from = `from ${JSON.stringify(join(home, "dist/lambda", name, "index.js"))};`;
  if (name === "unrouted") return `export { handler } ${from}\n`;
  const options = own ? `{ games${name === "api" ? `, boards: ${JSON.stringify(own.boards)}` : ""} }` : "";
  return [
    `import { ${name}Handler } ${from}`,
    ...(own ? [`import * as games from ${JSON.stringify(own.module)};`] : []),
    `export const handler = ${name}Handler(${options});\n`,
  ].join("\n");
}
