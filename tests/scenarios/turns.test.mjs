/** Full Breath, turns and the surface, and every way of moving the tracker. */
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
  hero,
  hit,
  hpOf,
  monster,
  next,
  rig,
  round,
  set,
  settle,
  startFight,
  statusesOf,
  writesOf
} from "./support/game.mjs";

describe("full Breath", () => {
  for (const [con, full] of [
    [6, 3],
    [10, 3],
    [14, 5],
    [20, 8]
  ]) {
    test(`is ${full} at Constitution ${con}`, async () => {
      assert.equal(api.status((await dive({ con })).token).full, full);
    });
  }

  test("is 10 a minute with Hold Breath, unless the world turns that off", async () => {
    const whale = await monster("monsters/killer-whale");
    await act(api.submerge(whale));
    assert.equal(breathOf(whale), 300);
    await set("holdBreathTraits", false);
    await act(api.surface(whale));
    await act(api.submerge(whale));
    assert.equal(breathOf(whale), 4);
  });

  test("takes in the Breath bonus and the house rules", async () => {
    await set("houseRules", { baseBreath: 6 });
    assert.equal(breathOf((await dive({ flags: { dnd5e: { breathBonus: 2 } } })).token), 10);
  });

  test("follows Constitution only at the next refill", async () => {
    const { token, actor } = await dive({ breath: 4 });
    await act(actor.update({ "system.abilities.con.value": 20 }));
    assert.deepEqual([breathOf(token), api.status(token).full], [4, 5]);
    await act(api.submerge(token, { nearSurface: true }));
    assert.deepEqual([breathOf(token), api.status(token).full], [8, 8]);
  });
});

describe("the surface", () => {
  test("a turn ended deeper costs 1, after the refill", async () => {
    const { token, combat } = await dive({ breath: 1 });
    await act(api.submerge(token, { nearSurface: true }));
    await act(api.submerge(token));
    await next(combat);
    assert.equal(breathOf(token), 4);
  });

  test("a creature that is dragged up holds its breath until its own turn, and then makes no save", async () => {
    const { token, combat } = await dive({ breath: 1 });
    await next(combat);
    await act(api.submerge(token, { nearSurface: true }));
    assert.deepEqual([breathOf(token), api.status(token).holding], [0, true]);
    await next(combat);
    assert.deepEqual([breathOf(token), api.status(token).holding, cards().length], [5, false, 0]);
  });

  test("once it has breathed, damage calls for no save and turns write nothing", async () => {
    const { token, combat } = await dive();
    await act(api.submerge(token, { nearSurface: true }));
    await hit(token, 10);
    assert.deepEqual(await writesOf(() => round(combat)).then(all => all.filter(it => it.endsWith("Token"))), []);
    assert.deepEqual([breathOf(token), cards().length], [5, 0]);
  });

  test("an unconscious creature does not swim", async () => {
    const { token, actor, combat } = await dive();
    await act(api.submerge(token, { nearSurface: true }));
    await act(actor.toggleStatusEffect("unconscious", { active: true }));
    await round(combat);
    assert.deepEqual([breathOf(token), api.status(token).holding], [4, true]);
  });
});

describe("the tracker", () => {
  test("only a creature's own turn costs it, and posts nothing", async () => {
    const { token, combat } = await dive();
    await next(combat);
    assert.deepEqual(changes.at(-1).cause, "turn");
    await next(combat);
    assert.deepEqual([breathOf(token), cards().length], [4, 0]);
  });

  test("going back three rounds restores Breath, and going on charges once", async () => {
    const { token, combat } = await dive();
    const seen = [];
    for (const step of [...Array(6).fill(next), ...Array(6).fill(back), ...Array(6).fill(next)]) {
      await step(combat);
      seen.push(breathOf(token));
    }
    assert.equal(seen.join(""), "443322" + "233445" + "443322");
  });

  test("a save stands when its turn is played again", async () => {
    const { token, combat } = await dive({ breath: 1 });
    await round(combat, 20);
    await back(combat);
    await next(combat);
    assert.equal(api.status(token).dc, 14);
    await back(combat);
    await back(combat);
    assert.deepEqual([breathOf(token), api.status(token).dc], [1, 12]);
    await round(combat);
    assert.deepEqual([breathOf(token), api.status(token).dc, cards("save").length], [0, 14, 1]);
  });

  test("going back to before the last Breath lifts a drowning, and going on brings it back", async () => {
    const { token, combat } = await dive({ breath: 1 });
    await round(combat, 1);
    await back(combat);
    assert.equal(hpOf(token), 0);
    await back(combat);
    assert.deepEqual([breathOf(token), hpOf(token), statusesOf(token)], [1, 40, []]);
    await round(combat);
    assert.deepEqual([api.status(token).drowning, hpOf(token), cards("save").length], [true, 0, 1]);
  });

  test("Breath that was lost during a turn calls for no save when that turn is started again", async () => {
    const { token, combat } = await dive({ breath: 2 });
    await round(combat);
    await hit(token, 5, 1);
    await back(combat);
    await next(combat);
    assert.deepEqual([breathOf(token), cards("save").length], [0, 1]);
  });

  test("Next Round and jumps charge each turn that is skipped", async () => {
    const { token, foe, combat } = await dive();
    await act(api.submerge(foe));
    await act(combat.nextRound());
    assert.deepEqual([token, foe].map(breathOf), [4, 4]);
    await act(combat.update({ round: 4, turn: 1 }));
    assert.deepEqual([token, foe].map(breathOf), [1, 2]);
  });

  test("a jump past the last Breath rolls each save in order, and stops at the failure", async () => {
    const { token, combat } = await dive({ breath: 1 });
    rig.dice.queue(20, 20, 1);
    await act(combat.update({ round: 9 }));
    assert.deepEqual(
      cards("save").map(card => cardOf(card).save.dc),
      [12, 14, 16]
    );
    assert.equal(api.status(token).drowning, true);
  });

  test("fast clicks lose nothing", async () => {
    const { token, combat } = await dive();
    for (let click = 0; click < 7; click++) await combat.nextTurn();
    await settle();
    assert.equal(breathOf(token), 1);
  });

  test("a lone combatant pays each round", async () => {
    const token = await hero({ con: 10 });
    await act(api.submerge(token));
    const combat = await startFight(token);
    await next(combat);
    await next(combat);
    await next(combat, 20);
    assert.deepEqual([breathOf(token), api.status(token).dc], [0, 14]);
  });

  test("back to round 0 gives the turn back and ends the fight", async () => {
    const { token, combat } = await dive();
    await next(combat);
    await act(combat.previousRound());
    assert.deepEqual([combat.round, breathOf(token), api.status(token).secondsLeft], [0, 5, 180]);
    await act(combat.startCombat());
    await next(combat);
    assert.equal(breathOf(token), 4);
  });

  test("a turn that an initiative edit brings round again costs once", async () => {
    const { token, combat } = await dive();
    await next(combat);
    await act(combat.setInitiative(combat.turns[0].id, -5));
    assert.equal(breathOf(token), 4);
    await next(combat);
    await next(combat);
    assert.deepEqual([combat.round, breathOf(token)], [2, 4]);
    await next(combat);
    await next(combat);
    assert.equal(breathOf(token), 3);
  });

  test("adding and removing combatants charges nobody", async () => {
    const { token, foe, combat } = await dive();
    await act(api.submerge(foe));
    await next(combat);
    const late = await hero({ name: "Late" });
    await act(api.submerge(late));
    const data = { tokenId: late.id, sceneId: late.parent.id, actorId: late.actorId, initiative: 30 };
    const [added] = await act(combat.createEmbeddedDocuments("Combatant", [data]));
    assert.equal(api.status(late).secondsLeft, null);
    await act(added.delete());
    assert.deepEqual([token, foe, late].map(breathOf), [4, 5, 5]);
    assert.equal(api.status(late).secondsLeft, 180);
  });

  test("the clock starts for one who leaves the encounter, and stops for one who joins it", async () => {
    const { token, combat } = await dive();
    await next(combat);
    await act(combat.turns[0].delete());
    await act(game.time.advance(44));
    assert.equal(api.status(token).secondsLeft, 100);
    await act(combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: token.parent.id }]));
    const breath = breathOf(token);
    await act(game.time.advance(60));
    assert.deepEqual([breath > 0, breathOf(token)], [true, breath]);
  });

  test("removing the current combatant starts the next turn", async () => {
    const { token, foe, combat } = await dive();
    await act(api.submerge(foe));
    await act(api.adjust(foe, -5));
    rig.dice.queue(20);
    await act(combat.combatant.delete());
    assert.deepEqual([breathOf(token), api.status(foe).dc], [5, 14]);
  });

  test("a defeated combatant is dead, and has its air back if the mark is taken off", async () => {
    const { token, combat } = await dive({ breath: 3 });
    await act(combat.turns[0].update({ defeated: true }));
    await round(combat);
    assert.equal(api.status(token), null);
    await act(combat.turns[0].update({ defeated: false }));
    assert.equal(breathOf(token), 3);
  });

  test("two encounters keep their own turns", async () => {
    const [one, other] = [await dive(), await dive()];
    await round(one.combat);
    await round(one.combat);
    await next(other.combat);
    assert.deepEqual([one.token, other.token].map(breathOf), [3, 4]);
  });

  test("an old encounter that was left running does not hide a new one", async () => {
    const { token, foe } = await dive();
    await round(await startFight(foe, token));
    assert.equal(breathOf(token), 4);
  });
});
