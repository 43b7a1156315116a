import { CONST, PLAYER_PERMISSIONS } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { describe, Document } from "./document.mjs";
import { identity, named, number, object } from "./schema.mjs";

export class User extends Document {
  static metadata = describe("User");

  static defineSchema() {
    return {
      ...identity(),
      ...named(),
      role: number(CONST.USER_ROLES.PLAYER),
      permissions: object(),
      color: new fields.ColorField({ initial: "#cc2828" }),
      character: new fields.ForeignDocumentField({ documentName: "Actor" })
    };
  }

  active = false;

  targets = new Set();

  viewedScene = null;

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  isDesignated(condition) {
    return this === game.users.getDesignatedUser(condition);
  }

  getUserLevel(user) {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this ? "OWNER" : "NONE"];
  }

  hasRole(role, { exact = false } = {}) {
    const wanted = CONST.USER_ROLES[role] ?? role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(name) {
    return this.permissions[name] ?? (this.isGM || PLAYER_PERMISSIONS.includes(name));
  }

  can(action) {
    return action in CONST.USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }
}
