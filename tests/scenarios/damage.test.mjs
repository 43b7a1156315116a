/** One save for each hit, however it is applied, and none for what is not a hit. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  act,
  api,
  breathOf,
  cardOf,
  cards,
  dive,
  heal,
  hit,
  monster,
  place,
  rig,
  set,
  settle,
  startFight
} from "./support/game.mjs";

const dcs = () => cards("save").map(card => cardOf(card).save.dc);
const setHp = (actor, hp, options) => act(actor.update({ "system.attributes.hp": hp }, options));

describe("the save", () => {
  test("meeting the DC keeps the Breath, and missing it costs 1", async () => {
    const { token } = await dive();
    await hit(token, 3, 8);
    assert.equal(breathOf(token), 5);
    await hit(token, 3, 7);
    assert.equal(breathOf(token), 4);
    assert.match(cards("save")[1].flavor, /Took 3 damage.*DC 10 Constitution/);
  });

  for (const [edition, dc] of [
    ["legacy", 40],
    ["modern", 30]
  ]) {
    test(`81 damage is DC ${dc} under the ${edition} rules, though only 40 hit points were left`, async () => {
      await set("dnd5e.rulesVersion", edition);
      await hit((await dive()).token, 81);
      assert.deepEqual(dcs(), [dc]);
    });
  }

  test("counts damage after resistance, and what temporary hit points absorb", async () => {
    const { actor } = await dive({ system: { attributes: { hp: { temp: 30 } }, traits: { dr: { value: ["cold"] } } } });
    await act(actor.applyDamage([{ value: 50, type: "cold" }]));
    assert.deepEqual([dcs(), actor.system.attributes.hp.value], [[12], 40]);
  });

  test("is made at 0 hit points too", async () => {
    const { token } = await dive({ hp: 5 });
    await hit(token, 5, 20);
    await hit(token, 24, 1);
    assert.deepEqual([dcs(), breathOf(token)], [[10, 12], 4]);
  });

  test("is not a concentration save", async () => {
    const { token } = await dive({ system: { attributes: { concentration: { roll: { mode: 1 } } } } });
    await hit(token, 3);
    assert.equal(cards("save")[0].rolls[0].hasAdvantage, false);
  });

  test("two hits at once are two saves", async () => {
    const { token, actor } = await dive({ hp: 100 });
    rig.dice.queue(1, 1);
    await act(Promise.all([actor.applyDamage(22), actor.applyDamage(22)]));
    assert.deepEqual([dcs(), breathOf(token)], [[11, 11], 3]);
  });

  test("follows the token bar and the sheet", async () => {
    const { actor } = await dive({ hp: 100 });
    await act(actor.modifyTokenAttribute("attributes.hp", -24, true, true));
    await act(actor.modifyTokenAttribute("attributes.hp", 50, false, true));
    await setHp(actor, { value: 22 });
    assert.deepEqual(dcs(), [12, 13, 14]);
  });

  test("follows a sheet that submits its token's picture too", async () => {
    const { actor } = await dive();
    await act(actor.update({ "system.attributes.hp.value": 16, "prototypeToken.texture.src": "icons/svg/skull.svg" }));
    assert.deepEqual(dcs(), [12]);
  });

  test("follows each actor of one batch", async () => {
    const [one, other] = [await dive(), await dive()];
    const updates = [one, other].map(({ actor }, index) => ({
      _id: actor.id,
      "system.attributes.hp.value": 16 - 2 * index
    }));
    await act(Actor.updateDocuments(updates));
    assert.deepEqual(dcs(), [12, 13]);
  });
});

describe("Midi-QOL", () => {
  /** It raises dnd5e's hooks around its own update. */
  async function apply(actor, amount, value) {
    const updates = { "system.attributes.hp.value": value };
    Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, {});
    await actor.update(updates, { noConcentrationCheck: true, dnd5e: { concentrationCheck: false } });
    Hooks.callAll("dnd5e.applyDamage", actor, amount, {});
    await settle();
  }

  test("automatic damage is one save, for the whole amount", async () => {
    await apply((await dive()).actor, 50, 0);
    assert.deepEqual(dcs(), [25]);
  });

  test("its Apply button reports damage as negative, and healing as positive", async () => {
    const { actor } = await dive();
    await apply(actor, -24, 16);
    await apply(actor, 10, 26);
    assert.deepEqual(dcs(), [12]);
  });

  test("its options on a sheet edit do not hide the damage", async () => {
    await setHp(
      (await dive()).actor,
      { value: 30 },
      { noConcentrationCheck: true, dnd5e: { concentrationCheck: false } }
    );
    assert.deepEqual(dcs(), [10]);
  });

  test("its undo of a heal is no damage", async () => {
    await setHp((await dive()).actor, { value: 30 }, { noConcentrationCheck: true });
    assert.deepEqual(dcs(), []);
  });
});

describe("there is no save", () => {
  const CASES = {
    "for no damage": ({ token }) => hit(token, 0),
    "for healing": ({ token }) => heal(token, 5),
    "for temporary hit points that are edited away": async ({ actor }) => {
      await setHp(actor, { temp: 9 });
      await setHp(actor, { temp: 0 });
    },
    "for an edit that gives no hit points": ({ actor }) => setHp(actor, { value: undefined, temp: 3 }),
    "for a lowered maximum": ({ actor }) => setHp(actor, { max: 20, value: 20 }),
    "for damage to the maximum": ({ actor }) => act(actor.applyDamage([{ value: 10, type: "maximum" }])),
    "for a rest": ({ actor }) => setHp(actor, { value: 30 }, { isRest: true }),
    "at 0 Breath": async ({ token }) => {
      await act(api.adjust(token, -5));
      await hit(token, 5);
    },
    "outside combat": async ({ token, combat }) => {
      await act(combat.delete());
      await hit(token, 5);
    }
  };
  for (const [name, play] of Object.entries(CASES)) {
    test(name, async () => {
      await play(await dive());
      assert.deepEqual(dcs(), []);
    });
  }

  test("for the blow that kills an ordinary NPC, but there is for an important one", async () => {
    const goblin = await monster("monsters/goblin");
    const chief = await place(await rig.importActor("monsters/goblin", { "system.traits.important": true }));
    await act(api.submerge([goblin, chief]));
    await startFight(goblin, chief);
    await hit(goblin, 22);
    await hit(chief, 24, 1);
    assert.deepEqual([dcs(), api.status(goblin), breathOf(chief)], [[12], null, 2]);
  });
});
