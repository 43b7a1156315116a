/** Linked and unlinked tokens, copies, teleports and changes of form. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  act,
  api,
  back,
  breathOf,
  cards,
  dive,
  goTo,
  drown,
  hero,
  hit,
  hpOf,
  monster,
  next,
  place,
  region,
  rig,
  round,
  startFight,
  stateOf
} from "./support/game.mjs";

const paste = async (token, scene = token.parent) =>
  (await act(scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id: null }])))[0];

async function goblins(count) {
  const actor = await rig.importActor("monsters/goblin");
  const tokens = [];
  for (let column = 0; column < count; column++) tokens.push(await place(actor, { at: [column, 1] }));
  await act(api.submerge(tokens));
  return { tokens, combat: await startFight(...tokens) };
}

test("unlinked copies each have their own Breath", async () => {
  const { tokens, combat } = await goblins(3);
  await next(combat);
  await hit(tokens[0], 1, 1);
  await hit(tokens[1], 1, 1);
  assert.deepEqual(tokens.map(breathOf), [1, 2, 3]);
});

test("a linked actor with two tokens is one creature, and pays once", async () => {
  const token = await hero();
  const twin = await place(token.actor, { at: [3, 3] });
  await act(api.submerge([token, twin]));
  const combat = await startFight(token, twin);
  await round(combat);
  await hit(twin, 3, 1);
  await act(api.adjust([token, twin], -1));
  assert.deepEqual([cards("save").length, ...[token, twin].map(it => stateOf(it).breath)], [1, 2, 2]);
  await back(combat);
  await back(combat);
  await round(combat);
  assert.deepEqual([token, twin].map(breathOf), [2, 2]);
});

test("a second token that dives joins the first, and a dry one stays dry", async () => {
  const { token, actor } = await dive({ breath: 2 });
  const [twin, dry] = [await place(actor), await place(actor)];
  await act(api.submerge(twin));
  assert.deepEqual([token, twin, dry].map(breathOf), [2, 2, undefined]);
});

test("a token that was left in the water on another scene gives no stale air to a new dive", async () => {
  const old = await hero();
  await act(api.submerge(old));
  await act(api.passTime(170));
  const token = await place(old.actor, {}, await goTo("Lake"));
  await act(api.submerge(token));
  assert.equal(api.status(token).secondsLeft, 180);
});

test("a token that was deleted from the active scene does not leave the one in the water behind", async () => {
  const token = await hero();
  await act(api.submerge(token));
  const dry = await place(token.actor, {}, await goTo("Inn"));
  await act(dry.delete());
  assert.equal(token.actor.calculateDamage([{ type: "fire", value: 10 }]).amount, 5);
});

test("a token that was left drowning on another scene does not keep its actor from being stabilised", async () => {
  const { token, actor, combat } = await drown();
  await act(combat.delete());
  await place(actor, {}, await goTo("Shore"));
  await act(actor.toggleStatusEffect("stable", { active: true }));
  assert.deepEqual([actor.statuses.has("stable"), stateOf(token).standing.air], [true, "held"]);
});

test("a linked actor whose token is deleted wakes when it is healed", async () => {
  const { token, actor } = await drown();
  await act(token.delete());
  await act(actor.applyDamage(-5));
  assert.equal(actor.statuses.has("unconscious"), false);
});

test("a linked actor whose token is deleted loses the Exhaustion of having no air", async () => {
  const token = await hero();
  const { actor } = token;
  await act(api.submerge(token));
  await act(api.passTime(198));
  assert.equal(actor.system.attributes.exhaustion, 3);
  await act(token.delete());
  assert.equal(actor.system.attributes.exhaustion, 0);
});

test("a pasted copy is in the same water, with its own air and no past", async () => {
  const [goblin] = (await goblins(1)).tokens;
  await act(api.adjust(goblin, -2));
  const copy = await paste(goblin);
  assert.deepEqual([goblin, copy].map(breathOf), [1, 3]);
  await assert.rejects(api.undo(copy), /nothing to undo/);
});

test("a token that was saved as the prototype does not put later ones underwater", async () => {
  const [goblin] = (await goblins(1)).tokens;
  await act(goblin.baseActor.update({ "prototypeToken.flags": goblin.toObject().flags }));
  assert.equal(api.status(await place(goblin.baseActor)), null);
});

test("a teleport between scenes keeps the air", async () => {
  await region("water", { sealed: true });
  const goblin = await monster("monsters/goblin");
  await act(api.adjust(goblin, -2));
  const scene = await act(Scene.create({ name: "Grotto" }));
  await act((await region("water", { sealed: true }, scene)).teleportToken(goblin));
  assert.deepEqual(scene.tokens.map(breathOf), [1]);
});

test("a token that is deleted in mid-event stops nobody else's", async () => {
  const { tokens } = await goblins(2);
  rig.dice.queue(1, 1);
  Hooks.once("createChatMessage", () => tokens[0].delete());
  await act(api.hazard(tokens, { amount: 1, dc: 20 }));
  assert.deepEqual([breathOf(tokens[1]), rig.log.notifications], [2, []]);
});

for (const linked of [true, false]) {
  describe(`changing form, ${linked ? "linked" : "unlinked"}`, () => {
    async function become(token, path) {
      const settings = new dnd5e.dataModels.settings.TransformationSetting({ keep: ["hp"] });
      await act(token.actor.transformInto(await rig.importActor(path), settings, { renderSheet: false }));
    }
    async function revert(token) {
      await act(token.actor.revertOriginalForm({ renderSheet: false }));
      return game.scenes.active.tokens.find(({ x }) => x === token.x);
    }

    test("keeps the air held, there and back, and reverting is no damage", async () => {
      const { token } = await dive({ breath: 2, actorLink: linked });
      await become(token, "monsters/wolf");
      assert.equal(breathOf(token), 2);
      await hit(token, 3, 20);
      const restored = await revert(token);
      assert.deepEqual([breathOf(restored), hpOf(restored), cards("save").length], [2, 37, 1]);
    });

    test("reverting while it drowns is no healing, and keeps its death saves", async () => {
      const { token, combat } = await dive({ breath: 0, actorLink: linked });
      await become(token, "monsters/wolf");
      await round(combat, 1, 1);
      await act(token.actor.rollDeathSave({}, { configure: false }));
      const restored = await revert(token);
      const { statuses, system } = restored.actor;
      const seen = [api.status(restored).drowning, statuses.has("unconscious"), system.attributes.death.failure];
      assert.deepEqual(seen, [true, true, 2]);
    });

    test("Exhaustion that a breath took off one form stays off the other", async () => {
      const token = await hero({ actorLink: linked });
      await act(api.submerge(token));
      await act(api.passTime(192));
      await become(token, "monsters/reef-shark");
      assert.equal((await revert(token)).actor.system.attributes.exhaustion, 0);
    });

    test("leaving a shark's form starts from full Breath", async () => {
      const { token } = await dive({ breath: 2, actorLink: linked });
      await become(token, "monsters/reef-shark");
      assert.equal(api.status(token), null);
      assert.equal(breathOf(await revert(token)), 5);
    });
  });
}
