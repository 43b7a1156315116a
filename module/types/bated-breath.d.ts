/** What this module adds to Foundry's types. */
import type { Cause, Status } from "../../pkg/bated_breath.js";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "bated-breath.change": (token: TokenDocument, before: Status | null, after: Status | null, cause: Cause) => void;
    }
  }
}
