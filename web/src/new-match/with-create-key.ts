import { hasCode } from "../platform/api.ts";

/** Runs `create`. If the server wants its create key, asks for it and runs `create` again. */
export function withCreateKey<Made>(create: () => Promise<Made>): Promise<Made> {
  return create().catch(async (error: unknown) => {
    if (!hasCode(error, "create-key-required")) throw error;
    return (await import("./key-dialog.tsx")).askForKey(create, error);
  });
}
