/** Sharing, crushing, hazards, and what the API refuses. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  act,
  api,
  breathOf,
  cardOf,
  cards,
  dive,
  drown,
  hero,
  hpOf,
  monster,
  move,
  rig,
  set,
  writesOf
} from "./support/game.mjs";

async function pair({ breath = 1, ...other } = {}) {
  const { token, combat } = await dive();
  const ally = await hero({ name: "Ally", at: [2, 2], ...other });
  await act(api.submerge(ally));
  await act(api.adjust(ally, breath - 5));
  return { token, ally, combat };
}

/** The call is rejected with this message, and nothing is written. */
async function refuses(call, message) {
  assert.deepEqual(await writesOf(() => assert.rejects(call(), message)), []);
}

describe("sharing", () => {
  test("passes Breath one for one, even above full, on one card", async () => {
    const { token, ally } = await pair({ breath: 4 });
    await act(api.share(token, ally, 5));
    assert.deepEqual([token, ally].map(breathOf), [0, 9]);
    assert.deepEqual(
      cards().map(card => card.content),
      ["<p>Hero shares 5 Breath with Ally.</p>"]
    );
  });

  test("stops at full Breath if the world says so", async () => {
    await set("overfill", false);
    const { token, ally } = await pair({ breath: 4 });
    await refuses(() => api.share(token, ally, 2), /above its full Breath/);
  });

  test("ends drowning, but restores no hit points", async () => {
    const { token } = await drown();
    const ally = await hero({ at: [2, 1] });
    await act(api.submerge(ally));
    await act(api.share(ally, token, 1));
    assert.deepEqual([breathOf(token), api.status(token).drowning, hpOf(token)], [1, false, 0]);
  });

  test("needs spaces that touch, above and below too", async () => {
    const { token, ally } = await pair({ elevation: 10 });
    await refuses(() => api.share(token, ally, 1), /next to/);
    await move(ally, { at: [3, 1], elevation: 0 });
    await refuses(() => api.share(token, ally, 1), /next to/);
    await move(ally, { at: [2, 0], elevation: -5 });
    await act(api.share(token, ally, 1));
    assert.equal(breathOf(ally), 2);
  });

  for (const [name, type] of Object.entries({ gridless: 0, "hex row": 2, "hex column": 4 })) {
    test(`works on a ${name} scene`, async () => {
      await act(game.scenes.active.update({ "grid.type": type }));
      const { token, ally } = await pair();
      const { grid } = token.parent;
      const put = (it, j) => {
        const { x, y } = type ? grid.getCenterPoint({ i: 2, j }) : { x: j * grid.size, y: 250 };
        return move(it, { x: Math.round(x - it.getSize().width / 2), y: Math.round(y - it.getSize().height / 2) });
      };
      await put(token, 2);
      await put(ally, 4);
      await refuses(() => api.share(token, ally, 1), /next to/);
      await put(ally, 3);
      await act(api.share(token, ally, 1));
      assert.equal(breathOf(ally), 2);
    });
  }

  test("needs a conscious giver with that much, and two creatures", async () => {
    const { token, ally } = await pair();
    await refuses(() => api.share(token, ally, 6), /does not have that much/);
    await refuses(() => api.share(token, token, 1), /itself/);
    await act(token.actor.toggleStatusEffect("stunned", { active: true }));
    await refuses(() => api.share(token, ally, 1), /incapacitated/);
    await act(token.actor.toggleStatusEffect("unconscious", { active: true }));
    await refuses(() => api.share(token, ally, 1), /unconscious/);
  });

  test("an exempt creature has none to give, and a whale gives its usual Breath at most", async () => {
    const { token } = await dive();
    const [shark, whale] = [await monster("monsters/reef-shark"), await monster("monsters/killer-whale")];
    await act(api.submerge([shark, whale]));
    await refuses(() => api.share(shark, token, 1), /no Breath to track/);
    await refuses(() => api.share(whale, token, 5), /at most/);
    await act(api.share(whale, token, 4));
    assert.equal(breathOf(token), 9);
  });
});

describe("crushing", () => {
  async function grapple() {
    const { token } = await dive();
    const merrow = await monster("monsters/merrow", { at: [2, 1] });
    await act(token.actor.toggleStatusEffect("grappled", { active: true }));
    const crush = (...faces) => (rig.dice.queue(...faces), act(api.crush(merrow, token)));
    return { token, merrow, crush };
  }

  test("a won contest costs 1 and a tie nothing, each on one card", async () => {
    const { token, crush } = await grapple();
    await crush(10, 14);
    assert.equal(breathOf(token), 5);
    await crush(10, 13);
    assert.equal(breathOf(token), 4);
    assert.deepEqual(
      game.messages.map(({ rolls }) => rolls.map(({ total }) => total)),
      [
        [14, 14],
        [14, 13]
      ]
    );
  });

  test("an incapacitated target loses without a roll, and an incapacitated attacker cannot try", async () => {
    const { token, merrow, crush } = await grapple();
    await act(token.actor.toggleStatusEffect("incapacitated", { active: true }));
    await crush();
    assert.deepEqual([breathOf(token), cards("crush")[0].rolls.length], [4, 0]);
    await act(merrow.actor.toggleStatusEffect("incapacitated", { active: true }));
    await refuses(() => api.crush(merrow, token), /incapacitated/);
  });

  test("the GM may waive the grapple, and the card says so", async () => {
    const { token, crush } = await grapple();
    await act(token.actor.toggleStatusEffect("grappled", { active: false }));
    await crush(20, 1);
    assert.match(cards("crush")[0].flavor, /waived/);
  });
});

describe("hazards", () => {
  test("take an amount outright from everyone who is tracked, on one card", async () => {
    const { token, ally } = await pair();
    const shark = await monster("monsters/reef-shark");
    await act(api.hazard([token, ally, shark], { amount: 2 }));
    assert.deepEqual([token, ally].map(breathOf), [3, 0]);
    assert.deepEqual(
      cards().map(card => cardOf(card).rows.length),
      [2]
    );
  });

  test("take it on a failed save, as a dialog would type it", async () => {
    const { token, ally } = await pair({ breath: 5 });
    rig.dice.queue(14, 15);
    await act(api.hazard([token, ally], { amount: " 3", dc: "15", ability: " Strength " }));
    assert.deepEqual([token, ally].map(breathOf), [2, 5]);
  });
});

describe("bad input names its cause and changes nothing", () => {
  test("numbers", async () => {
    const { token, ally } = await pair();
    for (const bad of [NaN, Infinity, 1.5, "lots", undefined, null, 1e12, {}]) {
      await refuses(() => api.adjust(token, bad), /delta/);
      await refuses(() => api.share(token, ally, bad), /amount/);
      await refuses(() => api.hazard(token, { amount: bad }), /amount/);
      await refuses(() => api.passTime(bad), /seconds/);
      assert.throws(() => api.forecast(token, bad), /turns/);
    }
    await refuses(() => api.share(token, ally, 0), /amount/);
    await refuses(() => api.passTime(-6), /seconds/);
    await refuses(() => api.hazard(token, { amount: 1, dc: NaN }), /dc/);
    await refuses(() => api.hazard(token, { amount: 1, dc: 10, ability: "luck" }), /"luck" is not an ability/);
    await refuses(() => api.submerge(token, { nearSurface: "maybe" }), /nearSurface/);
  });

  test("tokens", async () => {
    const { token, foe, actor } = await dive();
    for (const bad of [undefined, "Hero", actor, [token, null]])
      await refuses(() => api.adjust(bad, 1), /expected a Token/);
    assert.throws(() => api.status(actor), /expected a Token/);
    assert.throws(() => api.breathing(token), /expected an Actor/);
    await refuses(() => api.adjust(foe, 1), /Foe has no Breath to track/);
    await refuses(() => api.crush(token, foe), /Foe has no Breath to track/);
  });

  test("a token on the canvas stands for its document", async () => {
    const { token } = await dive();
    await act(api.adjust(new Set([token.object]), -1));
    assert.equal(breathOf(token.object), 4);
  });
});
