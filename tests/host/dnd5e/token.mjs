/** 6.0's falling. The host has one level, with its floor at 0, and a swimmer above it falls like anyone else. */
import { settings } from "./config.mjs";
import { read, version } from "./version.mjs";

let queue = Promise.resolve();

export class TokenDocument5e extends TokenDocument {
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (["x", "y", "elevation"].some(key => key in changes)) this.updateFalling();
  }

  updateFalling() {
    if (!version.hasFalling || settings.disableFalling || !this.actor?.system.traits) return;
    if (!game.user.isDesignated(user => user.active && this.actor.canUserModify(user, "update"))) return;
    queue = queue.then(() => this.#markFalling()).catch(console.error);
  }

  async #markFalling() {
    if (!this.parent.tokens.has(this.id) || !this.actor) return;
    if (this.actor.flags.dnd5e?.lastMovedToken !== this.uuid)
      await this.actor.setFlag("dnd5e", "lastMovedToken", this.uuid);
    const { statuses, system } = this.actor;
    const flies =
      system.attributes.movement.hover || (read(system, "attributes.movement.fly") && !statuses.has("incapacitated"));
    const active =
      this._source.elevation > 0 && !flies && this.movementAction !== "climb" && !system.traits.ci.value.has("falling");
    if (active !== statuses.has("falling")) await this.actor.toggleStatusEffect("falling", { active });
  }
}
