/** Undo, saves that change afterwards, and 3D dice. */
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
  hero,
  hit,
  hpOf,
  monster,
  move,
  next,
  region,
  rig,
  set,
  startFight,
  statusesOf
} from "./support/game.mjs";

const undo = token => act(api.undo(token));

describe("undo", () => {
  test("goes ten changes deep, and then says that there is no more", async () => {
    const { token } = await dive();
    for (let count = 0; count < 12; count++) await act(api.adjust(token, 1));
    for (let count = 0; count < 10; count++) await undo(token);
    assert.deepEqual([breathOf(token), changes.at(-1).cause], [7, "undo"]);
    await assert.rejects(api.undo(token), /nothing to undo/);
  });

  test("of a drowning restores hit points, statuses and death saves", async () => {
    const { token, actor } = await drown();
    rig.dice.queue(2);
    await act(actor.rollDeathSave({}, { configure: false }));
    await undo(token);
    assert.deepEqual([hpOf(token), statusesOf(token), actor.system.attributes.death.failure], [40, [], 0]);
    assert.deepEqual(
      [api.status(token).drowning, api.status(token).dc, cardOf(cards("save")[0]).undone],
      [false, 12, true]
    );
  });

  test("of healing brings back the death saves, unless it has recovered further", async () => {
    const { token, actor } = await drown();
    rig.dice.queue(1);
    await act(actor.rollDeathSave({}, { configure: false }));
    await hit(token, -5);
    await undo(token);
    assert.deepEqual([hpOf(token), api.status(token).drowning, actor.system.attributes.death.failure], [0, true, 2]);
    await hit(token, -5);
    await hit(token, -20);
    await assert.rejects(api.undo(token), /regained more hit points/);
  });

  test("of a new dive does not reach back to an old one", async () => {
    await region("water", { sealed: true });
    const token = await hero();
    await act(api.adjust(token, -3));
    await move(token, { at: [9, 9] });
    await act(game.time.advance(3600));
    await move(token, { at: [1, 1] });
    await assert.rejects(api.undo(token), /nothing to undo/);
  });

  test("of time that has passed gives the air back", async () => {
    const token = await hero();
    await act(api.submerge(token));
    await act(api.passTime(6));
    await undo(token);
    assert.equal(api.status(token).secondsLeft, 180);
    await undo(token);
    assert.equal(api.status(token), null);
  });

  test("passes over a save that changed nothing", async () => {
    const { token } = await dive();
    await hit(token, 3, 1);
    await hit(token, 3, 20);
    await undo(token);
    assert.deepEqual([breathOf(token), hpOf(token)], [5, 34]);
  });

  test("of a turn is neither given back again by a rewind, nor charged again", async () => {
    const { token, combat } = await dive();
    await next(combat);
    await undo(token);
    await back(combat);
    assert.equal(breathOf(token), 5);
    await next(combat);
    assert.equal(breathOf(token), 5);
  });

  test("of a share reverses both sides, from either, and the receiver drowns again", async () => {
    const { token } = await drown();
    const ally = await hero({ at: [2, 1] });
    await act(api.submerge(ally));
    for (const side of [token, ally]) {
      await act(api.share(ally, token, 2));
      await undo(side);
      assert.deepEqual([breathOf(ally), breathOf(token), api.status(token).drowning], [5, 0, true]);
    }
  });

  test("of a share leaves what the other side has done since", async () => {
    const { token, foe, combat } = await dive();
    await move(foe, { at: [2, 1] });
    await act(api.submerge(foe));
    await act(api.share(token, foe, 2));
    await next(combat);
    await undo(foe);
    assert.deepEqual([token, foe].map(breathOf), [4, 5]);
  });

  test("of surfacing by hand goes back under with the air that it had", async () => {
    const { token } = await dive({ breath: 2 });
    await act(api.surface(token));
    await undo(token);
    assert.equal(breathOf(token), 2);
  });

  test("restores the air of a token that was dragged out of the water and back", async () => {
    await region("water", { sealed: true });
    const token = await hero();
    await act(api.adjust(token, -3));
    await move(token, { at: [9, 9] });
    await assert.rejects(api.undo(token), /Put it back under first/);
    await move(token, { at: [1, 1] });
    await undo(token);
    assert.equal(breathOf(token), 2);
  });
});

describe("a save's outcome changes", () => {
  async function reroll(card, face) {
    rig.dice.queue(face);
    const roll = await new CONFIG.Dice.D20Roll("1d20 + 2", {}, { target: cardOf(card).save.dc }).evaluate();
    await act(card.update({ rolls: [JSON.stringify(roll)] }));
  }

  test("with a reroll of a damage save, either way", async () => {
    const { token } = await dive();
    await hit(token, 3, 1);
    const seen = [];
    for (const face of [19, 18, 2, 19]) {
      await reroll(cards("save")[0], face);
      seen.push(breathOf(token));
    }
    assert.deepEqual([seen, cardOf(cards("save")[0]).passed], [[5, 5, 4, 5], true]);
  });

  test("with a reroll of a drowning save, either way", async () => {
    const { token } = await drown();
    await reroll(cards("save")[0], 19);
    assert.deepEqual([hpOf(token), statusesOf(token), api.status(token).dc], [40, [], 14]);
    await reroll(cards("save")[0], 2);
    assert.deepEqual([hpOf(token), api.status(token).drowning, api.status(token).dc], [0, true, 12]);
  });

  test("with Legendary Resistance", async () => {
    const dragon = await monster("monsters/adult-red-dragon");
    await act(api.submerge(dragon));
    const combat = await startFight(dragon);
    const hp = hpOf(dragon);
    await act(api.adjust(dragon, -100));
    await set("houseRules", { drowningDc: 30 });
    await act(api.adjust(dragon, 1));
    await next(combat, 1);
    assert.equal(hpOf(dragon), 0);
    await act(dragon.actor.system.resistSave(cards("save")[0]));
    assert.deepEqual([hpOf(dragon), api.status(dragon).dc], [hp, 32]);
  });
});

describe("dice", () => {
  test("the result lands after the 3D dice", async context => {
    const { token, actor } = await dive();
    let land;
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(resolve => (land = resolve)) };
    context.after(() => delete game.dice3d);
    rig.dice.queue(1);
    await actor.applyDamage(3);
    while (!land) await rig.settle();
    assert.equal(breathOf(token), 5);
    await act(land());
    assert.equal(breathOf(token), 4);
  });

  test("it lands anyway if they never do", async context => {
    const { token } = await dive();
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
    context.after(() => delete game.dice3d);
    await hit(token, 3, 1);
    assert.equal(breathOf(token), 4);
  });

  test("a roll that another module cancels is no failure, and is made at the next event", async () => {
    const { token, combat } = await dive();
    const veto = Hooks.on("dnd5e.preRollSavingThrow", () => false);
    await hit(token, 3);
    Hooks.off("dnd5e.preRollSavingThrow", veto);
    assert.deepEqual([breathOf(token), cards("ask").length], [5, 1]);
    await next(combat, 1);
    assert.deepEqual([breathOf(token), cards("ask").length], [3, 0]);
  });
});
