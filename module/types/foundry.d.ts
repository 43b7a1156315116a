/** What the type checker must be told about Foundry, beyond fvtt-types. */
export {};

declare global {
  /** Our code runs from hooks, when `game`, `ui` and `canvas` are there. */
  interface AssumeHookRan {
    ready: never;
  }
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (token: TokenDocument, movement: TokenDocument.MovementOperation) => void;
    }
  }
}
