/** However a fall is taken back, the concentration that it ended returns, with all that hung on it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ID,
  act,
  api,
  back,
  breathOf,
  cards,
  dive,
  hero,
  monster,
  next,
  player,
  rig,
  round,
  set,
  use
} from "./support/game.mjs";

/** The caster concentrates on a spell that is on a friend, an unlinked NPC and a sword. Returns a count of all four. */
async function bless({ actor }) {
  await use(await rig.addItem(actor, "spells/bless", { "system.method": "atwill" }));
  const [concentration] = actor.concentration.effects;
  const [friend, goblin] = [await hero(), await monster("monsters/goblin")];
  const holders = [friend.actor, goblin.actor, await rig.addItem(friend.actor, "items/longsword")];
  const blessed = { name: "Blessed", flags: { dnd5e: { dependentOn: concentration.uuid } } };
  for (const holder of holders) await act(holder.createEmbeddedDocuments("ActiveEffect", [structuredClone(blessed)]));
  return () => actor.concentration.effects.size + holders.filter(({ effects }) => effects.getName("Blessed")).length;
}

async function blessAndDrown() {
  const fight = await dive();
  const running = await bless(fight.token);
  await act(api.adjust(fight.token, 1 - breathOf(fight.token)));
  await round(fight.combat, 1);
  assert.deepEqual([api.status(fight.token).drowning, running()], [true, 0]);
  return { ...fight, running };
}

test("an undo brings it all back, and it ends together again", async () => {
  const { token, actor, running } = await blessAndDrown();
  await act(api.undo(token));
  assert.equal(running(), 4);
  await act(actor.endConcentration());
  assert.equal(running(), 0);
});

test("so does a rewind, and an undo of the fall that is played again", async () => {
  const { token, combat, running } = await blessAndDrown();
  await back(combat);
  await back(combat);
  assert.equal(running(), 4);
  await next(combat);
  await next(combat);
  assert.equal(running(), 0);
  await act(api.undo(token));
  assert.equal(running(), 4);
});

test("so does an undo for each of two that suffocate at once outside combat", async () => {
  await set("dnd5e.rulesVersion", "legacy");
  const tokens = [await hero({ con: 10 }), await hero({ con: 10 })];
  const spells = [await bless(tokens[0]), await bless(tokens[1])];
  await act(api.submerge(tokens));
  await act(api.passTime(120));
  assert.deepEqual([spells[0](), spells[1]()], [0, 0]);
  await act(api.undo(tokens[0]));
  assert.deepEqual([spells[0](), spells[1]()], [4, 0]);
  await act(api.undo(tokens[1]));
  assert.equal(spells[1](), 4);
});

test("it does not need the card, or a friend who has been deleted", async () => {
  const { token, running } = await blessAndDrown();
  await cards("save")[0].delete();
  await act(token.parent.tokens.find(({ actorLink }) => !actorLink).delete());
  await act(api.undo(token));
  assert.equal(running(), 3);
});

test("a player's note puts nothing on a creature that is not theirs", async () => {
  const { token, running } = await blessAndDrown();
  await player.setFlag(ID, "falls", game.user.getFlag(ID, "falls"));
  await game.user.setFlag(ID, "falls", []);
  await act(api.undo(token));
  assert.equal(token.parent.tokens.find(({ actorLink }) => !actorLink).actor.effects.size, 0);
  assert.equal(running(), 3);
});

test("a card of version 1.0 brings back the concentration that it holds", async () => {
  const { token, actor } = await blessAndDrown();
  const { data } = game.user.getFlag(ID, "falls").at(-1).copies[0];
  await cards("save")[0].update({ [`flags.${ID}.card.concentration`]: [data] });
  await game.user.setFlag(ID, "falls", []);
  await act(api.undo(token));
  assert.equal(actor.concentration.effects.size, 1);
});
