import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";

/** A client for an engine on this machine. Every setting that `AWS_*` or `~/.aws` could change is pinned. */
export function localClient(endpoint: DynamoDBClientConfig["endpoint"], accessKeyId: string): DynamoDBClient {
  return new DynamoDBClient({
    endpoint,
    region: "local",
    credentials: { accessKeyId, secretAccessKey: "local" },
    defaultsMode: "standard",
    retryMode: "standard",
    maxAttempts: 1,
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    endpointDiscoveryEnabled: false,
    accountIdEndpointMode: "disabled",
    authSchemePreference: ["sigv4"],
    userAgentAppId: "turnlog",
  });
}
