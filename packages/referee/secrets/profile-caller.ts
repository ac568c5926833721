import type { Label } from "../../match/index.ts";
import type { Binding } from "./vault.ts";

/** The profile whose key came with a create or a join. The seat is bound to it, and takes its label by default. */
export interface SeatedProfile {
  binding: Binding;
  label: Label;
}
