/** Where the water is: regions, the scene, and the choice made by hand. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  ID,
  act,
  api,
  breathOf,
  changes,
  hero,
  monster,
  move,
  next,
  place,
  region,
  rig,
  startFight,
  stateOf
} from "./support/game.mjs";

/** "dry", "near" (breathing, within reach) or "deep". */
const waterOf = token => (api.status(token) ? (api.status(token).holding ? "deep" : "near") : "dry");

async function waterAt(token, ...elevations) {
  const found = [];
  for (const elevation of elevations) {
    await move(token, { elevation });
    found.push(waterOf(token));
  }
  return found.join(" ");
}

describe("regions", () => {
  test("any depth is underwater, and exactly 5 ft is within reach", async () => {
    await region("water", { surface: 0 });
    assert.equal(await waterAt(await hero(), 5, 0, -1, -5, -6), "dry dry near near deep");
  });

  test("on a flat map a token swims within reach of air, and dives by going lower or by hand", async () => {
    await region("water");
    const token = await hero();
    assert.equal(await waterAt(token, 0, -5, 0), "near deep near");
    await act(api.submerge(token));
    assert.equal(waterOf(token), "deep");
  });

  test("a blank surface is the region's top", async () => {
    await region("water", { elevation: { top: 20 } });
    assert.equal(await waterAt(await hero(), 20, 15, 10), "dry near deep");
  });

  for (const units of ["m", " Meters ", "mètres"]) {
    test(`1.5 "${units}" is within reach`, async () => {
      await act(game.scenes.active.update({ grid: { distance: 1.5, units } }));
      await region("water", { surface: 0.3 });
      assert.equal(await waterAt(await hero(), -1.2, -1.3), "near deep");
    });
  }

  test("a giant wades", async () => {
    await region("water", { surface: 0 });
    assert.equal(await waterAt(await monster("monsters/hill-giant"), -10, -15, -20), "dry near deep");
  });

  test("sealed water has no surface, and an air pocket is air", async () => {
    await region("water", { surface: 0 });
    await region("water", { sealed: true });
    await region("air", { squares: [3, 3, 1, 1] });
    const token = await hero();
    assert.equal(await waterAt(token, 50, -1), "deep deep");
    await move(token, { at: [3, 3] });
    assert.equal(waterOf(token), "dry");
  });

  test("crossing from one region to the next keeps the air", async () => {
    await region("water", { surface: 20 });
    await region("water", { surface: 30, squares: [4, 0, 5, 5] });
    const token = await hero();
    await act(api.adjust(token, -2));
    for (const column of [4, 7]) await move(token, { at: [column, 1] });
    assert.equal(breathOf(token), 3);
    await move(token, { at: [12, 1] });
    assert.deepEqual([api.status(token), changes.at(-1).cause], [null, "surface"]);
  });

  test("water is drawn, edited, switched off and deleted over a standing token", async () => {
    const token = await hero();
    const pool = await region("water", { surface: 20 });
    const [behavior] = pool.behaviors;
    const seen = [stateOf(token).standing.air];
    for (const edit of [
      () => behavior.update({ "system.surface": 5 }),
      () => behavior.update({ disabled: true }),
      () => behavior.update({ disabled: false, "system.sealed": true }),
      () => pool.delete()
    ]) {
      await act(edit());
      seen.push(stateOf(token).standing.air);
    }
    assert.deepEqual(seen, ["held", "breathing", "dry", "held", "dry"]);
  });

  test("it refills at any moment of its own turn, however quickly it dives again", async () => {
    await region("water", { surface: 0 });
    const token = await hero({ elevation: -20 });
    const combat = await startFight(token);
    await act(api.adjust(token, -4));
    await token.update({ elevation: -5 });
    await token.update({ elevation: -20 });
    await next(combat);
    assert.equal(breathOf(token), 4);
  });

  test("one drag that passes the surface or an air pocket refills", async () => {
    await region("water", { surface: 0 });
    await region("air", { squares: [3, 3, 1, 1] });
    const token = await hero({ elevation: -20 });
    await startFight(token);
    const seen = [];
    for (const via of [{ elevation: -10 }, { elevation: -5 }, { x: 300, y: 300 }]) {
      await act(api.adjust(token, -2));
      await act(token.move([via, { x: 100 * seen.length, y: 200, elevation: -20 }]));
      seen.push([breathOf(token), api.status(token).holding].join());
    }
    assert.deepEqual(seen, ["3,true", "5,true", "5,true"]);
  });

  test("a swimmer above the floor is not falling", async () => {
    await region("water", { surface: 30 });
    const token = await hero();
    for (const elevation of [10, 30]) {
      await move(token, { elevation });
      assert.equal(token.actor.statuses.has("falling"), false);
    }
  });

  test("a creature that falls into water has stopped falling", async () => {
    await region("water", { surface: 30 });
    const token = await hero({ elevation: 60 });
    await act(token.actor.toggleStatusEffect("falling", { active: true }));
    await move(token, { elevation: 20 });
    assert.equal(token.actor.statuses.has("falling"), false);
  });
});

describe("the scene", () => {
  const flood = water => act(game.scenes.active.setFlag(ID, "water", water));

  test("can be flooded to a surface, or beyond reach, and drained", async () => {
    const token = await hero();
    await flood({ submerged: true, surface: 10 });
    assert.equal(await waterAt(token, 10, 5, 0), "dry near deep");
    await flood({ surface: null });
    assert.equal(await waterAt(token, 100), "deep");
    await flood({ submerged: false });
    assert.equal(stateOf(token).standing.air, "dry");
  });

  test("gives nothing to track in a shark, a vehicle or a token with no actor", async () => {
    await flood({ submerged: true, surface: null });
    const boat = await place(await Actor.create({ name: "Boat", type: "vehicle" }));
    const [empty] = await act(game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Marker" }]));
    for (const token of [await monster("monsters/reef-shark"), boat, empty]) {
      assert.deepEqual([api.status(token), stateOf(token)], [null, undefined]);
    }
    await assert.rejects(api.submerge(empty), /Marker has no actor/);
  });

  test("runs while the GM looks at another", async () => {
    const scene = await act(
      Scene.create({ name: "Far", flags: { [ID]: { water: { submerged: true, surface: null } } } })
    );
    const token = await place(await rig.importActor("monsters/goblin"), {}, scene);
    await next(await startFight(token));
    assert.equal(breathOf(token), 2);
  });
});

describe("by hand", () => {
  test("holds on dry land until `surface`", async () => {
    const token = await hero();
    await act(api.submerge(token));
    await move(token, { at: [9, 9], elevation: 40 });
    assert.equal(waterOf(token), "deep");
    await act(api.surface(token));
    assert.deepEqual(
      changes.map(({ before, after, cause }) => [before?.breath, after?.breath, cause]),
      [
        [undefined, 5, "submerge"],
        [5, undefined, "surface"]
      ]
    );
  });

  test("ends when the token leaves the map's water", async () => {
    await region("water");
    const token = await hero();
    await act(api.submerge(token));
    await move(token, { at: [9, 9] });
    await move(token, { at: [1, 1] });
    assert.equal(waterOf(token), "near");
  });

  test("`surface` leaves it to the map", async () => {
    await region("water", { surface: 20 });
    const token = await hero();
    await act(api.submerge(token, { nearSurface: true }));
    await act(api.surface(token));
    assert.equal(waterOf(token), "deep");
  });
});
