/** The host in Chromium, under a route prefix and on plain HTTP, with a module that uses each part of its interface. */
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { openBrowser } from "../browser/chromium.mjs";

const modules = [new URL("probe", import.meta.url)];

async function setScene() {
  await Scene.create({ name: "Pool", active: true, width: 900, height: 700 });
  const place = async (name, owner, data) => {
    const actor = await window.rig.importActor("monsters/goblin", { name, owner });
    return window.rig.placeToken(actor, { name, y: 300, displayBars: 40, displayName: 50, ...data });
  };
  await window.rig.createCombat([await place("Ann's", "Ann", { x: 200 }), await place("Foe", undefined, { x: 500 })]);
}

for (const generation of [13, 14]) {
  describe(`the host in a browser, as Foundry ${generation}`, () => {
    let browser, gm, ann;
    const click = async (seat, name) => {
      await seat.getByRole("button", { name, exact: true }).click();
      await browser.settle();
    };

    before(async () => {
      browser = await openBrowser({ modules, generation, prefix: "game1" });
      gm = await browser.join("GM", { role: "GAMEMASTER" });
      ann = await browser.join("Ann");
      await gm.evaluate(setScene);
      await browser.settle();
    });
    afterEach(() => assert.deepEqual(browser.errors.splice(0), []));
    after(() => browser?.close());

    it("draws a status on its token and in the tracker", async () => {
      const toggle = async active => {
        await gm.evaluate(
          active =>
            canvas.scene.tokens
              .getName("Foe")
              .actor.toggleStatusEffect("prone", { active })
              .then(() => {}),
          active
        );
        await browser.settle();
        return gm.evaluate(() => [
          canvas.scene.tokens.getName("Foe").object.effects.children.length,
          document.querySelectorAll(".token-effect").length
        ]);
      };
      assert.deepEqual(await toggle(true), [1, 1]);
      assert.deepEqual(await toggle(false), [0, 0]);
    });

    it("gives each seat its own game, outside a secure context", async () => {
      const facts = () => [game.user.name, game.release.generation, isSecureContext, foundry.utils.getRoute("a")];
      assert.deepEqual(await gm.evaluate(facts), ["GM", generation, false, "/game1/a"]);
      assert.deepEqual(await ann.evaluate(facts), ["Ann", generation, false, "/game1/a"]);
    });

    it("opens the HUD for an owner only, and carries a dialog's answer to every canvas", async () => {
      await browser.show("Ann");
      await browser.clickToken(ann, "Foe", { button: "right" });
      assert.equal(await ann.locator("#token-hud").count(), 0);
      await browser.clickToken(ann, "Ann's", { button: "right" });
      const button = ann.locator("#token-hud .probe-mark");
      assert.equal(await button.evaluate(element => getComputedStyle(element).color), "rgb(0, 200, 255)");
      await button.hover();
      assert.equal(await ann.locator("#tooltip.active").textContent(), "Mark");
      await button.click();
      await ann.locator("dialog input").fill("7");
      await click(ann, "Confirm");
      const seen = () => {
        const { mark, document } = canvas.scene.tokens.getName("Ann's").object;
        return [document.flags.probe.mark, mark.text, window.rig.log.scrollingText];
      };
      for (const seat of [gm, ann]) assert.deepEqual(await seat.evaluate(seen), [7, "7", ["Marked 7"]]);
    });

    it("resolves a dismissed dialog to null", async () => {
      const answer = ann.evaluate(() => foundry.applications.api.DialogV2.confirm({ content: "Sure?" }));
      await click(ann, "Close Window");
      assert.equal(await answer, null);
    });

    it("moves a dragged token to the nearest square", async () => {
      const { x, y } = await ann.evaluate(() => window.rig.pointOf(canvas.scene.tokens.getName("Ann's")));
      const { mouse } = browser.page;
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x + 120, y - 10);
      await mouse.up();
      await browser.settle();
      const place = () => ["x", "y"].map(key => canvas.scene.tokens.getName("Ann's").object[key]);
      assert.deepEqual(await gm.evaluate(place), [300, 300]);
    });

    it("fires a token's hooks, and refreshes nothing for a flag", async () => {
      const steps = await gm.evaluate(async () => {
        const { rig } = window;
        const seen = [];
        const stop = rig.observeHooks(name => /^(draw|refresh|destroy)Token$/.test(name) && seen.push(name));
        const step = async work => (await work, await rig.settle(), seen.splice(0));
        const created = await step(rig.placeToken(game.actors.getName("Foe"), { name: "Extra" }));
        const token = canvas.scene.tokens.getName("Extra");
        const flagged = await step(token.setFlag("world", "a", 1));
        const grown = await step(token.update({ width: 2 }));
        const deleted = await step(token.delete());
        stop();
        return [created, flagged, grown, deleted];
      });
      assert.deepEqual(steps, [["drawToken", "refreshToken"], [], ["refreshToken"], ["destroyToken"]]);
    });

    it("hides a hidden token from a player", async () => {
      await browser.show("GM");
      await browser.clickToken(gm, "Foe", { button: "right" });
      await click(gm, "Toggle Visibility");
      const visible = () => canvas.scene.tokens.getName("Foe").object.visible;
      assert.deepEqual([await gm.evaluate(visible), await ann.evaluate(visible)], [true, false]);
    });

    it("runs a window's parts, actions and form", async () => {
      assert.equal(await ann.locator('[data-tool="probe"]').count(), 0);
      await click(gm, "Probe Panel");
      await gm.locator("#probe-panel footer").evaluate(footer => (footer.id = "kept"));
      await click(gm, "Mark 1");
      assert.equal(await gm.getByLabel("Count").inputValue(), "2");
      assert.equal(await gm.locator("#kept").count(), 1);
      await click(gm, "Save");
      assert.deepEqual(await gm.evaluate(() => window.submitted), { count: 2, mood: "grim" });
      assert.equal(await gm.locator("#probe-panel").count(), 0);
    });

    it("saves a module's field with the scene, and its settings", async () => {
      await click(gm, "Set-up");
      await click(gm, "Configure Scene");
      await gm.getByLabel("Wet").check();
      await click(gm, "Save Changes");
      await click(gm, "Configure Settings");
      await click(gm, "Open");
      await click(gm, "Save");
      await gm.getByLabel("Count").fill("9");
      await click(gm, "Save Changes");
      const stored = () => [canvas.scene.flags.probe.wet, game.settings.get("probe", "count")];
      assert.deepEqual(await ann.evaluate(stored), [true, 9]);
    });

    it("follows the turns in every tracker", async () => {
      await click(gm, "Begin Combat");
      await browser.show("Ann");
      await click(ann, "End Turn");
      assert.equal(await gm.locator(".combatant.active .name").textContent(), "Foe");
      assert.equal(await ann.locator(".combatant .probe").count(), 2);
      assert.equal(await ann.locator(".combat-control").count(), 0);
    });

    it("keeps whispers and private rolls from a player, and redraws a changed card", async () => {
      await gm.evaluate(async () => {
        const whisper = [game.user.id];
        await ChatMessage.create({ content: "Secret", whisper });
        await ChatMessage.create({ rolls: [await new Roll("4 + 8").evaluate()], whisper });
        const message = await ChatMessage.create({ content: "Press @Probe[Here] now" });
        await window.rig.settle();
        await message.setFlag("probe", "mark", 3);
      });
      await browser.settle();
      assert.equal(await gm.locator(".chat-message").count(), 3);
      assert.equal(await gm.locator(".dice-total").textContent(), "12");
      assert.equal(await ann.locator(".dice-total").textContent(), "?");
      const marks = await ann.locator(".chat-message").evaluateAll(cards => cards.map(card => card.dataset.probe));
      assert.deepEqual(marks, ["none", "3"]);
      await click(ann, "Here");
      assert.equal(await ann.locator("#notifications .info").textContent(), "Here");
    });

    it("reports a drawing that fails, though nobody awaits it", async () => {
      const logged = await ann.evaluate(async () => {
        class Broken extends foundry.applications.api.ApplicationV2 {
          _renderHTML = () => new Promise((resolve, reject) => setTimeout(reject, 50, new Error("Broken")));
        }
        new Broken().render({ force: true });
        const reported = new Promise(resolve => addEventListener("unhandledrejection", resolve));
        await window.rig.settle();
        await reported;
        return window.rig.log.errors.map(error => error.message);
      });
      await browser.settle();
      assert.deepEqual(logged, ["Broken"]);
      assert.match(browser.errors.pop(), /Broken/);
    });

    it("changes its colours with the theme", async () => {
      const colour = async theme => {
        await browser.page.evaluate(theme => window.table.setTheme(theme), theme);
        return ann.evaluate(() => getComputedStyle(document.body).color);
      };
      assert.deepEqual([await colour("light"), await colour("dark")], ["rgb(25, 24, 19)", "rgb(239, 230, 216)"]);
    });

    it("shows a reloaded seat the game as it stands", async () => {
      await browser.page.evaluate(() => [...window.table.seats].find(seat => seat.name === "Ann").leave());
      await browser.settle();
      assert.equal(await gm.evaluate(() => game.users.getName("Ann").active), false);
      ann = await browser.join("Ann");
      assert.equal(await ann.locator(".chat-message").count(), 2);
      assert.equal(await ann.evaluate(() => canvas.scene.tokens.getName("Ann's").object.mark.text), "7");
    });
  });
}
