import { checkKeys } from "../packages/api/http/keys.ts";
import type { ApiVariables } from "../packages/lambda/environment.ts";
import type { Provided } from "./function.ts";
import type { Settings } from "./settings.ts";

/** For the API alone. Each is its secret, else its setting, else empty. A wrong one stops the deploy. */
export function keyVariables({
  createKey = "",
  adminKey = "",
}: Settings): Provided<Pick<ApiVariables, "TURNLOG_CREATE_KEY" | "TURNLOG_ADMIN_KEY">> {
  const secrets = [new sst.Secret("CreateKey", createKey).value, new sst.Secret("AdminKey", adminKey).value];
  const keys = $util
    .all(secrets)
    .apply(([create, admin]) => checkKeys({ createKey: create || undefined, adminKey: admin || undefined }));
  return {
    TURNLOG_CREATE_KEY: keys.apply((checked) => checked.createKey ?? ""),
    TURNLOG_ADMIN_KEY: keys.apply((checked) => checked.adminKey ?? ""),
  };
}
