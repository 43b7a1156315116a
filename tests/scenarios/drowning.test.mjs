/** Out of Breath: the rising save, drowning, death saves and healing. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  act,
  api,
  back,
  breathOf,
  cardOf,
  cards,
  changes,
  dive,
  drown,
  heal,
  hero,
  hit,
  hpOf,
  monster,
  next,
  rig,
  round,
  set,
  startFight,
  statusesOf,
  use
} from "./support/game.mjs";

const deathOf = ({ actor }) => [actor.system.attributes.death.success, actor.system.attributes.death.failure];

async function deathSaves(token, ...faces) {
  for (const face of faces) {
    rig.dice.queue(face);
    await act(token.actor.rollDeathSave({}, { configure: false }));
  }
}

test("each passed save makes the next 2 harder, until Breath is regained", async () => {
  const { token, combat } = await dive({ breath: 0 });
  for (const face of [10, 12, 14]) await round(combat, face);
  assert.deepEqual([api.status(token).dc, api.status(token).drowning], [18, false]);
  await act(api.adjust(token, 1));
  assert.equal(api.status(token).dc, 12);
});

test("the drop is no damage: it ends concentration with no save, and leaves temporary hit points", async () => {
  const { token, actor, combat } = await dive({ system: { attributes: { hp: { temp: 7 } } } });
  await use(await rig.addItem(actor, "spells/bless", { "system.method": "atwill" }));
  assert.equal(actor.concentration.effects.size, 1);
  await act(api.adjust(token, -5));
  const messages = game.messages.size;
  await round(combat, 1);
  assert.deepEqual([hpOf(token), actor.system.attributes.hp.temp, actor.concentration.effects.size], [0, 7, 0]);
  assert.deepEqual([game.messages.size - messages, statusesOf(token)], [1, ["unconscious", "prone"]]);
});

test("the first death save is offered on the next turn, once, and is not rolled", async () => {
  const { token, combat } = await drown();
  assert.equal(cardOf(cards("save")[0]).deathSave, false);
  await round(combat);
  await back(combat);
  await next(combat);
  assert.deepEqual([cards("deathSave").length, cards("save").length, deathOf(token)], [1, 1, [0, 0]]);
});

test("a third success does not stabilise it until it stops drowning", async () => {
  const { token } = await drown();
  await deathSaves(token, 5, 15, 15, 15, 15);
  assert.deepEqual(
    [deathOf(token), statusesOf(token)],
    [
      [2, 1],
      ["unconscious", "prone"]
    ]
  );
  await act(api.adjust(token, 1));
  assert.deepEqual([deathOf(token), statusesOf(token), hpOf(token)], [[0, 0], ["unconscious", "prone", "stable"], 0]);
});

test("with fewer successes, it is still dying when it gets air", async () => {
  const { token } = await drown();
  await deathSaves(token, 15, 15);
  await act(api.surface(token));
  assert.deepEqual(
    [deathOf(token), statusesOf(token)],
    [
      [2, 0],
      ["unconscious", "prone"]
    ]
  );
  await heal(token, 1);
  assert.deepEqual(statusesOf(token), ["prone"]);
});

test("nothing else stabilises it", async () => {
  const { actor } = await drown();
  await act(actor.toggleStatusEffect("stable", { active: true }));
  assert.equal(actor.statuses.has("stable"), false);
  assert.match(rig.log.notifications.at(-1).message, /cannot be stabilised/);
});

test("a natural 20 is healing: it wakes with no Breath, at the DC that it failed", async () => {
  const { token, combat } = await dive({ breath: 0 });
  await round(combat, 20);
  await round(combat, 1);
  await deathSaves(token, 20);
  assert.deepEqual(api.status(token), {
    breath: 0,
    full: 5,
    dc: 14,
    drowning: false,
    holding: true,
    secondsLeft: null
  });
  assert.deepEqual([hpOf(token), statusesOf(token)], [1, ["prone"]]);
});

test("three failures are death, and the end of tracking", async () => {
  const { token, combat } = await drown();
  await deathSaves(token, 1, 2);
  await round(combat);
  assert.deepEqual([api.status(token), cards("deathSave").length, changes.at(-1).cause], [null, 0, "death"]);
});

test("a creature that damage knocked out keeps its tally, loses its stability, and has that turn's death save", async () => {
  const { token, actor, combat } = await dive({ breath: 2 });
  await hit(token, 40, 20);
  await deathSaves(token, 15, 5);
  await act(actor.toggleStatusEffect("stable", { active: true }));
  await round(combat);
  await round(combat, 1);
  assert.deepEqual(
    [deathOf(token), statusesOf(token)],
    [
      [1, 1],
      ["unconscious", "prone"]
    ]
  );
  assert.equal(cardOf(cards("save").at(-1)).deathSave, true);
});

test("only our own statuses are removed", async () => {
  const { token, actor, combat } = await dive({ breath: 0 });
  await act(actor.toggleStatusEffect("unconscious", { active: true }));
  await round(combat, 1);
  await act(api.undo(token));
  assert.deepEqual([hpOf(token), statusesOf(token)], [40, ["unconscious", "prone"]]);
});

test("an ordinary NPC that drowns is dying, not dead", async () => {
  if (game.settings.settings.has("dnd5e.autoApplyDowned")) await set("dnd5e.autoApplyDowned", "all");
  const goblin = await monster("monsters/goblin");
  await act(api.submerge(goblin));
  const combat = await startFight(goblin);
  await act(api.adjust(goblin, -3));
  await next(combat, 1);
  assert.deepEqual([api.status(goblin).drowning, goblin.actor.statuses.has("dead")], [true, false]);
  await act(api.adjust(goblin, 2));
  assert.deepEqual([breathOf(goblin), hpOf(goblin)], [2, 0]);
});

test("an exemption ends drowning, and its end starts from full Breath", async () => {
  const { token, actor } = await drown();
  await act(actor.setFlag("dnd5e", "breathesWater", true));
  assert.deepEqual([api.status(token), hpOf(token), changes.at(-1).cause], [null, 0, "exempt"]);
  await act(actor.setFlag("dnd5e", "breathesWater", false));
  assert.deepEqual([breathOf(token), api.status(token).drowning], [5, false]);
});

test("healing ends the stability that air gave it", async () => {
  const { token } = await drown();
  await deathSaves(token, 15, 15, 15);
  await act(api.surface(token));
  await heal(token, 5);
  assert.deepEqual(statusesOf(token), ["prone"]);
});

test("a blow that knocks out a creature at the surface calls for no save", async () => {
  const { token } = await dive();
  await act(api.submerge(token, { nearSurface: true }));
  await hit(token, 40);
  assert.deepEqual([cards().length, api.status(token).holding], [0, true]);
});

describe("a potion of water breathing", () => {
  /** Uses one with a token targeted, and says which of the two now breathes water. */
  async function feed(patient, { at = [2, 1], disposition = patient.disposition } = {}) {
    const giver = await hero({ at, disposition });
    patient.object.setTarget(true);
    await use(await rig.addItem(giver.actor, "items/potion-of-water-breathing"));
    game.user.targets.clear();
    return [giver, patient].map(({ actor }) => api.breathing(actor).exempt);
  }

  test("goes to a drowning ally beside its user, and ends the drowning", async () => {
    const { token } = await drown();
    assert.deepEqual([await feed(token), api.status(token)], [[false, true], null]);
  });

  test("is drunk by its user if the target can act, is out of reach, or is a foe", async () => {
    assert.deepEqual(await feed((await dive()).token), [true, false]);
    const { token } = await drown({ disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE });
    assert.deepEqual(await feed(token, { at: [3, 1] }), [true, false]);
    assert.deepEqual(await feed(token, { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }), [true, false]);
  });
});
