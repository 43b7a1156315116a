/** Messages, and the buttons that dnd5e puts on them in a browser. */
import { modelOf, optionalObject, optionalText } from "./fields.mjs";
import { version } from "./version.mjs";

const { getProperty } = foundry.utils;

export const messageModels = {
  usage: modelOf(() => ({
    cause: optionalText,
    concentration: optionalText,
    deltas: optionalObject,
    scaling: 0,
    spellLevel: null,
    ...version.usageShape
  }))
};

const ACTIONS = {
  rollAttack: (message, event) => message.getAssociatedActivity().rollAttack({ event }),
  rollDamage: (message, event) => message.getAssociatedActivity().rollDamage({ event }),
  concentration: (message, { target }) =>
    message.getAssociatedActor().rollConcentration({ target: Number(target.dataset.dc) }),
  resist: message => message.getAssociatedActor().system.resistSave(message),

  async consumeResource(message) {
    const { scaling, cause } = message.system;
    const posting = {};
    await message
      .getAssociatedActivity()
      .consume({ consume: true, scaling, ...(cause && { cause: { activity: cause } }) }, posting);
    if (posting.data) await message.update(posting.data);
  },

  async refundResource(message) {
    await message.getAssociatedActivity().refund(message.system.deltas);
    await message.update({ "system.deltas": null });
  }
};

export class ChatMessage5e extends ChatMessage {
  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.updateSource({ "flags.core.canPopout": true });
  }

  getAssociatedActor() {
    return this.speakerActor;
  }

  /** An item that its use destroyed is rebuilt from the card. */
  getAssociatedItem() {
    const { id } = version.sourceOf(this).item ?? {};
    const parent = this.getAssociatedActor();
    const destroyed = this.system.deltas?.deleted?.find(({ _id }) => _id === id);
    return (
      parent?.items.get(id) ?? (destroyed && new Item.implementation(foundry.utils.deepClone(destroyed), { parent }))
    );
  }

  getAssociatedActivity() {
    return this.getAssociatedItem()?.system.activities.get(version.sourceOf(this).activity.id);
  }

  get #canResist() {
    const failed = version.resistible.includes(version.rollKind(this)) && this.rolls.some(roll => roll.isFailure);
    return (
      failed &&
      !getProperty(this, version.resistedPath) &&
      this.getAssociatedActor()?.system.resources?.legres.value > 0
    );
  }

  async renderHTML(options) {
    const html = await super.renderHTML(options);
    html.classList.add("dnd5e2");
    if (this.#canResist) {
      const button = `<div class="card-buttons"><button type="button" data-action="resist">Legendary Resistance</button></div>`;
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", button);
    }
    const unwanted = this.system.deltas ? "consumeResource" : "refundResource";
    for (const [action, run] of Object.entries(ACTIONS)) {
      const button = html.querySelector(`.card-buttons [data-action="${action}"]`);
      if (action === unwanted || !this.getAssociatedActor()?.isOwner) button?.remove();
      else button?.addEventListener("click", event => run(this, event));
    }
    Hooks.callAll("dnd5e.renderChatMessage", this, html);
    return html;
  }
}
