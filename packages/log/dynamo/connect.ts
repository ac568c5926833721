import { StoreSetupError, StoreUnavailable } from "../errors.ts";
import type { Store } from "../store.ts";
import { defaultSideTable } from "../tables.ts";
import { dynamoStore } from "./store.ts";

/** `dynamoStore`, tried once on each table so that a wrong setting shows at the start. It needs only Query. */
export async function connectDynamo(table: string, sideTable = defaultSideTable(table)): Promise<Store> {
  const store = dynamoStore({ table, sideTable });
  const probes: [string, () => Promise<unknown>][] = [
    [table, () => store.log.read("probe", 1, 1)],
    [sideTable, () => store.side.list("probe", { limit: 1 })],
  ];
  for (const [name, probe] of probes) {
    try {
      await probe();
    } catch (error) {
      await store.close();
      throw error instanceof StoreUnavailable ? new StoreSetupError(explain(error, name)) : error;
    }
  }
  return store;
}

function explain(error: StoreUnavailable, table: string): string {
  const cause = error.cause instanceof Error ? error.cause : error;
  if (/region/i.test(cause.message) && !("$fault" in cause)) {
    return "No usable AWS region is set. Set AWS_REGION to the table's region, such as us-east-1.";
  }
  switch (cause.name) {
    case "CredentialsProviderError":
    case "TokenProviderError":
      return "No AWS credentials were found. Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.";
    case "UnrecognizedClientException":
    case "InvalidSignatureException":
    case "ExpiredTokenException":
      return "AWS refused the credentials. Sign in again, or check AWS_PROFILE and the access key.";
    case "AccessDeniedException":
      return `These AWS credentials may not read the table ${table}. Grant the actions listed in docs/hosting.md.`;
    case "ResourceNotFoundException":
      return `There is no DynamoDB table ${table}. Check its name and AWS_REGION, or create it as docs/hosting.md shows.`;
    case "ValidationException":
      return `The table ${table} doesn't have Turnlog's keys. Check its name against the layout in docs/record-format.md.`;
    default:
      return `${error.message} Check the network, AWS_REGION and AWS_ENDPOINT_URL.`;
  }
}
