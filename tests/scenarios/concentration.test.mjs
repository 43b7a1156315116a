/** However a fall is taken back, the concentration that it ended returns, with all that hung on it. */
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  ID,
  act,
  api,
  back,
  breathOf,
  cards,
  dive,
  goTo,
  hero,
  monster,
  next,
  player,
  rig,
  round,
  set,
  stateOf,
  use
} from "./support/game.mjs";

afterEach(() => player.setFlag(ID, "falls", []));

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

async function blessAndDrown(options, enchant = () => {}) {
  const fight = await dive(options);
  const running = await bless(fight.token);
  await enchant(fight.actor);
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

test("so does a reroll that passes, as often as the outcome changes", async () => {
  const { running } = await blessAndDrown();
  const seen = [];
  for (const face of [19, 2, 19]) {
    rig.dice.queue(face);
    const roll = await new CONFIG.Dice.D20Roll("1d20", {}, { target: 12 }).evaluate();
    await act(cards("save")[0].update({ rolls: [JSON.stringify(roll)] }));
    seen.push(running());
  }
  assert.deepEqual(seen, [4, 0, 4]);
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

test("a card by someone who does not own the creature brings nothing", async () => {
  const { token, actor } = await blessAndDrown();
  await actor.update({ [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE });
  await cards("save")[0].delete();
  const card = { kind: "save", rows: [], concentration: [{ _id: "abcdABCDabcdABCD", name: "Planted" }] };
  const forgery = { _id: stateOf(token).history.at(-1).id, author: player.id, flags: { [ID]: { card } } };
  await act(ChatMessage.implementation.create(forgery, { keepId: true }));
  await act(api.undo(token));
  assert.equal(actor.effects.getName("Planted"), undefined);
});

for (const copies of [5, [null], [{ parent: 7 }], [{ type: "Nope", data: {} }]]) {
  test(`a player's note of ${JSON.stringify(copies)} does not stop the undo`, async t => {
    t.mock.method(console, "error", () => {});
    const { token, running } = await blessAndDrown();
    await player.setFlag(ID, "falls", [null, { ...game.user.getFlag(ID, "falls").at(-1), copies }]);
    await act(api.undo(token));
    assert.deepEqual([api.status(token).drowning, running()], [false, 4]);
  });
}

test("it follows an unlinked caster to another scene", async () => {
  const { token, running } = await blessAndDrown({ actorLink: false });
  const [moved] = await act((await goTo("Reef")).createEmbeddedDocuments("Token", [token.toObject()]));
  await act(token.delete());
  await act(api.undo(moved));
  assert.deepEqual([moved.actor.concentration.effects.size, running()], [1, 3]);
  await act(moved.actor.endConcentration());
  assert.equal(running(), 0);
});

test("an item and an activity that an enchantment brought come back", { skip: !process.env.DND5E_DIR }, async () => {
  const [conjured, rider] = [foundry.utils.randomID(), foundry.utils.randomID()];
  const { token, actor } = await blessAndDrown({}, async actor => {
    const [{ uuid }] = actor.concentration.effects;
    const hangsOn = dependentOn => ({ flags: { dnd5e: { dependentOn } } });
    const enchant = (item, _id) =>
      act(item.createEmbeddedDocuments("ActiveEffect", [{ _id, name: "Charm", ...hangsOn(uuid) }], { keepId: true }));
    await enchant(await rig.addItem(actor, "items/longsword", hangsOn(`.ActiveEffect.${conjured}`)), conjured);
    const club = await rig.addItem(actor, "items/club");
    await enchant(club, rider);
    await act(club.update({ [`system.activities.${rider}`]: { _id: rider, type: "utility", ...hangsOn(rider) } }));
  });
  const held = () => [
    Boolean(actor.items.getName("Longsword")),
    actor.items.getName("Club").system.activities.has(rider)
  ];
  assert.deepEqual(held(), [false, false]);
  await act(api.undo(token));
  assert.deepEqual(held(), [true, true]);
});
