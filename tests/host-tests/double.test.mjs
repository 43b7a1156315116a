/** The parts of the dnd5e double that only a browser shows: its dialogs and the buttons on its cards. */
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { openBrowser } from "../browser/chromium.mjs";

for (const generation of [13, 14]) {
  describe(`the dnd5e double in a browser, on Foundry ${generation}`, () => {
    let browser, gm;
    const click = async name => {
      await gm.getByRole("button", { name, exact: true }).last().click();
      await browser.settle();
    };
    const slots = () => gm.evaluate(() => [1, 2].map(level => window.zanna.system.spells[`spell${level}`].value));

    before(async () => {
      browser = await openBrowser({ generation });
      gm = await browser.join("GM", { role: "GAMEMASTER" });
      await gm.evaluate(async () => void (window.zanna = await rig.importActor("actors24/level-5/zanna")));
    });
    afterEach(() => assert.deepEqual(browser.errors.splice(0), []));
    after(() => browser?.close());

    it("asks for a slot, renders again on each change, and refunds from the card", async () => {
      await gm.evaluate(() => {
        window.renders = [];
        Hooks.on("renderActivityUsageDialog", ({ item, config }) => window.renders.push([item.name, config.scaling]));
        window.zanna.items.getName("Misty Step").use();
      });
      await click("Close Window");
      assert.deepEqual(await slots(), [4, 3]);

      await gm.evaluate(() => void window.zanna.items.getName("Shield").use());
      await gm.getByLabel("Cast at level").selectOption("spell2");
      await browser.settle();
      await click("Cast Spell");
      assert.deepEqual(await gm.evaluate(() => window.renders), [
        ["Misty Step", 0],
        ["Shield", 0],
        ["Shield", 1]
      ]);
      assert.deepEqual(await slots(), [4, 2]);
      await click("Refund");
      assert.deepEqual(await slots(), [4, 3]);
      await click("Consume");
      assert.deepEqual(await slots(), [4, 2]);
    });

    it("takes an attack's mode and advantage from the dialog", async () => {
      await gm.evaluate(() => void window.zanna.items.getName("Dagger").use());
      await gm.getByLabel("Attack mode").selectOption("thrown");
      await browser.settle();
      await click("Advantage");
      const { attackMode, advantageMode } = await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].options);
      assert.deepEqual([attackMode, advantageMode], ["thrown", 1]);
    });

    it("offers Legendary Resistance once on a failed save", async () => {
      await gm.evaluate(async () => {
        window.dragon = await rig.importActor("monsters/adult-red-dragon");
        await window.dragon.rollSavingThrow({ ability: "con", target: 40 }, { configure: false });
      });
      await click("Legendary Resistance");
      assert.equal(await gm.evaluate(() => window.dragon.system.resources.legres.value), 2);
      assert.equal(await gm.getByRole("button", { name: "Legendary Resistance" }).count(), 0);
    });
  });
}
