/** A whole fight on the practice table, played by clicking, as the GM and as a player. */
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { badgeOf, buttonsOn, expect, lastCard, linesOf, meterOf, openTable } from "./practice-table.mjs";

describe("a fight on the practice table", () => {
  let table, gm, player;
  const zannaHas = async label => {
    for (const seat of [gm, player]) await expect(meterOf(seat, "Zanna"), label);
  };

  before(async () => ({ gm, player } = table = await openTable({ prefix: "game1" })));
  afterEach(() => assert.deepEqual(table.errors.splice(0), []));
  after(() => table?.close());

  it("shows a player the odds, and what a spell will leave", async () => {
    await table.sit(player);
    await zannaHas("5 of 5 Breath");
    await badgeOf(player, "Zanna").focus();
    const odds = player.locator("#tooltip .bated-breath-odds");
    assert.deepEqual(await odds.locator("dd").allTextContents(), ["4 more turns", "1 turn", "2 Breath"]);
    // A +2 save against DC 12, 14, 16 and 18.
    assert.deepEqual(await odds.locator("li b").allTextContents(), ["55%", "25%", "9%", "2%"]);

    await table.press("Cast", "Zanna");
    await expect(linesOf(player.locator("dialog")), ["Verbal component | 5 | 3"]);
    await table.click(player, "Cast Spell");
    await zannaHas("3 of 5 Breath");
    await expect(buttonsOn(lastCard(player)), []);
    await expect(buttonsOn(lastCard(gm)), ["No verbal component"]);
  });

  it("puts a damage save on one card, whose outcome the GM can change", async () => {
    await table.sit(gm);
    await table.load(2);
    await table.press("Hit", "Zanna");
    await expect(linesOf(lastCard(player)), ["Failed | 4 against DC 10 | 3 | 2"]);
    await expect(buttonsOn(lastCard(player)), []);
    assert.equal(await badgeOf(player, "Zanna").textContent(), "2!");
    await table.click(lastCard(gm), "Make it a success");
    await zannaHas("3 of 5 Breath");
    await table.click(lastCard(gm), "Make it a failure");
    await zannaHas("2 of 5 Breath");
  });

  it("posts nothing for a plain turn, and takes Undo off the older card", async () => {
    await expect(buttonsOn(lastCard(gm)), ["Make it a success", "Undo"]);
    await table.sit(player);
    await table.click(player, "End Turn");
    await zannaHas("1 of 5 Breath");
    assert.equal(await gm.locator(".chat-message").count(), 2);
    await expect(buttonsOn(lastCard(gm)), ["Make it a success"]);
  });

  it("refuses a spell until the GM allows it", async () => {
    await table.press("Cast", "Zanna");
    await expect(linesOf(player.locator("dialog")), ["Too little Breath to cast this | 1"]);
    await table.click(player, "Cast Spell");
    await expect(linesOf(lastCard(player)), ["Not cast | 1"]);
    await expect(buttonsOn(lastCard(player)), []);
    await table.sit(gm);
    await table.click(lastCard(gm), "Allow it");
    await table.sit(player);
    await lastCard(player).getByText("Allowed: cast it again this turn.").waitFor();
    await table.press("Cast", "Zanna");
    await table.click(player, "Cast Spell");
    assert.equal(await player.evaluate(() => game.actors.getName("Zanna").system.spells.spell1.value), 2);
    await zannaHas("1 of 5 Breath");
  });

  it("crushes the last Breath out, from the HUD", async () => {
    await table.sit(gm);
    await table.press("Grappled", "Zanna");
    await table.load(18, 3);
    await table.click(await table.menu(gm, "Merrow"), "Crush Breath: Zanna");
    await zannaHas("Out of Breath: DC 12");
    await expect(linesOf(lastCard(player)), ["Crushed | 1 | 0 · DC 12"]);
  });

  it("raises the DC, drowns, and offers each death save once", async () => {
    await table.load(15, 2);
    await table.click(gm, "Next Round");
    await zannaHas("Out of Breath: DC 14");
    await table.click(gm, "Next Round");
    await zannaHas("Drowning");
    await table.click(gm, "Next Round");

    await table.sit(player);
    await player.evaluate(() => rig.dice.queue(12));
    await table.click(lastCard(player), "Roll death save");
    await table.click(player, "Normal");
    await expect(() => gm.evaluate(() => game.actors.getName("Zanna").system.attributes.death.success), 1);
    await expect(buttonsOn(lastCard(player)), []);
  });

  it("shows both results of a share before it is made, and lets the GM undo it", async () => {
    await table.click(await table.menu(player, "Akra"), "Share Breath");
    const dialog = player.locator("dialog");
    await dialog.getByLabel("Breath to give").fill("3");
    assert.equal(await dialog.getByRole("status").textContent(), "Akra does not have that much Breath to give.");
    assert.equal(await dialog.getByRole("button", { name: "Share Breath" }).isDisabled(), true);
    await dialog.getByLabel("Breath to give").fill("2");
    await expect(linesOf(dialog), ["Akra | 2 | 0 · DC 12", "Zanna | Drowning | 2"]);
    await table.click(dialog, "Share Breath");
    await zannaHas("2 of 5 Breath");

    await table.sit(gm);
    await table.click(lastCard(gm), "Undo");
    await zannaHas("Drowning");
    await expect(meterOf(player, "Akra"), "2 of 5 Breath");
    await lastCard(player).getByText("Undone.").waitFor({ state: "attached" });
  });

  it("rescues her, and she breathes at the surface", async () => {
    await table.sit(player);
    await table.press("Share", "Akra");
    await table.click(player.locator("dialog"), "Share Breath");
    await table.press("Heal", "Zanna");
    await zannaHas("1 of 5 Breath");
    await table.press("Rise");
    await zannaHas("5 of 5 Breath");
    await table.press("Dive");
    await table.press("Next turn");
    await zannaHas("4 of 5 Breath");
    await table.sit(gm);
    await table.press("Undo", "Zanna");
    await zannaHas("5 of 5 Breath");
  });
});
