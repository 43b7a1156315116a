/** What the type checker must be told about dnd5e, which publishes no types. */
export {};

declare global {
  const dnd5e: any;

  interface SettingConfig {
    "dnd5e.rulesVersion": "legacy" | "modern";
  }
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.activityConsumption": (activity: any, usage: any, message: any, updates: any) => boolean | void;
      "dnd5e.postD20TestRollConfiguration": (rolls: any[], config: any, dialog: any, message: any) => boolean | void;
      "dnd5e.postUseActivity": (activity: any, usage: any, results: any) => boolean | void;
      "dnd5e.preApplyDamage": (actor: any, amount: number, updates: any, options: any) => boolean | void;
      "dnd5e.preUseActivity": (activity: any, usage: any, dialog: any, message: any) => boolean | void;
      "dnd5e.revertOriginalForm": (actor: any, options: any) => void;
      "dnd5e.rollDeathSave": (rolls: any[], details: any) => boolean | void;
      "dnd5e.calculateDamage": (actor: any, damages: any, options: any) => boolean | void;
      "dnd5e.postAttackRollConfiguration": (rolls: any[], config: any, dialog: any, message: any) => boolean | void;
      "dnd5e.preRollAttack": (config: any, dialog: any, message: any) => boolean | void;
      "dnd5e.renderChatMessage": (message: any, html: HTMLElement) => void;
      renderActivityUsageDialog: (dialog: any, element: HTMLElement) => void;
    }
  }
}
