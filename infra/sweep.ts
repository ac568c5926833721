import { FUNCTION_DEFAULTS, type Shared, senderVariables, tablePermissions } from "./function.ts";

/** Each minute: ends the matches whose deadline has passed, and tries failed notifications again. */
export function createSweep(shared: Shared): sst.aws.Function {
  const sweep = new sst.aws.Function("Sweep", {
    ...FUNCTION_DEFAULTS,
    handler: shared.code.handlerOf("sweep"),
    timeout: "60 seconds",
    // The next minute's run is the retry.
    retries: 0,
    permissions: tablePermissions(shared.tables),
    environment: senderVariables(shared),
  });
  new sst.aws.CronV2("EachMinute", { schedule: "rate(1 minute)", function: sweep });
  return sweep;
}
