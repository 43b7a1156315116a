import { platform } from "../client/platform.mjs";
import { CONST, isV14 } from "../constants.mjs";
import { replaceContents } from "../data/changes.mjs";
import { applyDelta } from "../data/delta.mjs";
import * as fields from "../data/fields.mjs";
import { DataModel } from "../data/model.mjs";
import { hide } from "../util/extend.mjs";
import { randomID } from "../util/helpers.mjs";
import { deepClone, getProperty } from "../util/objects.mjs";
import { describe, Document } from "./document.mjs";
import { placeInRegions } from "./region.mjs";
import { flag, identity, number, object, reference, text } from "./schema.mjs";

const POSITION_KEYS = ["x", "y", "elevation", "width", "height", "depth", "level"];

const positionOf = source =>
  Object.fromEntries(POSITION_KEYS.filter(key => key in source).map(key => [key, source[key]]));

const bar = initial => new fields.SchemaField({ attribute: new fields.StringField({ nullable: true, initial }) });

const appearance = () => ({
  name: text(),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  rotation: number(0),
  alpha: number(1),
  disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
  displayName: number(0),
  displayBars: number(0),
  bar1: bar(() => game.system.primaryTokenAttribute ?? null),
  bar2: bar(null),
  texture: object({ src: CONST.DEFAULT_TOKEN, scaleX: 1, scaleY: 1 }),
  ring: object({ enabled: false }),
  light: object(),
  sight: object(),
  flags: new fields.DocumentFlagsField(),
  movementAction: new fields.StringField({ nullable: true, blank: false, initial: null }),
  ...(isV14() && { depth: number(1) })
});

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...appearance(), randomImg: flag(), appendNumber: flag(), prependAdjective: flag() };
  }

  get actor() {
    return this.parent;
  }

  getFlag(scope, key) {
    return getProperty(this.flags[scope], key);
  }
}

/** `token.delta` is a view of the stored differences, not a document of its own. */
class ActorDeltaField extends fields.ObjectField {
  _cleanType(value) {
    return Object.assign(value, { system: {}, items: [], effects: [], flags: {}, ...value });
  }

  initialize(value, token) {
    return () => ({
      ...token._source.delta,
      toObject: () => deepClone(token._source.delta),
      updateSource: delta => token.updateSource({ delta })
    });
  }

  toObject(view) {
    return view.toObject();
  }
}

export class TokenDocument extends Document {
  static metadata = describe("Token");

  static defineSchema() {
    return {
      ...identity(),
      ...appearance(),
      actorId: reference(),
      delta: new ActorDeltaField(),
      x: number(0),
      y: number(0),
      elevation: number(0),
      sort: number(0),
      hidden: flag(),
      locked: flag(),
      ...(isV14() && { level: text("defaultLevel0000") })
    };
  }

  _configure(options) {
    super._configure(options);
    hide(this, "regions", new Set());
    hide(this, "_position", positionOf(this._source));
    hide(this, "_object", null);
  }

  get object() {
    if (!this.parent?.isView || this.parent.tokens.get(this.id) !== this) return null;
    return (this._object ??= platform.createToken(this));
  }

  get rendered() {
    return !!this._object?.parent;
  }

  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  /* Actor */

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (this._synthetic === undefined) {
      hide(this, "_synthetic", null); // Preparing the actor may ask for it again.
      this._synthetic = new CONFIG.Actor.documentClass(this._syntheticSource(), { parent: this, strict: false });
    }
    return this._synthetic;
  }

  _syntheticSource() {
    return applyDelta(this.baseActor._source, this._source.delta);
  }

  _refreshSyntheticActor() {
    if (!this._synthetic || !this.baseActor) return;
    replaceContents(this._synthetic._source, CONFIG.Actor.documentClass.cleanData(this._syntheticSource()));
    this._synthetic.reset();
  }

  updateSource(changes, options = {}) {
    const diff = super.updateSource(changes, options);
    if (diff.delta && !options.dryRun) this._refreshSyntheticActor();
    return diff;
  }

  getEmbeddedDocument(name, id, options) {
    return name === "Actor" ? this.actor : this.actor?.getEmbeddedDocument(name, id, options);
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative || this[barName]?.attribute;
    const data = getProperty(this.actor?.system, attribute);
    if (Number.isNumeric(data)) return { type: "value", attribute, value: Number(data), editable: true };
    return data?.max === undefined
      ? null
      : { type: "bar", attribute, value: data.value, max: data.max, editable: true };
  }

  /* Combat */

  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat() {
    return !!this.combatant;
  }

  /* Position */

  getSize({ width = this.width, height = this.height } = {}) {
    return this.parent.grid._footprint(width, height);
  }

  getCenterPoint(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getOccupiedGridSpaceOffsets({ x = this.x, y = this.y, width = this.width, height = this.height } = {}) {
    const { grid } = this.parent;
    return grid._spacesUnder({ x, y, ...this.getSize({ width, height }) });
  }

  /** Foundry 13 tests the token's centre. 14 tests the centre of each of its spaces, from its feet to its head. */
  testInsideRegion(region, data = {}) {
    data = { ...positionOf(this._source), ...data };
    if (!isV14()) return region.testPoint(this.getCenterPoint(data));
    if (region.levels.size && !region.levels.has(data.level)) return false;
    const { grid } = this.parent;
    if (!region._spans(data.elevation, data.elevation + data.depth * grid.distance)) return false;
    return grid._centersUnder({ ...data, ...this.getSize(data) }).some(point => region._covers(point));
  }

  async move(waypoints, options) {
    let position = positionOf(this._source);
    const path = [waypoints].flat().map(waypoint => (position = { ...position, ...positionOf(waypoint) }));
    return !!(await this.update(position, { ...options, _path: path }));
  }

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const destination = positionOf({ ...this._source, ...changes });
    if (POSITION_KEYS.every(key => destination[key] === this._source[key])) return;
    return Hooks.call("preMoveToken", this, { origin: positionOf(this._source), destination }, options);
  }

  /* `regions` is up to date when the token hooks fire. The region events follow those hooks. */

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    const announce = placeInRegions(this);
    queueMicrotask(() => announce(userId));
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("actorId" in changed || "actorLink" in changed) hide(this, "_synthetic", undefined);
    else if (changed.delta) this._refreshSyntheticActor();
    if (!POSITION_KEYS.some(key => key in changed)) return;
    const movement = { id: randomID(), origin: this._position, destination: positionOf(this._source) };
    movement.passed = { waypoints: options._path ?? [movement.destination] };
    this._position = movement.destination;
    const announce = placeInRegions(this);
    queueMicrotask(() => {
      announce(userId, movement);
      Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
    });
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.actorLink) this.baseActor?._deletedTokens.push(this);
    const announce = placeInRegions(this, { deleted: true });
    queueMicrotask(() => announce(userId));
    if (userId !== game.user.id) return;
    const successor = fromUuidSync(options.replacements?.[this.id]);
    for (const combatant of game.combats.contents.flatMap(combat => combat.getCombatantsByToken(this))) {
      if (successor) combatant.update({ tokenId: successor.id, sceneId: successor.parent.id });
      else combatant.delete();
    }
  }
}
