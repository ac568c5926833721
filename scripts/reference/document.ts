import { openApiDocument } from "../../packages/api/openapi/document.ts";
import type { OpenApi } from "../../packages/api/openapi/types.ts";
import { ROUTES } from "../../packages/api/routes/index.ts";
import { LOCAL_SERVER } from "../../packages/cli/commands/playing/flags.ts";
import { makeCatalog } from "../../packages/referee/index.ts";

/** The document of a local server with the built-in games. */
export function publishedDocument(): OpenApi {
  return openApiDocument(ROUTES, makeCatalog(), LOCAL_SERVER);
}
