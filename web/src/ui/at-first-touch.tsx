// What nobody needs before they have done something. It is fetched at their first touch or key, and so is there when
// the connection isn't.
import { onDemand } from "./loading.tsx";

const fetchIt = (): Promise<typeof import("./touched.ts")> => import("./touched.ts");

for (const event of ["pointerdown", "keydown"])
  addEventListener(event, () => fetchIt().catch(() => {}), { once: true });

export const Dialog = onDemand(async () => ({ default: (await fetchIt()).Dialog }), true);
export const Question = onDemand(async () => ({ default: (await fetchIt()).Question }), true);
export const UnsentList = onDemand(
  async () => ({ default: (await fetchIt().catch(() => null))?.UnsentList ?? (() => null) }),
  true,
);
