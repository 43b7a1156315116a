/** What is in the flag: old, damaged, newer, or put back by another module. And what stays secret. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  ID,
  act,
  api,
  breathOf,
  cardOf,
  cards,
  dive,
  hero,
  hit,
  monster,
  next,
  region,
  set,
  startFight,
  stateOf
} from "./support/game.mjs";

import VERSION_1 from "../fixtures/state-1.json" with { type: "json" };

const store = (token, state) => act(token.update({ [`flags.${ID}.state`]: state }));

describe("the flag", () => {
  test("of version 1 opens whole", async () => {
    const { token } = await dive({ hp: 5 });
    await store(token, VERSION_1);
    assert.deepEqual(stateOf(token), VERSION_1);
    const seen = [breathOf(token)];
    for (let step = 0; step < 3; step++) {
      await act(api.undo(token));
      seen.push(breathOf(token));
    }
    assert.deepEqual([seen, cards("repaired").length], [[3, 0, 0, 0], 0]);
  });

  test("is believed when another module puts it back", async () => {
    const { token, combat } = await dive();
    const snapshot = structuredClone(stateOf(token));
    await hit(token, 3, 1);
    await store(token, snapshot);
    await next(combat);
    assert.equal(breathOf(token), 4);
  });

  test("is believed on a dry token, when all its flags are replaced at once", async () => {
    const [{ token }, other] = [await dive({ breath: 2 }), await hero()];
    const { flags } = token.toObject();
    await act(
      other.update(game.release.generation >= 14 ? { flags: globalThis._replace(flags) } : { "==flags": flags })
    );
    assert.equal(breathOf(other), 2);
  });

  const DAMAGE = [
    [{ breath: -3 }, 4],
    [{ breath: "lots" }, 4],
    [{ history: 7, breath: 2 }, 1],
    [{ standing: { air: "drowning" } }, 4],
    [{ standing: { span: 0 } }, 4],
    [{ version: "one", pending: [null] }, 4]
  ];
  for (const [damage, breath] of DAMAGE) {
    test(`damaged by ${JSON.stringify(damage)} is rebuilt, and the GM is told once`, async () => {
      const { token, combat } = await dive();
      await store(token, damage);
      await next(combat);
      assert.deepEqual([breathOf(token), cards("repaired").map(card => card.whisper)], [breath, [[game.user.id]]]);
    });
  }

  for (const rubbish of ["rubbish", 7, [1, 2]]) {
    test(`that is just ${JSON.stringify(rubbish)} is rebuilt from the map`, async () => {
      await region("water", { sealed: true });
      const token = await hero();
      const combat = await startFight(token);
      await store(token, rubbish);
      await next(combat);
      assert.deepEqual([breathOf(token), cards("repaired").length], [4, 1]);
    });
  }

  test("from a newer version is left untouched", async () => {
    const { token, combat } = await dive();
    await store(token, { version: 2, gills: true });
    const stored = structuredClone(stateOf(token));
    await next(combat);
    await hit(token, 3);
    await assert.rejects(api.surface(token), /newer version/);
    assert.deepEqual([stateOf(token), api.status(token), cards().length], [stored, null, 0]);
  });
});

describe("secrets", () => {
  async function strike(data) {
    const goblin = await monster("monsters/goblin", data);
    await act(api.submerge(goblin));
    await startFight(goblin);
    await hit(goblin, 1, 1);
    return cards("save").at(-1);
  }

  test("an NPC's save is the GM's alone, unless the world shows NPC Breath", async () => {
    assert.deepEqual((await strike()).whisper, [game.user.id]);
    await set("showNpcBreath", true);
    assert.deepEqual((await strike()).whisper, []);
  });

  test("a hidden token's card has no roll, for which players would be shown a placeholder", async () => {
    await set("showNpcBreath", true);
    const card = await strike({ hidden: true });
    assert.deepEqual([card.whisper, card.rolls, cardOf(card).total], [[game.user.id], [], 1]);
  });

  test("a hazard's public card leaves out those that are secret", async () => {
    const { token } = await dive();
    const lurker = await monster("monsters/goblin", { hidden: true, name: "Lurker" });
    await act(api.submerge(lurker));
    await act(api.hazard([token, lurker], { amount: 1 }));
    const [open, secret] = cards("hazard");
    assert.deepEqual([open.whisper, secret.whisper], [[], [game.user.id]]);
    assert.doesNotMatch(JSON.stringify(open), /Lurker/);
  });

  test("names stay text", async () => {
    const { token } = await dive({ name: "<img src=x onerror=alert(1)> {amount}" });
    await act(api.hazard(token, { amount: 1 }));
    assert.match(cards()[0].content, /from &lt;img src=x onerror=alert\(1\)&gt; \{amount\}\./);
  });
});
