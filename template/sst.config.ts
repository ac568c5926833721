/// <reference path="./.sst/platform/config.d.ts" />

// SST allows no import statements in this file. See node_modules/turnlog/docs/deploy.md.
export default $config({
  app({ stage }) {
    const production = stage === "production";
    return {
      name: "new-game",
      home: "aws",
      providers: { random: "4.16.6" },
      protect: production,
      removal: production ? "retain" : "remove",
    };
  },
  async run() {
    const { createStack, readSettings } = await import("turnlog/sst");
    return createStack(readSettings(process.env), "game.ts");
  },
});
