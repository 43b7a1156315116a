/** Opens the practice table in Chromium, with the clicks and readings that its tests share. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { BUILT, inRoot } from "../../scripts/lib/project.mjs";
import { openBrowser } from "./chromium.mjs";

const PATIENCE = 20_000;

/** Waits for a reading to come right, because a busy machine draws late. */
export async function expect(read, expected) {
  const deadline = Date.now() + PATIENCE;
  while (!isDeepStrictEqual(await read(), expected) && Date.now() < deadline) await sleep(50);
  assert.deepEqual(await read(), expected);
}

/** With no graphics card a frame is dear, so the map is painted only for `pictures`. */
export async function openTable({ generation = process.env.HOST || 13, pictures = false, ...options } = {}) {
  const site = inRoot("tests/table");
  const browser = await openBrowser({ modules: [BUILT], site, query: `?generation=${generation}`, ...options });
  const { page } = browser;
  await page.locator("nav:not([inert])").waitFor({ timeout: 6 * PATIENCE });
  page.setDefaultTimeout(PATIENCE);
  const [gm, player] = ["Gamemaster", "Player"].map(name => page.frame(name));
  for (const seat of [gm, player])
    await seat.evaluate(shown => void (canvas.stage.children[0].visible = shown), pictures);
  // Floating text has the canvas painted on every frame.
  const float = shown => gm.evaluate(shown => game.settings.set("core", "scrollingStatusText", shown), shown);
  await float(false);

  async function settle() {
    await browser.settle();
    for (const seat of [gm, player]) await seat.evaluate(() => game.modules.get("bated-breath").api.idle());
    await browser.settle();
  }

  async function click(scope, name) {
    await scope.getByRole("button", { name, exact: typeof name === "string" }).click();
    await settle();
  }

  return {
    ...browser,
    gm,
    player,
    click,
    float,
    settle,

    sit: seat => page.getByLabel("Seat").selectOption(seat.name()),

    /** Presses one of the table's own buttons for a token. */
    async press(move, name) {
      if (name) await page.getByLabel("Token").selectOption({ label: name });
      await click(page, move);
    },

    /** The GM's client rolls every automatic save. */
    load: (...faces) => gm.evaluate(faces => rig.dice.queue(...faces), faces),

    /** Opens the module's menu in a token's HUD. */
    async menu(seat, name) {
      await seat.evaluate(() => canvas.hud.token.close());
      await browser.clickToken(seat, name, { button: "right" });
      await click(seat.locator("#token-hud"), "Breath");
      return seat.locator(".bated-breath-menu");
    }
  };
}

export const badgeOf = (seat, name) => seat.locator(".combatant", { hasText: name }).locator(".bated-breath-badge");

/** What the tracker says of a creature's air, or null. */
export const meterOf = (seat, name) => () => badgeOf(seat, name).evaluateAll(([badge]) => badge?.ariaLabel ?? null);

export const lastCard = seat => seat.locator(".chat-message:has(.bated-breath-card)").last();

export const buttonsOn = card => () => card.locator(".bated-breath-card button").allTextContents();

/** Each line of a card or a preview, as "title | before | after". */
export const linesOf = scope => () =>
  scope.locator(".bated-breath-passage").evaluateAll(lines =>
    lines.map(line => {
      const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      const words = [];
      while (walker.nextNode()) words.push(walker.currentNode.data.trim());
      return words.filter(Boolean).join(" | ");
    })
  );
