/** Secrecy, hostile names and flags, and the GM's tools, in Chromium as Foundry 14. */
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { buttonsOn, expect, lastCard, linesOf, meterOf, openTable } from "./practice-table.mjs";

const HOSTILE = `<img src=x class="injected">"'&amp;`;

describe("the module's surfaces", () => {
  let table, gm, player, panel;

  /** Runs a function in a seat, and gives it the API and a way to find a token. */
  async function run(seat, work, ...args) {
    const given = `game.modules.get("bated-breath").api, name => canvas.scene.tokens.getName(name)`;
    const result = await seat.evaluate(`(${work})(${given}, ...${JSON.stringify(args)})`);
    await table.settle();
    return result;
  }
  const set = (key, value) =>
    run(gm, async (_api, _find, ...pair) => void (await game.settings.set("bated-breath", ...pair)), key, value);
  const change = (name, data) =>
    run(gm, async (_api, find, name, data) => void (await find(name).update(data)), name, data);

  /** The words on a token's meter, or null if it has none. The host's own children all take the pointer's events. */
  const onToken = (seat, name) => () =>
    seat.evaluate(name => {
      const meter = canvas.scene.tokens.getName(name).object.children.find(child => child.eventMode === "none");
      return meter ? (meter.children[0]?.text ?? "") : null;
    }, name);
  const floated = seat => seat.evaluate(() => rig.log.scrollingText.splice(0));
  const rowOf = name => panel.locator("li", { hasText: name });

  before(async () => {
    ({ gm, player } = table = await openTable({ generation: 14, colorScheme: "light" }));
    panel = gm.locator("#bated-breath-panel");
  });
  afterEach(() => assert.deepEqual(table.errors.splice(0), []));
  after(() => table?.close());

  it("keeps an NPC's Breath from players, unless the world shows it", async () => {
    await table.float(true);
    await run(gm, (api, find) => api.hazard([find("Bandit"), find("Randal")], { amount: 2 }));
    await table.float(false);
    assert.deepEqual([await floated(gm), await floated(player)], [["−2 Breath", "−2 Breath"], ["−2 Breath"]]);
    assert.deepEqual([await onToken(gm, "Bandit")(), await onToken(player, "Bandit")()], ["!", null]);
    assert.deepEqual([await meterOf(gm, "Bandit")(), await meterOf(player, "Bandit")()], ["2 of 4 Breath", null]);
    assert.doesNotMatch(await player.locator("#chat").textContent(), /Bandit/);
    assert.equal(await player.locator('[data-tool="bated-breath"]').count(), 0);

    await set("showNpcBreath", true);
    assert.deepEqual([await onToken(player, "Bandit")(), await meterOf(player, "Bandit")()], ["!", "2 of 4 Breath"]);
    await change("Bandit", { hidden: true });
    assert.deepEqual([await onToken(player, "Bandit")(), await meterOf(player, "Bandit")()], [null, null]);
    await set("showNpcBreath", false);
  });

  it("offers no hidden neighbour, and shows no NPC's side of a share or its save", async () => {
    await table.sit(player);
    const menu = await table.menu(player, "Randal");
    await expect(
      () => menu.locator("[aria-disabled] small").allTextContents(),
      [
        "The map puts Randal out of reach of air. Only the GM may say otherwise.",
        "Nobody next to it needs air.",
        "Target a Grappled creature within reach."
      ]
    );
    await change("Bandit", { hidden: false });
    await table.click(await table.menu(player, "Randal"), "Share Breath");
    await expect(linesOf(player.locator("dialog")), ["Randal | 4 | 3", "Bandit: its Breath is not known."]);
    await table.click(player.locator("dialog"), "Share Breath");
    assert.deepEqual(
      [await linesOf(lastCard(player))(), await linesOf(lastCard(gm))()],
      [["Randal | 4 | 3"], ["Randal | 4 | 3", "Bandit | 2 | 3"]]
    );

    await table.load(20);
    await run(gm, async (_api, find) => void (await find("Bandit").actor.applyDamage(1)));
    assert.doesNotMatch(await player.locator(".chat-message").last().textContent(), /Bandit|DC|Saved/);
  });

  it("sets the water from the HUD by keyboard", async () => {
    const menu = await table.menu(player, "Akra");
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await table.page.keyboard.press(key);
    await expect(() => run(gm, (_api, find) => find("Akra").flags["bated-breath"].state.standing.hand), "deep");
    await table.click(player.locator("#token-hud"), "Breath");
    assert.equal(await menu.locator("[aria-pressed=true]").textContent(), "Deep underwater");
    await table.click(menu, "As the map says");
  });

  it("asks a player for a save, once", async () => {
    await set("saves", "ask");
    await run(gm, (api, find) => api.hazard(find("Akra"), { amount: 1, dc: 15 }));
    await player.evaluate(() => rig.dice.queue(1));
    await table.click(lastCard(player), "Roll the save");
    await table.click(player, "Normal");
    await expect(meterOf(gm, "Akra"), "4 of 5 Breath");
    await expect(() => player.getByRole("button", { name: "Roll the save" }).count(), 0);
    await set("saves", "auto");
  });

  it("refunds a casting from its card", async () => {
    await table.sit(gm);
    await table.press("Cast", "Zanna");
    await table.click(gm, "Cast Spell");
    await table.click(lastCard(gm), "No verbal component");
    await expect(meterOf(player, "Zanna"), "5 of 5 Breath");
    await expect(() => lastCard(player).locator(".bated-breath-card").textContent(), "Its Breath was returned.");
  });

  it("edits, overrides, undoes and applies a hazard from the panel", async () => {
    await table.click(gm, "Bated Breath");
    assert.equal(
      await rowOf("Merrow").locator(".who small").textContent(),
      "15 ft down · Breathes water (Amphibious)."
    );
    await panel.getByLabel("Breath of Zanna").fill("12");
    await table.page.keyboard.press("Enter");
    await expect(onToken(player, "Zanna"), "12");
    await table.click(panel, "Take 1 Breath from Zanna");
    await expect(onToken(player, "Zanna"), "11");
    assert.equal(await gm.evaluate(() => document.activeElement.ariaLabel), "Take 1 Breath from Zanna");
    await table.click(panel, "Undo the last change to Zanna");
    await expect(onToken(player, "Zanna"), "12");

    await panel.getByLabel("How Merrow breathes").selectOption("Must breathe");
    await expect(meterOf(gm, "Merrow"), "5 of 5 Breath");
    await panel.getByLabel("How Merrow breathes").selectOption("Automatic");
    await expect(meterOf(gm, "Merrow"), null);

    await panel.getByLabel("Everyone").check();
    await panel.getByLabel("Choose Randal").uncheck();
    await table.click(panel, "Apply hazard");
    const breaths = () =>
      panel.locator(".stepper input").evaluateAll(inputs => inputs.map(({ value }) => Number(value)));
    await expect(breaths, [3, 2, 3, 11]);
  });

  it("redraws only the token that changed, and follows a flag written behind its back", async () => {
    const redrawn = await run(gm, async (_api, find) => {
      const parts = () => [
        ...canvas.scene.tokens.map(({ object }) => object.children.at(-1)),
        ...document.querySelectorAll(".combatant, .combatant .bated-breath-badge, .bated-breath-panel li .who")
      ];
      const before = parts();
      await find("Zanna").update({ "flags.bated-breath.state.breath": 9 });
      await rig.settle();
      return parts()
        .filter(part => !before.includes(part))
        .map(part => part.children[0].text ?? part.textContent);
    });
    assert.deepEqual(redrawn, ["9", "9", "Zanna20 ft down"]);
  });

  it("keeps a meter legible when zoomed out, and clear of the bar", async () => {
    const measure = scale =>
      run(
        gm,
        (_api, find, scale) => {
          canvas.pan({ scale });
          const { children, bars } = find("Randal").object;
          const meter = children.at(-1);
          return [meter.children[0]?.text ?? "", meter.height * scale >= 15, meter.y < bars.bar1.y];
        },
        scale
      );
    assert.deepEqual(
      [await measure(0.3), await measure(1)],
      [
        ["3", true, true],
        ["", true, true]
      ]
    );
  });

  it("keeps a name as text everywhere, and survives forged cards", async () => {
    await change("Akra", { name: HOSTILE });
    await run(gm, (api, find, name) => api.share(find("Zanna"), find(name), 1), HOSTILE);
    assert.match(await lastCard(player).locator(".bated-breath-card").textContent(), /<img src=x/);
    await rowOf(HOSTILE).waitFor();
    await table.press("Share", "Zanna");
    assert.equal(await gm.locator("dialog option").textContent(), HOSTILE);
    await table.click(gm.locator("dialog"), "Close Window");

    const forge = async (_api, find, html) => {
      const token = find("Zanna").uuid;
      const status = { breath: html, full: 1e9, dc: 1, secondsLeft: null };
      const rows = [
        null,
        7,
        { token: html, name: html },
        { token, name: html, after: status },
        { token, name: { toString: 1 } },
        { token, name: "", after: { ...status, breath: -1 } }
      ];
      const cards = [
        1,
        { rows: html },
        { kind: "refusal", rows, casting: 1 },
        { kind: "ask", rows, save: html, total: html, passed: true }
      ];
      const all = [...cards.map(card => ({ card })), { charge: 1 }, { charge: { row: rows[3] } }];
      await ChatMessage.createDocuments(all.map(flags => ({ content: "Forged", flags: { "bated-breath": flags } })));
    };
    await run(player, forge, HOSTILE);
    for (const seat of [gm, player]) {
      assert.equal(
        await seat.locator(".chat-message", { hasText: "Forged" }).locator("button:not(.message-delete)").count(),
        0
      );
      assert.equal(await seat.locator(".injected").count(), 0);
    }
    await change(HOSTILE, { name: "Akra" });
  });

  it("runs the clock outside combat, and asks when it has jumped", async () => {
    await run(gm, async (api, find) => {
      await api.surface(find("Zanna"));
      await game.combat.delete();
    });
    await expect(onToken(player, "Randal"), "2:00");
    await table.click(panel, "A minute passes");
    await table.click(panel, "A round passes");
    await expect(onToken(player, "Randal"), "0:54!");
    await run(gm, async () => void (await game.time.advance(3600)));
    await expect(onToken(player, "Randal"), "No air");
    await expect(buttonsOn(lastCard(gm)), ["They came up for air", "They are out of air now"]);
    await table.click(lastCard(gm), "They came up for air");
    await expect(onToken(player, "Randal"), "4:00");
    await change("Randal", { x: 200 });
    await expect(() => rowOf("Randal").count(), 0);
    await expect(onToken(player, "Randal"), null);
    await table.click(panel, "Close Window");
  });

  it("makes a hazard in a journal a button", async () => {
    await run(gm, async (_api, find) => {
      await (await rig.createCombat([find("Zanna")])).startCombat();
      find("Zanna").object.control();
      const content = `<p>[[/breath 2 dc=13 ability=strength]] [[/breath 1]]{&lt;b&gt;Silt} [[/breath 0]] [[/breath 1 cd=2]]</p>
        <p>[[/Breath 1 DC 15, Dex]] [[/breath 3 Ability = WIS dc9]] [[/breath 1 dc=]] [[/breath 1 dc=9 str dex]]</p>`;
      const journal = await getDocumentClass("JournalEntry").create({
        name: "Notes",
        pages: [{ name: "Cave", type: "text", text: { content } }]
      });
      await journal.sheet.render({ force: true });
    });
    const journal = gm.locator(".journal-sheet");
    assert.deepEqual(await journal.locator("p button").allTextContents(), [
      "DC 13 Strength save or lose 2 Breath",
      "<b>Silt",
      "DC 15 Dexterity save or lose 1 Breath",
      "DC 9 Wisdom save or lose 3 Breath"
    ]);
    await table.load(1);
    await table.click(journal, /Strength/);
    await expect(meterOf(gm, "Zanna"), "3 of 5 Breath");
    await table.click(journal, "Close Window");
  });

  it("keeps the HUD's actions for a creature whose odds cannot be worked out", async () => {
    const changes = [{ key: "system.bonuses.abilities.save", mode: 2, value: "+1d4r1" }];
    const charm = async (_api, find, changes) =>
      void (await find("Zanna").actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", changes }]));
    await run(gm, charm, changes);
    const menu = await table.menu(gm, "Zanna");
    await expect(() => menu.locator("button").count(), 5);
    assert.match(await menu.locator(".bated-breath-odds").textContent(), /Air lasts.*No exact odds/);
    await gm.evaluate(() => canvas.hud.token.close());
  });

  it("stores only changed house rules, and names a bad one", async () => {
    await table.click(gm, "Set-up");
    await table.click(gm, "Configure Settings");
    await table.click(gm, "Change the Numbers");
    await gm.getByLabel("Base Breath").fill("3");
    await gm.getByLabel("Drowning DC").fill("31");
    await table.click(gm, "Save House Rules");
    assert.match(await gm.evaluate(() => rig.log.notifications.at(-1).message), /^Drowning DC: .*30/);
    await gm.getByLabel("Drowning DC").fill("15");
    await table.click(gm, "Save House Rules");
    assert.deepEqual(await run(player, () => game.settings.get("bated-breath", "houseRules")), { drowningDc: 15 });
    await table.click(gm.locator("#settings-config"), "Close Window");
  });

  it("floods a whole scene from its configuration", async () => {
    await table.click(gm, "Configure Scene");
    await gm.getByLabel("Underwater").check();
    await table.click(gm, "Save Changes");
    assert.deepEqual(await run(player, () => canvas.scene.flags["bated-breath"].water), {
      submerged: true,
      surface: null
    });
    await expect(onToken(player, "Randal"), "4:00");
  });
});
