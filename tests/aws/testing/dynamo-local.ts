import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const EMULATOR = join(import.meta.dirname, "../node_modules/amplify-dynamodb-simulator/emulator");

/** Amazon's DynamoDB Local, in memory. It keeps a database for each access key and region. */
export async function startDynamoLocal() {
  const java = spawn(
    "java",
    [
      // The optimising compiler costs more than it saves in so short a run.
      "-XX:TieredStopAtLevel=1",
      "-Djava.library.path=DynamoDBLocal_lib",
      "--class-path",
      ["DynamoDBLocal.jar", "DynamoDBLocal_lib/*"].join(delimiter),
      join(import.meta.dirname, "DynamoLocal.java"),
    ],
    { cwd: EMULATOR, env: { ...process.env, DDB_LOCAL_TELEMETRY: "0", AWS_EC2_METADATA_DISABLED: "true" } },
  );
  const [closed, errors] = [once(java, "close"), text(java.stderr)];
  const ready = new Promise<string>((resolve) => {
    createInterface(java.stdout).on("line", (line) => {
      const port = /^Ready on port (\d+)/.exec(line)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
  });
  const died = closed.then(async () => Promise.reject(new Error(`DynamoDB Local ended: ${await errors}`)));
  return {
    endpoint: await Promise.race([ready, died]),
    async stop() {
      java.stdin.end();
      await closed;
    },
  };
}
