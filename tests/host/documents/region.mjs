/** Regions, their behaviors, and the events tokens cause in them. Events fire on every client. */
import { CONST, isV14 } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { TypeDataModel } from "../data/model.mjs";
import { hide } from "../util/extend.mjs";
import { describe, Document } from "./document.mjs";
import { flag, identity, named, number, text, typed } from "./schema.mjs";

const EVENTS = CONST.REGION_EVENTS;

export class RegionBehaviorType extends TypeDataModel {
  static events = {};

  static defineSchema() {
    return {};
  }

  _initialize(options) {
    super._initialize(options);
    this.events ??= new Set();
  }

  get behavior() {
    return this.parent;
  }

  get region() {
    return this.behavior?.region ?? null;
  }

  get scene() {
    return this.behavior?.scene ?? null;
  }

  async _handleRegionEvent() {}
}

export class RegionBehavior extends Document {
  static metadata = describe("RegionBehavior");

  static defineSchema() {
    return { ...identity(), ...typed(this), name: text(), disabled: flag() };
  }

  get region() {
    return this.parent;
  }

  get scene() {
    return this.parent?.parent ?? null;
  }

  get active() {
    return !this.disabled && !this.region?.hidden && this.region?.behaviors.get(this.id) === this;
  }

  async _handleRegionEvent(event) {
    const { system } = this;
    try {
      await system.constructor.events?.[event.name]?.call(system, event);
      if (system.events?.has(event.name)) await system._handleRegionEvent(event);
    } catch (error) {
      Hooks.onError("RegionBehavior#_handleRegionEvent", error);
    }
  }

  /** Tell this behavior alone that it was switched on or off, and of the tokens already inside. */
  _announce(on, userId) {
    const send = (name, data) =>
      this._handleRegionEvent({ name, data, region: this.region, user: game.users.get(userId) });
    if (on) send(EVENTS.BEHAVIOR_ACTIVATED, {});
    for (const token of this.region.tokens)
      send(on ? EVENTS.TOKEN_ENTER : EVENTS.TOKEN_EXIT, { token, movement: null });
    if (!on) send(EVENTS.BEHAVIOR_DEACTIVATED, {});
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active) this._announce(true, userId);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("disabled" in changed && !this.region.hidden) this._announce(!this.disabled, userId);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (!this.disabled && !this.region.hidden) this._announce(false, userId);
  }
}

export class RegionDocument extends Document {
  static metadata = describe("Region", { RegionBehavior: "behaviors" });

  static defineSchema() {
    return {
      ...identity(),
      ...named(),
      color: new fields.ColorField(),
      visibility: number(0),
      locked: flag(),
      shapes: new fields.ArrayField(new fields.ObjectField()),
      elevation: new fields.SchemaField({ bottom: number(), top: number(), ...(isV14() && { topInclusive: flag() }) }),
      ...(isV14() && { hidden: flag(), levels: new fields.SetField(text()) }),
      behaviors: new fields.EmbeddedCollectionField(RegionBehavior)
    };
  }

  _configure(options) {
    super._configure(options);
    hide(this, "tokens", new Set());
  }

  prepareBaseData() {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  testPoint(point) {
    return this._spans(point.elevation) && this._covers(point);
  }

  /** Whether anything from `foot` up to, but not including, `head` is in range. Foundry 14 leaves out the top. */
  _spans(foot, head = foot) {
    const { bottom, top, topInclusive = true } = this._source.elevation;
    if (bottom !== null && foot < bottom && head <= bottom) return false;
    return top === null || foot < top || (foot === top && (topInclusive || bottom === top));
  }

  /** Later shapes win, so a hole cuts into the shapes before it. */
  _covers(point) {
    const shape = this.shapes.findLast(s => CONTAINS[s.type](s, point));
    return !!shape && !shape.hole;
  }

  /** Move a token to the middle of the first shape. In another scene it is a new token, and the old one is deleted. */
  async teleportToken(token) {
    const { bottom, top } = this.elevation;
    const { x, y } = middleOf(this.shapes[0]);
    const { size } = this.parent.grid;
    const elevation = this._spans(token.elevation)
      ? token.elevation
      : Number.isFinite(bottom)
        ? bottom
        : top - this.parent.grid.distance;
    const position = { x: x - (token.width * size) / 2, y: y - (token.height * size) / 2, elevation };
    if (token.parent === this.parent) return (await token.update(position)) ?? token;
    const [arrived] = await this.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...position }]);
    for (const combat of game.combats.filter(c => c.getCombatantsByToken(token).length))
      await combat.update({ scene: null });
    await token.delete({ replacements: { [token.id]: arrived.uuid } });
    return arrived;
  }

  async _triggerEvent(name, data, userId = game.user.id) {
    const event = { name, data, region: this, user: game.users.get(userId) };
    await Promise.all(this.behaviors.filter(b => b.active).map(behavior => behavior._handleRegionEvent(event)));
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    for (const behavior of this.behaviors) if (behavior.active) behavior._announce(true, userId);
    for (const token of this.parent.tokens) placeInRegions(token)(userId);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("hidden" in changed) this.behaviors.filter(b => !b.disabled).forEach(b => b._announce(!this.hidden, userId));
    if (!changed.shapes && !changed.elevation && !changed.levels) return;
    this._triggerEvent(EVENTS.REGION_BOUNDARY, {}, userId);
    for (const token of this.parent.tokens) placeInRegions(token)(userId);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const token of this.parent.tokens) placeInRegions(token)(userId);
    for (const behavior of this.behaviors) if (behavior.active) behavior._announce(false, userId);
  }
}

function middleOf({ x, y, width = 0, height = 0, points }) {
  if (!points) return { x: x + width / 2, y: y + height / 2 };
  const mean = axis =>
    points.filter((_, i) => i % 2 === axis).reduce((sum, value) => sum + value) / (points.length / 2);
  return { x: mean(0), y: mean(1) };
}

/** Rotation is ignored. */
const CONTAINS = {
  rectangle: (s, { x, y }) => x >= s.x && x < s.x + s.width && y >= s.y && y < s.y + s.height,
  circle: (s, { x, y }) => Math.hypot(x - s.x, y - s.y) <= s.radius,
  ellipse: (s, { x, y }) => Math.hypot((x - s.x) / s.radiusX, (y - s.y) / s.radiusY) <= 1,
  polygon({ points }, { x, y }) {
    let crossings = 0;
    for (let i = 0; i < points.length; i += 2) {
      const [ax, ay, bx, by] = [0, 1, 2, 3].map(offset => points[(i + offset) % points.length]);
      if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) crossings++;
    }
    return crossings % 2 === 1;
  }
};

/**
 * Work out which regions hold the token now.
 * @returns {(userId: string, movement?: object) => void} Sends the events for this change.
 */
export function placeInRegions(token, { deleted = false } = {}) {
  const before = new Set(token.regions);
  const after = new Set(deleted ? [] : token.parent.regions.filter(region => token.testInsideRegion(region)));
  token.regions.clear();
  for (const region of before) region.tokens.delete(token);
  for (const region of after) {
    token.regions.add(region);
    region.tokens.add(token);
  }
  return (userId, movement = null) => {
    const send = (regions, name) => regions.forEach(region => region._triggerEvent(name, { token, movement }, userId));
    send(before.difference(after), EVENTS.TOKEN_EXIT);
    send(after.difference(before), EVENTS.TOKEN_ENTER);
    if (!movement) return;
    send(before.difference(after), EVENTS.TOKEN_MOVE_OUT);
    send(after.difference(before), EVENTS.TOKEN_MOVE_IN);
    send(after.union(before), EVENTS.TOKEN_MOVE_WITHIN);
  };
}
