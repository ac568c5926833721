/// <reference path="./.sst/platform/config.d.ts" />

// SST allows no import statements in this file. See docs/deploy.md.
export default $config({
  app({ stage }) {
    const production = stage === "production";
    return {
      name: "turnlog",
      home: "aws",
      providers: { random: "4.16.6" },
      protect: production,
      removal: production ? "retain" : "remove",
    };
  },
  async run() {
    // The stack deploys what is in dist/, as it does from the installed package.
    const { execFileSync } = await import("node:child_process");
    execFileSync(process.execPath, ["scripts/ensure.mjs"], { cwd: $cli.paths.root });
    const { createStack, readSettings } = await import("./infra/index.ts");
    return createStack(readSettings(process.env), "games.config.ts");
  },
});
