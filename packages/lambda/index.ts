// The functions of a deployment. Each reads the variables that `turnlog/sst` gives it.

export { apiHandler } from "./api.ts";
export type { HandlerOptions } from "./core.ts";
export { followerHandler } from "./follower.ts";
export { sweepHandler } from "./sweep.ts";
