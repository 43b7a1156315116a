import { settings } from "./config.mjs";
import { read, version } from "./version.mjs";

export class TokenDocument5e extends TokenDocument {
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const moved = ["x", "y", "elevation"].some(key => key in changes);
    if (version.hasFalling && moved && userId === game.userId && !settings.disableFalling) this.#updateFalling();
  }

  /** The host has one level, with its floor at 0. A swimmer above it falls like anyone else. */
  #updateFalling() {
    const { actor } = this;
    if (!actor?.system.isCreature) return;
    const supported = read(actor.system, "attributes.movement.fly") > 0 || this.movementAction === "climb";
    const active = this._source.elevation > 0 && !supported && !actor.system.traits.ci.value.has("falling");
    if (active !== actor.statuses.has("falling")) actor.toggleStatusEffect("falling", { active });
  }
}
