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
    const { createStack } = await import("./infra/stack.ts");
    const { readSettings } = await import("./infra/settings.ts");
    return createStack(readSettings(process.env));
  },
});
