/** The compendium packs, as they are read back from the built module. */
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import yaml from "js-yaml";
import { BUILT, inRoot } from "../../scripts/lib/project.mjs";
import { ID, act, api, breathOf, cards, dive, hero, move, rig, round, startFight } from "./support/game.mjs";

const packOf = name => game.packs.get(`${ID}.${name}`);
const entry = async (pack, name) => (await packOf(pack).getDocuments({ name }))[0];
const sourcesOf = pack =>
  readdirSync(inRoot("packs", pack)).map(file => yaml.load(readFileSync(inRoot("packs", pack, file), "utf8")));
const sourceOf = (pack, name) => sourcesOf(pack).find(source => source.name === name);

/** Every value that was written must survive cleaning and migration. */
function assertKept(kept, written, path) {
  if (typeof written !== "object" || !written) return assert.equal(kept, written, path);
  for (const [key, value] of Object.entries(written)) assertKept(kept?.[key], value, `${path}.${key}`);
}

describe("every entry", () => {
  for (const pack of readdirSync(inRoot("packs"))) {
    test(`in ${pack} is valid, and its pictures and links exist`, async () => {
      for (const source of sourcesOf(pack)) {
        const document = await packOf(pack).getDocument(source._id);
        assert.equal(document.name, source.name);
        assert.equal(document.validate({ strict: true }), true);
        // The double drops the fields that it does not model.
        if (source.system && !game.system.isDouble) assertKept(document.toObject().system, source.system, source.name);

        const text = JSON.stringify(source);
        for (const [, path] of text.matchAll(/"modules\/bated-breath\/(.+?)"/g))
          assert.ok(existsSync(join(BUILT, path)), path);
        for (const [, uuid, name] of text.matchAll(/@UUID\[(.+?)\]\{(.+?)\}/g))
          assert.equal((await fromUuid(uuid))?.name, name);
      }
      assert.equal(packOf(pack).index.size, sourcesOf(pack).length);
    });
  }
});

describe("features", () => {
  async function give(actor, name) {
    const data = game.items.fromCompendium(await entry("features", name));
    return (await act(actor.createEmbeddedDocuments("Item", [data])))[0];
  }

  for (const name of ["Water Breathing Effect", "Needs No Air Effect"]) {
    test(`${name} exempts while its effect is on`, async () => {
      const { token, actor } = await dive({ breath: 1 });
      const [effect] = (await give(actor, name)).effects;
      assert.deepEqual([api.breathing(actor).exempt, api.status(token)], [true, null]);
      await act(effect.update({ disabled: true }));
      assert.deepEqual([api.breathing(actor).exempt, breathOf(token)], [false, 5]);
    });
  }

  for (const name of ["Share Breath", "Crush Breath"]) {
    test(`${name} has one activity, and does not change how its owner breathes`, async () => {
      const { actor } = await hero();
      const before = api.breathing(actor);
      assert.equal((await give(actor, name)).system.activities.size, 1);
      assert.deepEqual(api.breathing(actor), before);
    });
  }
});

describe("macros", () => {
  const AsyncFunction = (async () => {}).constructor;

  /** Foundry runs a script macro as the body of an async function. */
  function run(name, ...selected) {
    canvas.tokens.releaseAll();
    for (const token of selected) token.object.control({ releaseOthers: false });
    return act(new AsyncFunction(sourceOf("macros", name).command)());
  }
  const notifications = () => rig.log.notifications.splice(0).map(({ type }) => type);

  test("Dive, A Round Passes, A Minute Passes and Surface", async () => {
    const tokens = [await hero(), await hero()];
    const secondsLeft = () => tokens.map(token => api.status(token)?.secondsLeft);
    await run("Dive", ...tokens);
    assert.deepEqual(secondsLeft(), [180, 180]);
    await run("A Round Passes");
    await run("A Minute Passes");
    assert.deepEqual(secondsLeft(), [114, 114]);
    await run("Surface", tokens[0]);
    assert.deepEqual(secondsLeft(), [undefined, 114]);
  });

  test("Breath Hazard, outright, on a save and dismissed, then Undo", async () => {
    const { token } = await dive();
    rig.dialogs.queue({ amount: 2, dc: null, ability: "con" }, { amount: 1, dc: 15, ability: "str" }, null);
    rig.dice.queue(14);
    for (const breath of [3, 2, 2]) {
      await run("Breath Hazard", token);
      assert.equal(breathOf(token), breath);
    }
    assert.equal(cards("save").length, 1);
    await run("Undo Breath Change", token);
    assert.deepEqual([breathOf(token), notifications()], [3, []]);
  });

  test("one says so when nothing is selected, or when it is refused", async () => {
    for (const name of ["Dive", "Surface", "Breath Hazard", "Undo Breath Change"]) await run(name);
    assert.deepEqual(notifications(), Array(4).fill("warning"));
    await run("Undo Breath Change", await hero());
    assert.deepEqual(notifications(), ["error"]);
  });
});

describe("the flooded cave", () => {
  /** A hero with 3 of 5 Breath, in a fight, who then swims to a square. */
  async function swimTo(at, elevation = 0) {
    const data = game.scenes.fromCompendium(await entry("scenes", "Flooded Cave"));
    await act((await Scene.create(data)).activate());
    const token = await hero({ at: [10, 8] });
    const combat = await startFight(token);
    await act(api.adjust(token, -2));
    await move(token, { at, elevation });
    await round(combat);
    return breathOf(token);
  }

  const PLACES = [
    ["the western shore is dry", [2, 8], 0, undefined],
    ["a swimmer breathes in the shallows", [6, 8], 0, 5],
    ["the floor of the deep water is out of reach of air", [11, 8], 0, 2],
    ["so is elevation 10", [11, 8], 10, 2],
    ["elevation 15 is within reach", [11, 8], 15, 5],
    ["the tunnel has no air on its floor", [16, 9], 0, 2],
    ["nor at any height", [23, 10], 50, 2],
    ["the air pocket is air", [19, 15], 0, undefined],
    ["the far end of the tunnel has shallows", [24, 6], 0, 5],
    ["the eastern shore is dry", [26, 3], 0, undefined]
  ];
  for (const [title, at, elevation, breath] of PLACES) {
    test(title, async () => assert.equal(await swimTo(at, elevation), breath));
  }

  test("its walls close", () => {
    const walls = sourceOf("scenes", "Flooded Cave").walls.map(({ c }) => c);
    for (const [index, wall] of walls.entries()) assert.deepEqual(wall.slice(0, 2), walls.at(index - 1).slice(2));
  });
});

test("the journal credits Banknote, and gives the numbers that the core plays with", async () => {
  const { houseRules, initSync } = await import("../../pkg/bated_breath.js");
  initSync({ module: readFileSync(inRoot("pkg/bated_breath_bg.wasm")) });
  const { baseBreath, spellCost, damageDc, drowningDc, dcStep, reach } = houseRules({});
  const { pages } = await entry("rules", "Underwater Combat Rules");
  const text = pages.map(page => page.text.content.replace(/<.+?>/g, "")).join(" ");
  const phrases = [
    "a homebrew by Banknote",
    `${baseBreath} + its Constitution modifier Breath, and at least ${baseBreath}`,
    `within ${reach} ft of the surface`,
    `costs ${spellCost} Breath`,
    `DC ${damageDc} or half the damage`,
    `DC ${drowningDc}, and ${dcStep} higher`
  ];
  for (const phrase of phrases) assert.ok(text.includes(phrase), phrase);
});
