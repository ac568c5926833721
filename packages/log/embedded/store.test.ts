import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { CreateTableCommand } from "@aws-sdk/client-dynamodb";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { StoreSetupError, StoreUnavailable } from "../errors.ts";
import { dynalite } from "../testing/dynalite.ts";
import { fill } from "../testing/entries.ts";
import { useFolders } from "../testing/folders.ts";
import { localClient } from "../testing/local-client.ts";
import { embeddedStore } from "./store.ts";

const newFolder = useFolders();
afterEach(() => {
  vi.unstubAllEnvs();
});

test("holds its folder until it is closed, and has its data when reopened", async () => {
  const dir = newFolder();
  const first = await embeddedStore(dir);
  expect(first.exclusive).toBe(true);
  const entries = await fill(first.log, "m", 1, 2);
  await expect(embeddedStore(dir)).rejects.toThrow(
    new StoreSetupError(
      `The data folder ${dir} is in use by another process. Stop that one, or choose another folder with --store embedded:DIR.`,
    ),
  );
  await first.close();
  await expect(first.log.read("m", 1, 1)).rejects.toThrow(StoreUnavailable);

  const second = await embeddedStore(dir);
  onTestFinished(second.close);
  expect(await second.log.read("m", 1, 10)).toEqual(entries);
});

test("opens a folder whose process died while creating a table", async () => {
  const dir = newFolder();
  const server = dynalite({ path: join(dir, "dynalite"), createTableMs: 2 ** 30 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = localClient(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, "local");
  const { TableDescription } = await client.send(
    new CreateTableCommand({
      TableName: "turnlog",
      BillingMode: "PAY_PER_REQUEST",
      AttributeDefinitions: [{ AttributeName: "name", AttributeType: "S" }],
      KeySchema: [{ AttributeName: "name", KeyType: "HASH" }],
    }),
  );
  expect(TableDescription?.TableStatus).toBe("CREATING");
  client.destroy();
  await new Promise((resolve) => server.close(resolve));

  const store = await embeddedStore(dir);
  onTestFinished(store.close);
  expect(await fill(store.log, "m", 1, 2)).toEqual(await store.log.read("m", 1, 10));
});

test("ignores the AWS settings of its environment", async () => {
  const requests: unknown[] = [];
  const decoy = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(decoy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void decoy.close());
  const url = `http://127.0.0.1:${(decoy.address() as AddressInfo).port}`;
  const env = {
    AWS_ENDPOINT_URL: url,
    AWS_ENDPOINT_URL_DYNAMODB: url,
    AWS_EC2_METADATA_SERVICE_ENDPOINT: url,
    AWS_REGION: "not a region",
    AWS_PROFILE: "absent",
    AWS_DEFAULTS_MODE: "nonsense",
    AWS_MAX_ATTEMPTS: "many",
    AWS_USE_FIPS_ENDPOINT: "true",
    AWS_USE_DUALSTACK_ENDPOINT: "true",
    AWS_ACCOUNT_ID_ENDPOINT_MODE: "required",
    AWS_ENABLE_ENDPOINT_DISCOVERY: "true",
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const store = await embeddedStore(newFolder());
  onTestFinished(store.close);
  expect(await fill(store.log, "m", 1, 1)).toEqual(await store.log.read("m", 1, 10));
  expect(requests).toEqual([]);
});

test.runIf(process.platform === "linux")(
  "opens no port, through which a web page could read the secrets",
  async () => {
    const sockets = () =>
      readdirSync("/proc/self/fd").filter(
        (fd) => existsSync(`/proc/self/fd/${fd}`) && statSync(`/proc/self/fd/${fd}`).isSocket(),
      ).length;
    const before = sockets();
    const store = await embeddedStore(newFolder());
    onTestFinished(store.close);
    await fill(store.log, "m", 1, 1);
    expect(sockets()).toBeLessThanOrEqual(before);
  },
);
