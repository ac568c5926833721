import { mailbox } from "../../../packages/follower/notifications/testing/mailbox.ts";
import { localVariables } from "../../../packages/log/testing/local-client.ts";
import { FUNCTIONS } from "../../infra/testing/expectations.ts";
import { IN_USE } from "../../infra/testing/settings.ts";
import { type Lambda, startLambda } from "../../lambda/runtime.ts";
import { startCloudFront } from "./cloudfront.ts";
import { createDeclaredTables, newDatabase } from "./database.ts";
import { startIam } from "./iam.ts";
import { type BuiltStack, production } from "./production.ts";
import { repeat } from "./repeat.ts";
import { startStreams } from "./streams.ts";

/** In place of the schedule's minute. */
const SWEEP_MS = 1_000;

export type Deployment = Awaited<ReturnType<typeof startDeployment>>;

/**
 * A stack brought up on loopback: its own tables, roles, bundles, variables, mappings, schedule, edge function and
 * site files, on DynamoDB Local. Stopping it fails if a call was refused, a batch given up or an error logged.
 */
export async function startDeployment(stack: BuiltStack = production(), { scheduled = true } = {}) {
  const faults: string[] = [];
  const onFault = (text: string) => void faults.push(text);
  const database = newDatabase();
  const tables = await createDeclaredTables(stack, database.client);
  const iam = await startIam(stack, database, tables, onFault);
  let closeSmtp: () => Promise<void>;
  const smtp = await mailbox({}, (close) => (closeSmtp = close));

  // As in the stack, the Router comes first, so that the functions can be told its address.
  const functions: Record<string, Lambda> = {};
  const cloudFront = await startCloudFront(stack, functions);
  const onLoopback = {
    [stack.outputs.url]: cloudFront.url,
    [IN_USE.SST_SECRET_SmtpUrl]: smtp.settings.smtpUrl,
  };
  await Promise.all(
    FUNCTIONS.map(async (name) => {
      const variables = Object.entries(stack.variables(name)).map(([key, value]) => [
        key,
        onLoopback[value] ?? value,
      ]);
      const env = { ...localVariables(iam.url, name), ...Object.fromEntries(variables) };
      functions[name] = await startLambda(stack.bundles[name], env);
    }),
  );

  const streams = await startStreams(stack, { endpoint: iam.url, tables, functions, onFault });
  const { arn, input } = stack.one("scheduler/schedule").target;
  const tick = () =>
    functions[stack.functionAt(arn)]
      .invoke(JSON.parse(input))
      .catch((error) => onFault(`The sweep failed: ${error}`));
  const stopSchedule = scheduled ? repeat(SWEEP_MS, tick) : undefined;

  return {
    url: cloudFront.url,
    calls: iam.calls,
    mails: smtp.mails,
    api: functions.Api,
    follower: functions.Follower,
    sweep: functions.Sweep,
    drained: streams.drained,
    withStreamsHeld: streams.withStreamsHeld,
    async stop() {
      cloudFront.close();
      await stopSchedule?.();
      await streams.stop();
      for (const [name, { stop, printed }] of Object.entries(functions)) {
        await stop();
        if (printed.stderr) onFault(`${name} logged: ${printed.stderr}`);
      }
      iam.close();
      database.client.destroy();
      await closeSmtp();
      if (faults.length > 0) throw new Error([...new Set(faults)].join("\n"));
    },
  };
}
