/** One world, in a thread of its own. It sets up a scene, then plays and times each event that it is asked for. */
import assert from "node:assert/strict";
import { parentPort, workerData } from "node:worker_threads";
import { BUILT } from "../../scripts/lib/project.mjs";
import { startClient } from "../host/index.mjs";
import { counted, followPromises, time, timeModule } from "./stopwatch.mjs";

const { dnd5eDir, tokens: count, combatants, isWet, isWetElsewhere, items = 0 } = workerData;
const HP = 900;

const rig = await startClient({ modules: [BUILT], dnd5eDir });
const api = timeModule();

const hp = { value: HP, max: HP };
const hero = await rig.importActor("heroes/akra-dragonborn-cleric", { system: { attributes: { hp } } });
const attack = await rig.addItem(hero, "spells/fire-bolt");
const utility = await rig.addItem(hero, "spells/misty-step", { system: { method: "atwill" } });
const lasting = await rig.addItem(hero, "spells/alarm", { system: { method: "atwill" } });
const token = await rig.placeToken(hero, { actorLink: true, elevation: -20 });
// The crowd's air must outlast the benchmark.
const trait = {
  name: "Hold Breath",
  type: "feat",
  system: { description: { value: "It can hold its breath for 1 hour." } }
};
const extra = await Actor.create({ name: "Sailor", type: "npc", system: { attributes: { hp } }, items: [trait] });
const place = index =>
  extra.getTokenDocument({ x: (index % 25) * 100, y: Math.floor(index / 25) * 100, elevation: -20 });
const crowd = await Promise.all(Array.from({ length: count - 1 }, (_, index) => place(index + 1)));
const tokens = [token, ...(await token.parent.createEmbeddedDocuments("Token", crowd))];

if (items) {
  const kinds = ["items/longsword", "spells/fireball", "spells/water-breathing", "spells/cure-wounds"];
  const sources = await Promise.all(kinds.map(async path => game.items.fromCompendium(await rig.srd(path))));
  const added = Array.from({ length: items - hero.items.size }, (_, index) => sources[index % sources.length]);
  await hero.createEmbeddedDocuments("Item", structuredClone(added));
  // It runs only as part of a reset, so it is timed as the module's own calls are.
  hero.prepareData = counted(true, hero.prepareData);
}

const flood = scene => scene.setFlag("bated-breath", "water", { submerged: true, surface: 0 });
if (isWet) await flood(token.parent);
if (isWetElsewhere) {
  const lagoon = await Scene.create({ name: "Lagoon" });
  await lagoon.createEmbeddedDocuments("Token", crowd.slice(0, 20));
  await flood(lagoon);
  await rig.settle();
  assert.ok(api.status(lagoon.tokens.contents[0]));
}
await rig.settle();
// The hero's turn is in the middle of the order, where a search from either end would take as long.
const fighters = tokens.slice(1, combatants).toSpliced(combatants >> 1, 0, token);
const combat = await rig.createCombat(fighters);
await combat.startCombat();
await rig.settle();
if (isWet) {
  await api.adjust(token, HP);
  followPromises();
}

async function cast({ system }) {
  assert.ok(await system.activities.contents[0].use({ create: false, subsequentActions: false }, { configure: false }));
}

const EVENTS = {
  turn: () => combat.nextTurn(),
  damage: () => hero.applyDamage(1),
  cast: () => cast(attack),
  "utility cast": () => cast(utility),
  "lasting cast": () => cast(lasting),
  move: () => token.update({ x: token.x ? 0 : 100 }),
  clock: () => game.time.advance(CONFIG.time.roundTime),
  adjust: () => api.adjust(token, 1),
  prepareData: () => hero.reset(),
  breathing: () => api.breathing(hero),
  breathingAgain: () => api.breathing(hero)
};

parentPort.on("message", async event => {
  const times = await time(async () => {
    if (EVENTS[event]() instanceof Promise) await rig.settle();
  });
  assert.deepEqual(rig.log.errors, []);
  if (isWet) assert.ok([token, tokens.at(-1)].every(each => api.status(each).breath > 0));
  parentPort.postMessage(times);
});
parentPort.postMessage("ready");
