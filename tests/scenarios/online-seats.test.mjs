/** Each event costs once, from whichever seat it comes and whoever else is on. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { begin, breaths, dive, hit, lagging, loadDice, next, outcome, PASS, saves, table } from "./support/table.mjs";

const refundCasting = async ({ ID }) => {
  const card = game.messages.contents.findLast(({ flags }) => flags[ID]?.charge);
  await card.getAssociatedActivity().refund(card.system.deltas);
  await card.update({ "system.deltas": null });
};

describe("with a GM in two tabs, an assistant, and a player in two tabs", () => {
  const ALL = ["GM", "GM", "Assistant", "Ann", "Ann", "Bob"];

  test("a hit is one save, whoever applies it", async () => {
    const tabs = await dive(ALL, { breath: { Ann: 9 } });
    for (const [index, tab] of tabs.slice(0, 5).entries()) {
      await hit(tab, "Ann");
      assert.deepEqual([table.breathOf("Ann"), saves().length], [8 - index, index + 1]);
    }
    await tabs[3].act(({ Ann }) => Ann.actor.update({ "system.attributes.hp.value": 1 }).then(() => {}));
    await hit(tabs[2], "Guard");
    assert.deepEqual(breaths(), [3, 5, 4]);
    assert.deepEqual(new Set(table.cards().map(({ author }) => author)), new Set(["GM"]));
  });

  test("two hits at once from two clients are two saves", async () => {
    const [, , assistant, ann] = await dive(ALL);
    await lagging([assistant, ann], async () => {
      await begin(assistant, ({ Ann }) => Ann.actor.applyDamage(30));
      await begin(ann, ({ Ann }) => Ann.actor.applyDamage(24));
    });
    assert.equal(table.breathOf("Ann"), 3);
    assert.deepEqual(
      table.cards("save").map(({ save }) => save.dc),
      [15, 12]
    );
  });

  test("a turn costs 1 whoever ends it, in one write", async () => {
    const [follower, , assistant, ann, , bob] = await dive(ALL);
    const from = table.server.writes.length;
    for (const tab of [ann, bob, assistant, follower]) await next(tab);
    assert.deepEqual(breaths(), [3, 4, 4]);
    const ours = table.server.writes.slice(from).filter(({ type }) => type !== "Combat" && type !== "Setting");
    assert.deepEqual(
      ours.map(({ type }) => type),
      Array(4).fill("Token")
    );
  });

  test("two users who end the same turn at once end it once", async () => {
    const [, gm, , ann] = await dive(ALL);
    await lagging([gm, ann], async () => {
      for (const tab of [gm, ann]) await begin(tab, ({ combat }) => combat.nextTurn());
    });
    assert.deepEqual(breaths(), [4, 5, 5]);
  });

  test("a click from a client that lags puts the tracker back, and the Breath with it", async () => {
    const [, gm, , ann] = await dive(ALL);
    await lagging([ann], async () => {
      await next(gm, 5);
      assert.deepEqual(breaths(), [3, 3, 4]);
      await begin(ann, ({ combat }) => combat.nextTurn());
    });
    assert.deepEqual(breaths(), [3, 4, 4]);
    await next(gm);
    assert.deepEqual(breaths(), [3, 3, 4]);
  });

  test("fast clicks that the writer hears all at once cost each turn, with a save for each start at 0", async () => {
    const [, gm, , ann, , bob] = await dive(ALL, { breath: { Ann: 1 } });
    await loadDice(PASS);
    await lagging([gm], async () => {
      await next(ann, 4);
      await next(bob, 3);
    });
    assert.deepEqual([breaths(), saves()], [[0, 3, 3], Array(2).fill("Ann passed")]);
  });

  test("a player's casting costs 2, and the next is refused before the writer has answered", async () => {
    const [, gm, , ann] = await dive(ALL, { breath: { Ann: 3 } });
    await lagging([gm], async () => {
      assert.equal(await ann.act(({ use, Ann }) => use(Ann, "Fire Bolt")), true);
      assert.equal(await ann.act(({ use, Ann }) => use(Ann, "Fire Bolt")), false);
    });
    assert.deepEqual([table.breathOf("Ann"), table.cards("refusal").length], [1, 1]);
  });

  test("a player's refund gives the Breath back once, though both their tabs see it", async () => {
    const [, gm, , ann] = await dive(ALL);
    await gm.act(async ({ Ann }) => {
      await rig.addItem(Ann.actor, "spells24/cure-wounds", { system: { method: "spell" } });
      await Ann.actor.update({ "system.spells.spell1": { value: 2, override: 2 } });
    });
    for (let cast = 0; cast < 2; cast++) await ann.act(({ use, Ann }) => use(Ann, "Cure Wounds"));
    assert.equal(table.breathOf("Ann"), 1);
    await ann.act(refundCasting);
    assert.equal(table.breathOf("Ann"), 3);
    assert.deepEqual((await table.everywhere(() => rig.log.notifications)).flat(), []);
  });

  test("a player shares with, and crushes, a creature that they do not own", async () => {
    const [, gm, , ann] = await dive(ALL);
    await ann.act(({ api, Ann, Bob }) => api.share(Ann, Bob, 2));
    await gm.act(async ({ Ann, Guard }) => {
      await Guard.actor.toggleStatusEffect("grappled");
      await Ann.actor.update({ "system.abilities.str.value": 18 });
    });
    await ann.act(({ api, Ann, Guard }) => api.crush(Ann, Guard));
    assert.deepEqual(breaths(), [3, 7, 4]);
    assert.deepEqual(
      table.cards().map(({ kind }) => kind),
      ["share", "crush"]
    );
  });

  test("two shares at once cannot give the same Breath twice", async () => {
    const [, gm, , ann, otherAnn] = await dive(ALL);
    await lagging([gm], async () => {
      for (const tab of [ann, otherAnn]) await begin(tab, ({ api, Ann, Bob }) => api.share(Ann, Bob, 4));
    });
    assert.deepEqual(breaths(), [1, 9, 5]);
    assert.equal(await outcome(ann), "done");
    assert.match(await outcome(otherAnn), /does not have that much/);
  });

  test("the change hook fires once on every client", async () => {
    const [, , assistant, ann] = await dive(ALL);
    await hit(ann, "Ann");
    await ann.act(({ api, Ann, Bob }) => api.share(Ann, Bob, 1));
    await next(ann);
    await assistant.act(({ api, Ann }) => api.undo(Ann));
    const expected = [
      ["Ann", 5, 4, "damage"],
      ["Ann", 4, 3, "share"],
      ["Bob", 5, 6, "share"],
      ["Ann", 3, 2, "turn"],
      ["Ann", 2, 3, "undo"]
    ];
    assert.deepEqual(await table.everywhere(({ changes }) => changes), Array(ALL.length).fill(expected));
  });

  test("a call resolves, and idle() too, only once the caller can see the result", async () => {
    const [follower, gm, , ann] = await dive(ALL);
    const shareAndIdle = async ({ api, Ann, Bob }) => {
      api.share(Ann, Bob, 1);
      await api.idle();
      throw new Error(`saw ${api.status(Ann).breath}`);
    };
    for (const [tab, left] of [
      [ann, 4],
      [follower, 3]
    ]) {
      await lagging([gm], async () => {
        await begin(tab, shareAndIdle);
        assert.equal(await outcome(tab), "pending");
      });
      assert.equal(await outcome(tab), `saw ${left}`);
    }
  });

  test("idle() on a GM's other tab waits for the save that the leading tab rolls", async () => {
    const [follower] = await dive(ALL);
    const seen = await follower.act(async ({ api, Ann }) => {
      await Ann.actor.applyDamage(5);
      await api.idle();
      return api.status(Ann).breath;
    });
    assert.equal(seen, 4);
  });

  test("messages that arrive late and twice change nothing more", async () => {
    const tabs = await dive(ALL);
    const [follower, , assistant, ann] = tabs;
    for (const tab of tabs) tab.faults = { delay: 9, duplicate: 1 };
    await Promise.all([
      ann.act(({ api, Ann, Bob }) => api.share(Ann, Bob, 1)),
      assistant.act(({ api, Guard }) => api.hazard(Guard, { amount: 2, dc: 15 })),
      follower.act(({ api, Bob }) => api.adjust(Bob, 3))
    ]);
    for (const tab of tabs) tab.faults = {};
    assert.deepEqual([breaths(), saves()], [[4, 9, 3], ["Guard failed"]]);
  });

  test("the GM may be viewing another scene", async () => {
    const [, gm, , ann] = await dive(ALL);
    await gm.act(async () => void (await (await Scene.create({ name: "Tavern" })).view()));
    await hit(ann, "Ann");
    await ann.act(({ use, Ann }) => use(Ann, "Fire Bolt"));
    await ann.act(({ api, Ann, Guard }) => api.share(Ann, Guard, 1));
    await next(ann, 3);
    assert.deepEqual(breaths(), [0, 4, 5]);
  });
});

describe("when one of the GM's tabs closes without a word", () => {
  test("the leader carries on without the other", async () => {
    const [follower, , ann] = await dive(["GM", "GM", "Ann"]);
    await follower.leave();
    await hit(ann, "Ann");
    assert.deepEqual([table.breathOf("Ann"), saves()], [4, ["Ann failed"]]);
  });

  test("the other takes over, and does all that happened meanwhile in its order", async () => {
    const [, leader, ann] = await dive(["GM", "GM", "Ann"], { breath: { Ann: 4 } });
    await leader.leave();
    await ann.act(({ use, Ann }) => use(Ann, "Fire Bolt"));
    await hit(ann, "Ann");
    await next(ann, 2);
    await hit(ann, "Ann");
    await next(ann);
    await table.wait(2);
    // The second hit came at 0 Breath, and the other save is against drowning.
    assert.deepEqual(breaths(), [0, 4, 4]);
    assert.deepEqual(
      table.cards("save").map(({ save }) => save.dc),
      [10, 12]
    );
  });

  test("two hits at once both wait for it, from one client or from two", async () => {
    const [follower, leader, ann] = await dive(["GM", "GM", "Ann"]);
    await leader.leave();
    await lagging([follower, ann], async () => {
      await begin(follower, ({ Ann }) => Ann.actor.applyDamage(3));
      await begin(ann, ({ Ann }) => Promise.all([Ann.actor.applyDamage(4), Ann.actor.applyDamage(5)]));
    });
    await table.wait(2);
    assert.deepEqual([table.breathOf("Ann"), saves().length], [2, 3]);
  });

  test("a hit from a fight that ended meanwhile is not charged in the next", async () => {
    const [follower, leader, ann] = await dive(["GM", "GM", "Ann"]);
    await leader.leave();
    await hit(ann, "Ann");
    await follower.act(({ combat }) => combat.delete().then(() => {}));
    await table.wait(2);
    await follower.act(async ({ Ann, Bob }) => void (await (await rig.createCombat([Ann, Bob])).startCombat()));
    await table.join("GM");
    assert.deepEqual([table.breathOf("Ann"), saves()], [5, []]);
  });

  test("a linked actor with two tokens pays once for what was missed", async () => {
    const [, leader, ann] = await dive(["GM", "GM", "Ann"]);
    await leader.act(async ({ api, Ann }) =>
      api.submerge(await rig.placeToken(Ann.actor, { name: "Twin", actorLink: true }))
    );
    await leader.leave();
    await hit(ann, "Ann");
    await next(ann);
    await table.wait(2);
    assert.deepEqual([table.breathOf("Ann"), table.breathOf("Twin"), saves().length], [3, 3, 1]);
  });

  test("of two that are left, one takes over", async () => {
    const [, , leader, ann] = await dive(["GM", "GM", "GM", "Ann"]);
    await leader.leave();
    await hit(ann, "Ann");
    await table.wait(2);
    await hit(ann, "Ann");
    assert.deepEqual([table.breathOf("Ann"), saves().length], [3, 2]);
  });
});

describe("a leading tab that only slept", () => {
  for (const [name, first, left] of [
    ["turn", ann => next(ann), [2, 7, 5]],
    ["save", ann => hit(ann, "Ann"), [2, 7, 5]],
    ["order", ann => begin(ann, ({ api, Ann, Guard }) => api.share(Ann, Guard, 1)), [2, 7, 6]]
  ]) {
    test(`does not write an old ${name} over what its successor has done since`, async () => {
      const [, leader, ann] = await dive(["GM", "GM", "Ann"]);
      await lagging([leader], async () => {
        await first(ann);
        await table.wait(2);
        await ann.act(({ api, Ann, Bob }) => api.share(Ann, Bob, 2));
      });
      assert.deepEqual(breaths(), left);
      assert.equal(table.cards().length, name === "turn" ? 1 : 2);
    });
  }

  test("passes on what the GM does in it before it has caught up", async () => {
    const [, leader, ann] = await dive(["GM", "GM", "Ann"]);
    await lagging([leader], async () => {
      await next(ann);
      await table.wait(2);
      await begin(leader, ({ api, Ann }) => api.adjust(Ann, 10));
    });
    assert.deepEqual([table.breathOf("Ann"), await outcome(leader)], [14, "done"]);
  });
});

describe("with no GM on", () => {
  test("each owner's client does its own work, and the GM's creatures catch up later", async () => {
    const [ann, bob] = await dive(["Ann", "Bob"], { breath: { Guard: 1 } });
    await ann.act(({ use, Ann }) => use(Ann, "Fire Bolt"));
    await hit(bob, "Bob");
    await next(ann, 6);
    assert.deepEqual(breaths(), [1, 2, 1]);
    assert.equal(table.cards("save")[0].author, "Bob");

    await table.join("GM");
    assert.deepEqual([breaths(), saves().length], [[1, 2, 0], 2]);
    assert.equal(table.cards("save")[1].rows[0].name, "Guard");
  });

  test("of two owners one writes, and a player can drown and be healed", async () => {
    const [, bob] = await dive(["Ann", "Bob"], { breath: { Ann: 2 }, coOwned: true });
    await hit(bob, "Ann");
    await next(bob, 3);
    assert.deepEqual(saves(), ["Ann failed", "Ann failed"]);
    assert.deepEqual(table.bodyOf("Ann"), { hp: 0, exhaustion: 0, statuses: ["unconscious", "prone"] });
    await hit(bob, "Ann", -6);
    assert.deepEqual(table.bodyOf("Ann"), { hp: 6, exhaustion: 0, statuses: ["prone"] });
  });

  test("what a player may not write waits for a GM, through a reload, and happens once", async () => {
    const [ann] = await dive(["Ann", "Bob"]);
    await assert.rejects(
      ann.act(({ api, Ann, Bob }) => api.share(Ann, Bob, 9)),
      /does not have that much/
    );
    await ann.act(({ api, Ann, Bob, Guard }) => Promise.all([api.share(Ann, Bob, 1), api.share(Ann, Guard, 2)]));
    assert.match(await ann.run(() => rig.log.notifications[0].message), /when a GM is on/);
    assert.deepEqual(breaths(), [5, 5, 5]);
    await ann.leave();
    await table.join("Ann");
    await (await table.join("GM")).leave();
    await table.join("GM");
    assert.deepEqual(breaths(), [2, 6, 7]);
  });

  test("if that has become impossible, the player and the GM are told", async () => {
    const [ann] = await dive(["Ann", "Bob"]);
    await ann.act(({ api, Ann, Bob }) => api.share(Ann, Bob, 5));
    await next(ann);
    const gm = await table.join("GM");
    const { content, whisper } = table.world.messages.at(-1);
    assert.deepEqual(breaths(), [4, 5, 5]);
    assert.match(content, /Ann did earlier could not be carried out. Ann does not have that much/);
    assert.ok(whisper.includes(gm.userId) && whisper.includes(ann.userId));
  });
});

test("an order to a GM who never answers is stored, and then carried out once", async () => {
  const [gm, ann] = await dive(["GM", "Ann"]);
  await lagging([gm], async () => {
    await begin(ann, ({ api, Ann, Bob }) => api.share(Ann, Bob, 1));
    await table.wait(30);
    assert.deepEqual([await outcome(ann), table.waiting.length], ["done", 1]);
  });
  assert.deepEqual(breaths(), [4, 6, 5]);
});

test("a GM who arrives while the assistant is rolling a save does not roll it again", async () => {
  const [assistant, ann] = await dive(["Assistant", "Ann"]);
  await lagging([assistant], async () => {
    await hit(ann, "Ann");
    await next(ann);
    const gm = await table.join("GM");
    await gm.act(({ api, Ann }) => api.adjust(Ann, 10));
  });
  const [{ passed }, ...more] = table.cards("save");
  assert.deepEqual([table.breathOf("Ann"), more], [passed ? 14 : 13, []]);
});
