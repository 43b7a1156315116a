import { CONST } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { describe, Document } from "./document.mjs";
import { flag, identity, number, reference, text, typed } from "./schema.mjs";

export class Combatant extends Document {
  static metadata = describe("Combatant");

  static defineSchema() {
    return {
      ...identity(),
      ...typed(this, "base"),
      actorId: reference(),
      tokenId: reference(),
      sceneId: reference(),
      name: text(),
      img: new fields.FilePathField(),
      initiative: number(),
      hidden: flag(),
      defeated: flag(),
      group: reference()
    };
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return game.scenes.get(this.sceneId ?? this.parent?.scene?.id)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players() {
    return game.users.filter(user => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated() {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img;
    this.group = this.parent?.groups.get(this._source.group) ?? null;
  }
}

export class CombatantGroup extends Document {
  static metadata = describe("CombatantGroup");

  static defineSchema() {
    return { ...identity(), ...typed(this, "base"), name: text(), initiative: number() };
  }

  get members() {
    return new Set(this.parent.combatants.filter(combatant => combatant.group === this));
  }
}
