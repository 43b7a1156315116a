import { platform } from "../client/platform.mjs";
import { CONST, isV14, MESSAGE_MODES } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { logCompatibilityWarning } from "../util/helpers.mjs";
import { describe, Document } from "./document.mjs";
import { flag, identity, number, reference, text, typed } from "./schema.mjs";

function setAudience(data, mode) {
  if (["public", "ic"].includes(mode)) data.whisper = [];
  else if (mode === "self") data.whisper = [game.user.id];
  else if (!["gm", "blind"].includes(mode)) throw new Error(`${mode} is not a message mode`);
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(user => user.id);
  data.blind = mode === "blind";
  return data;
}

/** What Foundry 14 adds to ChatMessage. */
export function addMessageModes() {
  ChatMessage.applyMode = (data, mode = game.settings.get("core", "messageMode")) => setAudience(data, mode);
  ChatMessage.prototype.applyMode = function (mode) {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  };
}

export class ChatMessage extends Document {
  static metadata = describe("ChatMessage");

  static defineSchema() {
    return {
      ...identity(),
      ...typed(this, "base"),
      style: number(0),
      title: text(),
      flavor: text(),
      content: text(),
      author: new fields.ForeignDocumentField({ documentName: "User" }, { initial: () => game.user.id }),
      timestamp: new fields.NumberField({ initial: Date.now }),
      speaker: new fields.SchemaField({
        scene: reference(),
        actor: reference(),
        token: reference(),
        alias: new fields.StringField()
      }),
      whisper: new fields.ArrayField(reference()),
      blind: flag(),
      sound: new fields.FilePathField(),
      rolls: new fields.ArrayField(new fields.JSONField())
    };
  }

  get alias() {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  getUserLevel(user) {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  prepareDerivedData() {
    this.rolls = this.rolls.map(roll => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  async renderHTML(options) {
    return platform.renderMessage(this, options);
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    token = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    actor ??= token?.actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    if (/^[gd]m$/i.test(name)) return game.users.filter(user => user.isGM);
    return /^players$/i.test(name) ? game.users.players : game.users.filter(user => user.name === name);
  }

  static applyRollMode(data, mode) {
    if (mode === "roll") mode = game.settings.get("core", "rollMode");
    if (!isV14()) return setAudience(data, MESSAGE_MODES[mode]);
    logCompatibilityWarning("rollMode and applyRollMode give way to messageMode and applyMode");
    return setAudience(data, MESSAGE_MODES[mode] ?? mode);
  }

  applyRollMode(mode) {
    this.updateSource(this.constructor.applyRollMode({ whisper: this.whisper }, mode));
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isV14() && options.messageMode) this.applyMode(options.messageMode);
    else if (options.rollMode) this.applyRollMode(options.rollMode);
  }
}
