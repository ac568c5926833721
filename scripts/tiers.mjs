/** The vitest projects in each tier. The quick one needs no browser. */
export const TIERS = {
  quick: ["unit", "site", "system"],
  slow: ["processes", "browser", "infra"],
  aws: ["aws"],
};
