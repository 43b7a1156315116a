/** The installed zip in Chromium, under a route prefix and on plain HTTP. */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { ID } from "../../scripts/lib/project.mjs";
import { publishAndInstall } from "../release/publish.mjs";
import { openBrowser } from "./chromium.mjs";

const { folder } = await publishAndInstall();

/** Runs on the GM's client. */
async function setUp() {
  const water = { submerged: true, surface: 0 };
  await Scene.create({ name: "Lagoon", active: true, flags: { "bated-breath": { water } } });
  const system = { abilities: { con: { value: 14 } }, attributes: { hp: { value: 40, max: 40 } } };
  const tokens = [];
  for (const [index, name] of ["Diver", "Ally"].entries()) {
    const actor = await rig.importActor("actors24/level-5/zanna", { name, owner: "Player", system });
    tokens.push(await rig.placeToken(actor, { name, x: 100 * index, actorLink: true, elevation: -20 }));
  }
  for (const spell of ["fire-bolt", "cure-wounds"]) await rig.addItem(tokens[0].actor, `spells24/${spell}`);
  await (await rig.createCombat(tokens)).startCombat();
}

/** Gives a client the names that the steps use. */
function prepareSeat() {
  const [diver, ally] = ["Diver", "Ally"].map(name => game.scenes.active.tokens.getName(name));
  const { actor } = diver;
  window.fight = {
    api: game.modules.get("bated-breath").api,
    diver,
    ally,
    next: () => game.combat.nextTurn(),
    willRoll: total => rig.dice.queue(total - actor.system.abilities.con.save.value),
    cast: name =>
      actor.items
        .getName(name)
        .system.activities.contents[0].use({ create: false, subsequentActions: false }, { configure: false })
  };
}

for (const generation of [13, 14]) {
  describe(`the zip, on Foundry ${generation}`, () => {
    let browser, gm, player;

    /** Plays a step on a seat, and gives the diver's Breath, DC and hit points as the player then has them. */
    async function play(seat, step) {
      await seat.evaluate(`(async () => void (await (${step})(fight)))()`);
      await browser.settle();
      for (const each of [player, gm]) await each.evaluate("fight.api.idle()");
      await browser.settle();
      return player.evaluate(() => {
        const { api, diver } = window.fight;
        return [api.status(diver).breath, api.status(diver).dc, diver.actor.system.attributes.hp.value];
      });
    }

    async function round(total) {
      await play(gm, ({ next }) => next());
      if (total) await gm.evaluate(total => window.fight.willRoll(total), total);
      return play(gm, ({ next }) => next());
    }

    before(async () => {
      browser = await openBrowser({ modules: [folder], prefix: "vtt/game1", generation });
      player = await browser.join("Player");
      gm = await browser.join("GM", { role: "GAMEMASTER" });
      await gm.evaluate(setUp);
      await browser.settle();
      for (const seat of [gm, player]) await seat.evaluate(prepareSeat);
    });

    after(() => browser?.close());

    test("plays the worked fight for a GM and a player", async () => {
      assert.deepEqual(await player.evaluate(() => [isSecureContext, location.pathname]), [false, "/vtt/game1/game"]);
      assert.deepEqual(await play(gm, ({ api, ally }) => api.adjust(ally, 10)), [5, 12, 40]);
      assert.deepEqual(await play(player, ({ cast }) => cast("Fire Bolt")), [3, 12, 40]);
      assert.deepEqual(await play(gm, ({ next }) => next()), [2, 12, 40]);
      await play(gm, ({ willRoll }) => willRoll(11));
      assert.deepEqual(await play(player, ({ diver }) => diver.actor.applyDamage(25)), [1, 12, 15]);

      await play(gm, ({ next }) => next());
      assert.deepEqual(await play(player, ({ cast }) => cast("Cure Wounds")), [1, 12, 15]);
      assert.match(await player.locator("#chat").textContent(), /too little Breath to cast Cure Wounds/);
      assert.deepEqual(await round(12), [0, 14, 15]);
      assert.deepEqual(await round(13), [0, 14, 0]);
      assert.equal(await player.evaluate("fight.api.status(fight.diver).drowning"), true);
      assert.deepEqual(await play(player, ({ diver }) => diver.actor.applyDamage(-6)), [0, 14, 6]);
      assert.deepEqual(await round(14), [0, 16, 6]);

      await play(gm, ({ next }) => next());
      assert.deepEqual(await play(player, ({ api, ally, diver }) => api.share(ally, diver, 2)), [2, 12, 6]);
      await play(gm, ({ next }) => next());
      assert.deepEqual(await play(player, ({ diver }) => diver.update({ elevation: -5 })), [5, 12, 6]);
      assert.deepEqual(await play(gm, ({ next }) => next()), [5, 12, 6]);
      assert.deepEqual(browser.errors, []);
    });

    test("runs none of its code on a frame in which nothing changed", async () => {
      const session = await browser.page.context().newCDPSession(browser.page);
      await session.send("Profiler.enable");
      await session.send("Profiler.startPreciseCoverage", { callCount: true });
      async function callsSinceLastAsked() {
        const { result } = await session.send("Profiler.takePreciseCoverage");
        const functions = result.filter(({ url }) => url.endsWith(`/${ID}.mjs`)).flatMap(script => script.functions);
        return functions.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
      }
      const drawFrames = () =>
        gm.evaluate(async () => {
          for (let frame = 0; frame < 10; frame++) {
            await new Promise(requestAnimationFrame);
            canvas.app.renderer.render(canvas.stage);
          }
        });

      await play(gm, ({ api, ally }) => api.adjust(ally, -1));
      await drawFrames();
      assert.ok((await callsSinceLastAsked()) > 0);
      await drawFrames();
      assert.equal(await callsSinceLastAsked(), 0);
    });
  });
}
