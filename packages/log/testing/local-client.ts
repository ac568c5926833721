import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";

type Endpoint = DynamoDBClientConfig["endpoint"];

/** A client for an engine on this machine. */
export function localClient(endpoint: Endpoint, accessKeyId: string): DynamoDBClient {
  return new DynamoDBClient(localSettings(endpoint, accessKeyId));
}

/** Every setting that `AWS_*` or `~/.aws` could change is pinned. */
export function localSettings(endpoint: Endpoint, accessKeyId: string): DynamoDBClientConfig {
  return {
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
  };
}

/** What points a child process at that engine. */
export function localVariables(endpoint: string, accessKeyId: string): Record<string, string> {
  return {
    AWS_ENDPOINT_URL: endpoint,
    AWS_ENDPOINT_URL_DYNAMODB: endpoint,
    AWS_IGNORE_CONFIGURED_ENDPOINT_URLS: "false",
    AWS_REGION: "us-east-1",
    AWS_PROFILE: "",
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: "local",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  };
}
