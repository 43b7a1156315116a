/** Retakes the pictures in docs/images from the practice table. After a build: `node tests/browser/pictures.mjs`. */
import { inRoot } from "../../scripts/lib/project.mjs";
import { openTable } from "./practice-table.mjs";

const table = await openTable({ pictures: true, viewport: { width: 1080, height: 790 } });
const { page, gm, player } = table;

async function take(name, subject) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await subject.screenshot({ path: inRoot(`docs/images/${name}.png`) });
}

try {
  await gm.evaluate(async () => {
    const find = name => canvas.scene.tokens.getName(name);
    await game.modules.get("bated-breath").api.adjust(find("Akra"), -4);
    await game.modules.get("bated-breath").api.adjust(find("Bandit"), -4);
    // Flat colours keep the file small.
    await canvas.scene.update({ "background.src": null, backgroundColor: "#0d4368" });
  });
  await table.press("Cast", "Zanna");
  await table.click(gm, "Cast Spell");
  await table.load(4);
  await table.press("Hit", "Zanna");
  await gm.evaluate(() => canvas.pan({ x: 1020, y: 820, scale: 1 }));
  await table.menu(gm, "Zanna");
  await take("fight", page.locator("main"));

  await table.sit(player);
  await table.press("Share", "Zanna");
  await take("share", player.locator("dialog"));

  await table.click(player.locator("dialog"), "Close Window");

  await table.sit(gm);
  await gm.evaluate(() => canvas.hud.token.close());
  await page.getByLabel("Theme").selectOption("Light");
  await table.click(gm, "Bated Breath");
  await take("panel", gm.locator("#bated-breath-panel"));
  await table.click(gm, "Close Window");

  await gm.evaluate(() => game.modules.get("bated-breath").api.adjust(canvas.scene.tokens.getName("Bandit"), 4));
  await table.load(9, 16, 17);
  for (let round = 0; round < 3; round++) await table.click(gm, "Next Round");
  await table.sit(player);
  await take("drowning", player.locator("#sidebar"));
} finally {
  await table.close();
}
