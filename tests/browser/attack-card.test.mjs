/** The card of a shot beyond normal range, as it is drawn. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILT } from "../../scripts/lib/project.mjs";
import { openBrowser } from "./chromium.mjs";

async function shoot() {
  const { rig } = globalThis;
  const place = async (path, x) => rig.placeToken(await rig.importActor(path), { x, y: 0 });
  const archer = await place("monsters/goblin", 0);
  const targets = [await place("monsters/wolf", 200), await place("monsters/commoner", 2000)];
  await game.modules.get("bated-breath").api.submerge(archer);
  for (const { object } of targets) object.setTarget(true, { releaseOthers: false });
  const [activity] = archer.actor.items.getName("Shortbow").system.activities;
  const [{ parent: card }] = await activity.rollAttack({}, { configure: false });
  const plain = await card.renderHTML();

  // The double's cards are plain. dnd5e 5.3 drops the flavour, and lists the targets that the total would hit.
  Hooks.once("renderChatMessageHTML", (_, html) => {
    const rows = targets.map(
      ({ actor }) => `<li class="target hit" data-uuid="${actor.uuid}"><i class="fa-check"></i></li>`
    );
    html.querySelector(".flavor-text").remove();
    html.querySelector(".message-content").insertAdjacentHTML("beforeend", `<ul>${rows.join("")}</ul>`);
  });
  const rich = await card.renderHTML();

  // dnd5e 6 has a pill for each.
  Hooks.once("renderChatMessageHTML", (_, html) => {
    const pills = targets.map(
      ({ uuid }) => `<target-pill data-hit><datalist><option value="${uuid}"></option></datalist></target-pill>`
    );
    html.querySelector(".message-content").insertAdjacentHTML("beforeend", pills.join(""));
  });
  const six = await card.renderHTML();
  return {
    pills: [...six.querySelectorAll("target-pill")].map(pill => pill.getAttributeNames().join()),
    texts: [plain.textContent, rich.textContent],
    rows: [...rich.querySelectorAll("li.target")].map(row => `${row.className} ${row.firstChild.className}`)
  };
}

test("the card gives each reason once, and marks the target that is out of range as missed", async t => {
  const browser = await openBrowser({ modules: [BUILT] });
  t.after(browser.close);
  const gm = await browser.join("GM", { role: "GAMEMASTER" });
  const { texts, rows, pills } = await gm.evaluate(shoot);
  for (const text of texts) {
    assert.deepEqual(text.match(/underwater: [a-z]+/g), ["underwater: disadvantage", "underwater: misses"]);
  }
  assert.deepEqual(rows, ["target hit fa-check", "target miss fa-times"]);
  assert.deepEqual(pills, ["data-hit", "data-miss"]);
  assert.deepEqual(browser.errors, []);
});
