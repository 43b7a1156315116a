/** One GM's client with the built module, and the moves that scenarios make on it. Each test starts on a new scene. */
import assert from "node:assert/strict";
import { afterEach, beforeEach } from "node:test";
import { BUILT, ID } from "../../../scripts/lib/project.mjs";
import { startClient } from "../../host/index.mjs";

export { ID };
export const rig = await startClient({ modules: [BUILT] });
export const { api } = game.modules.get(ID);
export const player = await User.create({ name: "Player", role: CONST.USER_ROLES.PLAYER });

const SQUARE = 100;
const changed = new Map();

/** Every call of the change hook in this test. */
export const changes = [];
Hooks.on(`${ID}.change`, (token, before, after, cause) => changes.push({ token, before, after, cause }));

export async function settle() {
  await rig.settle();
  await api.idle();
  await rig.settle();
}

/** Waits for something, and for all that it sets off. */
export async function act(promise) {
  const result = await promise;
  await settle();
  return result;
}

/** Changes a setting for this test, such as `"saves"` or `"dnd5e.rulesVersion"`. */
export async function set(name, value) {
  const [scope, key] = name.includes(".") ? name.split(".") : [ID, name];
  if (!changed.has(name)) changed.set(name, [scope, key, game.settings.get(scope, key)]);
  await act(game.settings.set(scope, key, value));
}

beforeEach(async () => {
  await act(Scene.create({ name: "Lagoon", active: true, grid: { size: SQUARE, distance: 5, units: "ft" } }));
  changes.length = 0;
});

afterEach(async () => {
  await settle();
  for (const { contents } of [game.combats, game.scenes, game.messages]) for (const it of contents) await it.delete();
  for (const setting of changed.values()) await game.settings.set(...setting);
  changed.clear();
  await settle();
  rig.log.notifications.length = 0;
  assert.deepEqual(rig.log.errors.splice(0), []);
});

/** Makes a new scene the active one. */
export async function goTo(name) {
  const scene = await Scene.create({ name });
  await act(scene.activate());
  return scene;
}

/** Puts an actor on the scene. `at` is a column and a row. */
export const place = (actor, { at = [1, 1], ...data } = {}, scene = undefined) =>
  act(rig.placeToken(actor, { x: at[0] * SQUARE, y: at[1] * SQUARE, ...data }, scene));

/** A player's character with no proficiencies, so a Constitution save is the die plus the modifier. */
export async function hero({ con = 14, hp = 40, name = "Hero", system = {}, items = [], flags = {}, ...token } = {}) {
  const base = { abilities: { con: { value: con } }, attributes: { hp: { value: hp, max: hp } } };
  const actor = await Actor.create({
    name,
    type: "character",
    ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    prototypeToken: { actorLink: true },
    system: foundry.utils.mergeObject(base, system),
    items,
    flags
  });
  return place(actor, { name, actorLink: true, ...token });
}

export const monster = async (path, token) => place(await rig.importActor(path), token);

export const startFight = async (...tokens) => act((await rig.createCombat(tokens)).startCombat());

/** A hero out of reach of air, on their own turn, with a dry foe to follow. `breath` is what they have left. */
export async function dive({ breath, ...options } = {}) {
  const token = await hero(options);
  const foe = await hero({ name: "Foe", at: [8, 8] });
  await act(api.submerge(token));
  const combat = await startFight(token, foe);
  if (breath !== undefined) await act(api.adjust(token, breath - breathOf(token)));
  return { token, actor: token.actor, foe, combat };
}

/** As `dive`, but the hero has just failed the first drowning save. */
export async function drown(options) {
  const fight = await dive({ ...options, breath: 0 });
  await round(fight.combat, 1);
  assert.equal(api.status(fight.token).drowning, true);
  return fight;
}

/** Steps the tracker, with these faces for any dice. */
export function next(combat, ...faces) {
  rig.dice.queue(...faces);
  return act(combat.nextTurn());
}

export const back = combat => act(combat.previousTurn());

/** Steps the tracker through one whole round. */
export async function round(combat, ...faces) {
  rig.dice.queue(...faces);
  for (let turn = 0; turn < combat.turns.length; turn++) await next(combat);
}

export function hit(token, amount, ...faces) {
  rig.dice.queue(...faces);
  return act(token.actor.applyDamage(amount));
}

export const heal = (token, amount) => hit(token, -amount);

/** Uses an item's first activity, with no dialog, template or follow-on roll. */
export const use = (item, usage = {}) =>
  act(
    item.system.activities.contents[0].use({ create: false, subsequentActions: false, ...usage }, { configure: false })
  );

export const breathOf = token => api.status(token)?.breath;
export const hpOf = token => token.actor.system.attributes.hp.value;
export const stateOf = token => token.getFlag(ID, "state");
export const statusesOf = token => ["unconscious", "prone", "stable"].filter(id => token.actor.statuses.has(id));

/** The module's messages, oldest first: all, or those of one kind. */
export const cards = kind =>
  game.messages.filter(({ flags }) => flags[ID]?.card && (!kind || flags[ID].card.kind === kind));
export const cardOf = message => message.flags[ID].card;

/** The server writes that something causes, as "update Token" and the like. */
export async function writesOf(action) {
  const from = rig.writes.length;
  await act(action());
  return rig.writes.slice(from).map(({ action, type }) => `${action} ${type}`);
}

/** Draws a region over a block of squares: `[column, row, columns, rows]`. */
export async function region(
  type,
  { squares = [0, 0, 5, 5], elevation = {}, ...system } = {},
  scene = game.scenes.active
) {
  const [x, y, width, height] = squares.map(count => count * SQUARE);
  const data = {
    name: type,
    shapes: [{ type: "rectangle", x, y, width, height }],
    elevation,
    behaviors: [{ type: `${ID}.${type}`, system }]
  };
  return (await act(scene.createEmbeddedDocuments("Region", [data])))[0];
}

/** Moves a token to a column and a row, an elevation, or both. */
export const move = (token, { at, ...changes }) =>
  act(token.update({ ...changes, ...(at && { x: at[0] * SQUARE, y: at[1] * SQUARE }) }));
