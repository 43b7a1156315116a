/** Share Breath and Crush Breath, used from a sheet. */
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { act, api, breathOf, cardOf, cards, dive, hero, monster, rig, settle } from "./support/game.mjs";

const FEATURES = { share: "bbShareBreath000", crush: "bbCrushBreath000" };

async function use(token, name, target) {
  const feature = await fromUuid(`Compendium.bated-breath.features.Item.${FEATURES[name]}`);
  const [item] = await act(token.actor.createEmbeddedDocuments("Item", [feature.toObject()]));
  target?.object.setTarget(true);
  await act(item.use());
  await settle();
}

const warnings = () => rig.log.notifications.map(({ message }) => message);

afterEach(() => game.user.targets.clear());

test("Share Breath offers the neediest neighbour first, with the target chosen, and posts one card", async () => {
  const { token } = await dive();
  const [target, near, far] = [
    await hero({ name: "<b>Target</b>", at: [2, 2] }),
    await hero({ name: "Needy", at: [2, 1] }),
    await hero({ name: "Far", at: [3, 1] })
  ];
  await act(api.submerge([near, target, far]));
  await act(api.adjust(near, -3));
  let offered;
  rig.dialogs.queue(({ content }) => {
    offered = [...content.matchAll(/<option value="\w+" (\w*)>(.*?)<\/option>/g)].map(match => match.slice(1));
    return { receiver: target.id, amount: 2 };
  });
  await use(token, "share", target);
  assert.deepEqual(offered, [
    ["", "Needy"],
    ["selected", "&lt;b&gt;Target&lt;/b&gt;"]
  ]);
  assert.deepEqual([token, target, near].map(breathOf), [3, 7, 2]);
  assert.deepEqual([game.messages.size, cards("share").length], [1, 1]);
});

test("a dismissed Share Breath changes nothing", async () => {
  const { token } = await dive();
  await act(api.submerge(await hero({ at: [2, 1] })));
  await use(token, "share");
  assert.deepEqual([breathOf(token), game.messages.size, warnings()], [5, 0, []]);
});

test("Share Breath says why it is not possible", async () => {
  const { token } = await dive({ breath: 0 });
  await use(token, "share");
  await act(api.submerge(await hero({ at: [2, 1] })));
  await use(token, "share");
  assert.deepEqual(warnings(), ["Nobody next to it needs air.", "Hero does not have that much Breath to give."]);
});

test("Crush Breath finds the one Grappled creature in reach, though the attacker is not in the water", async () => {
  const { token } = await dive();
  const merrow = await monster("monsters/merrow", { at: [2, 1] });
  await use(merrow, "crush");
  assert.deepEqual(warnings(), ["Target a Grappled creature within reach."]);

  await act(token.actor.toggleStatusEffect("grappled"));
  rig.dice.queue(15, 5);
  await use(merrow, "crush");
  assert.equal(breathOf(token), 4);
  assert.deepEqual(game.messages.map(cardOf)[0].totals, [19, 5]);
  assert.equal(game.messages.size, 1);
});

test("the GM is shown the objection to crushing a target, and may overrule it", async () => {
  const { token } = await dive();
  const merrow = await monster("monsters/merrow", { at: [2, 1] });
  let question;
  rig.dialogs.queue(({ content }) => void (question = content), true);
  await use(merrow, "crush", token);
  assert.deepEqual([question, breathOf(token)], ["<p>Hero must be Grappled. Crush anyway?</p>", 5]);

  rig.dice.queue(15, 5);
  await use(merrow, "crush", token);
  assert.equal(breathOf(token), 4);
});
