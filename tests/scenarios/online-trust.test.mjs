/** What a player may do, and may see. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { begin, breaths, dive, hit, lagging, next, outcome, saves, table } from "./support/table.mjs";

const ID = "bated-breath";
const ORDER_ID = "0123456789abcdef";
const uuidOf = name => `Scene.${table.world.scenes[0]._id}.Token.${table.tokenOf(name)._id}`;
const emit = (tab, message) => tab.act((_, message) => game.socket.emit("module.bated-breath", message), message);
const post = (tab, data) => tab.act((_, data) => ChatMessage.create(data, { keepId: true }).then(() => {}), data);

let tickets = 0;
/** An order as the module sends it, but made by hand. */
const orderOf = (kind, names, details) => ({
  id: ORDER_ID,
  ticket: String(++tickets).padStart(16, "0"),
  kind,
  uuids: names.map(uuidOf),
  ...details
});
const send = (tab, ...order) => emit(tab, { type: "order", order: orderOf(...order) });

/** What the module has stored, to show that nothing changed. */
const stored = () => JSON.stringify([table.world.scenes, table.world.actors, table.world.time, table.cards()]);

const FORBIDDEN = [
  [({ api, Bob }) => api.submerge(Bob), /You do not own Bob/],
  [({ api, Ann, Bob }) => api.surface([Ann, Bob]), /You do not own Bob/],
  [({ api, Ann }) => api.adjust(Ann, 1), /Only the GM/],
  [({ api, Ann }) => api.hazard(Ann, { amount: 1 }), /Only the GM/],
  [({ api, Ann, Bob }) => api.share(Bob, Ann, 1), /You do not own Bob/],
  [({ api, Ann, Guard }) => api.crush(Guard, Ann), /You do not own Guard/],
  [({ api, Ann, Guard }) => api.crush(Ann, Guard), /must be Grappled/],
  [({ api }) => api.passTime(6), /Only the GM/],
  [({ api, Ann }) => api.undo(Ann), /Only the GM/]
];

for (const names of [["Ann", "Bob", "GM"], ["Ann", "Bob"], ["Ann"]]) {
  describe(`with ${names.join(", ")} on`, () => {
    test("a call that a player may not make is refused, and changes nothing", async () => {
      const [ann] = await dive(names);
      const before = stored();
      for (const [call, message] of FORBIDDEN) await assert.rejects(ann.act(call), message);
      assert.equal(stored(), before);
    });

    test("a player may surface and submerge their own creature, and read any", async () => {
      const [ann] = await dive(names);
      const status = () => ann.act(({ api, Ann }) => api.status(Ann));
      await ann.act(({ api, Ann }) => api.surface(Ann));
      assert.equal(await status(), null);
      await ann.act(({ api, Ann }) => api.submerge(Ann, { nearSurface: true }));
      assert.equal((await status()).holding, false);
      const read = ({ api, Bob }) => [api.status(Bob).breath, api.breathing(Bob.actor).exempt, api.forecast(Bob, 1)];
      assert.deepEqual(await ann.act(read), [5, false, { conscious: [1] }]);
    });
  });
}

test("where the map says deep, only a GM may put a creature near the surface", async () => {
  const [gm, ann] = await dive(["GM", "Ann", "Bob"]);
  await gm.act(({ ID, Ann }) => Ann.parent.setFlag(ID, "water", { submerged: true, surface: null }).then(() => {}));
  const rise = ({ api, Ann }) => api.submerge(Ann, { nearSurface: true });
  await assert.rejects(ann.act(rise), /Only the GM may say otherwise/);
  await gm.act(rise);
  assert.equal(table.stateOf("Ann").standing.air, "breathing");
});

describe("messages that the module did not send", () => {
  const ALL = ["GM", "Ann", "Bob"];

  test("an order counts as its real sender's, whoever it claims to be from", async () => {
    const [gm, ann] = await dive(ALL);
    await hit(gm, "Ann");
    const [{ id: save }] = table.cards("save");
    const before = stored();
    const claim = { userId: gm.userId, sender: gm.userId, byGm: true };
    await send(ann, "adjust", ["Ann"], { delta: 5, ...claim });
    await send(ann, "share", ["Bob", "Ann"], { amount: 1, ...claim });
    await send(ann, "share", ["Ann", "Bob"], { amount: -3 });
    await send(ann, "cast", ["Bob"], claim);
    await send(ann, "amend", ["Ann"], { save, passed: true, ...claim });
    await send(ann, "refund", ["Ann"], { card: save });
    for (const kind of ["subtle", "waive", "undo", "resolve"]) await send(ann, kind, ["Ann"], claim);
    assert.equal(stored(), before);
    // The same route works for what she may do, and the cost is not hers to name.
    await send(ann, "cast", ["Ann"], { cost: 0 });
    assert.equal(table.breathOf("Ann"), 2);
  });

  test("an order stored in a player's flags has only that player's rights", async () => {
    const [, ann] = await dive(ALL);
    const waiting = [null, 7, orderOf("adjust", ["Ann"], { delta: 5 }), orderOf("surface", ["Ann"], { marks: [3] })];
    await ann.act(({ ID }, waiting) => game.user.setFlag(ID, "waiting", waiting).then(() => {}), waiting);
    assert.deepEqual(breaths(), [5, 5, 5]);
    assert.match(table.world.messages[0].content, /Only the GM/);
  });

  test("nonsense is ignored", async () => {
    const [, ann] = await dive(ALL);
    const before = stored();
    for (const message of [null, 3, {}, { type: "order" }, { type: "done" }, { type: "order", order: [] }]) {
      await emit(ann, message);
    }
    for (const uuids of [[null], [{}], ["Scene.a"], ["Scene.a.Token"], ["Actor.a.Nothing.b"], "Scene", []]) {
      await send(ann, "surface", [], { uuids });
    }
    for (const kind of ["constructor", "__proto__", ""]) await send(ann, kind, ["Ann"]);
    assert.equal(stored(), before);
  });

  test("a player cannot unseat the GM's tab", async () => {
    const [, ann] = await dive(ALL);
    await emit(ann, { type: "claim", time: Number.MAX_SAFE_INTEGER, tab: "z" });
    await hit(ann, "Ann");
    assert.deepEqual([saves(), table.cards()[0].author], [["Ann failed"], "GM"]);
  });

  test("a player cannot answer another's order", async () => {
    const [gm, ann, bob] = await dive(ALL);
    await bob.run(() => game.socket.on("module.bated-breath", ({ order }) => (rig.overheard ??= order)));
    await lagging([gm], async () => {
      await begin(ann, ({ api, Ann, Bob }) => api.share(Ann, Bob, 1));
      await emit(bob, { ...(await bob.run(() => rig.overheard)), type: "done", message: "No" });
      assert.equal(await outcome(ann), "pending");
    });
    assert.deepEqual([await outcome(ann), breaths()], ["done", [4, 6, 5]]);
  });
});

describe("cards that the module did not post", () => {
  const ALL = ["GM", "Ann", "Bob"];
  const grapple = gm =>
    gm.act(async ({ Guard }) => {
      await Guard.actor.toggleStatusEffect("grappled");
      await Guard.actor.update({ "system.abilities.str.value": 18 });
    });

  test("a player cannot roll another creature's drowning save in advance", async () => {
    const [gm, ann] = await dive(ALL, { breath: { Guard: 0 } });
    await next(ann, 2);
    const [{ id, ...card }] = table.cards("save");
    // The same turn gives the same id, once the first is forgotten.
    await gm.act(async ({ ID, api, cards, combat, Guard }) => {
      await api.undo(Guard);
      await combat.previousTurn();
      await cards("save")[0].delete();
      await api.idle();
      await Guard.update({ [`flags.${ID}.state.turns`]: [] });
    });
    await post(ann, { _id: id, flags: { [ID]: { card: { ...card, total: 30, passed: true } } } });
    await next(ann);
    assert.deepEqual([saves(), table.cards("save")[0].author], [["Guard failed"], "GM"]);
  });

  test("a player cannot bring their own totals to a crush", async () => {
    const [gm, ann] = await dive(ALL);
    await grapple(gm);
    const { id, count } = table.stateOf("Guard");
    const card = { kind: "crush", rows: [], totals: [30, 1], mark: [id, count] };
    await post(ann, { _id: ORDER_ID, flags: { [ID]: { card } } });
    await send(ann, "crush", ["Ann", "Guard"]);
    assert.deepEqual([table.breathOf("Guard"), table.cards().map(({ totals }) => totals)], [5, [[1, 5]]]);
  });

  test("nor have a contest that was won against someone else count again", async () => {
    const [gm, ann] = await dive(ALL);
    await grapple(gm);
    await gm.act(({ api, Bob, Guard }) => api.crush(Guard, Bob));
    await send(ann, "crush", ["Ann", "Guard"], { id: table.cards("crush")[0].id });
    assert.deepEqual(breaths(), [5, 4, 5]);
  });

  test("a new writer charges no casting that someone else put on a card", async () => {
    const [gm, , bob] = await dive(ALL);
    const { id, count } = table.stateOf("Ann");
    await post(bob, { flags: { [ID]: { charge: { id: ORDER_ID, mark: [id, count] } } } });
    await gm.leave();
    await table.join("GM");
    assert.deepEqual(breaths(), [5, 5, 5]);
  });

  test("changing the roll on a look-alike card changes nobody's save", async () => {
    const [gm, , bob] = await dive(ALL);
    await hit(gm, "Ann");
    const [card] = table.cards("save");
    await post(bob, { _id: ORDER_ID, flags: { [ID]: { card } } });
    await bob.act(
      (_, id) =>
        game.messages
          .get(id)
          .setFlag("dnd5e", "roll.forceSuccess", true)
          .then(() => {}),
      ORDER_ID
    );
    assert.equal(table.breathOf("Ann"), 4);
  });

  test("damaged notes on a player's own actor stop nothing", async () => {
    const [gm, ann] = await dive(ALL);
    const { id, count } = table.stateOf("Ann");
    const hits = { a: null, b: 3, c: { mark: "x" }, d: { mark: [id, count, {}, -1], damage: 0 } };
    const flags = { [ID]: { hits, mending: { hp: 40, before: 3 } } };
    await ann.act(
      ({ Ann }, flags) => Ann.actor.update({ flags }, { "bated-breath": { hits: 3 } }).then(() => {}),
      flags
    );
    await gm.leave();
    await next(ann);
    await hit(ann, "Ann");
    assert.equal(table.breathOf("Ann"), 3);
  });
});

describe("secrets", () => {
  const ALL = ["GM", "Ann", "Bob"];
  /** The text of each message that this client's chat log would show, if only as a hidden roll. */
  const shown = () =>
    game.messages
      .filter(({ whisper, rolls }) => !whisper.length || whisper.includes(game.user.id) || rolls.length)
      .map(message => JSON.stringify(message));

  test("a hidden token is in no card or roll that a player sees", async () => {
    const [gm, ann] = await dive(ALL, { breath: { Guard: 3 }, saves: "ask" });
    await gm.act(async ({ ID, api, Ann, Bob, Guard }) => {
      await game.settings.set(ID, "showNpcBreath", true);
      await Guard.update({ hidden: true });
      await Guard.actor.applyDamage(5);
      await api.hazard([Bob, Guard], { amount: 1 });
      await api.crush(Guard, Ann);
      await api.share(Guard, Ann, 1);
      await game.settings.set(ID, "showNpcBreath", false);
    });
    await next(ann, 5);
    assert.deepEqual(saves(), ["Guard failed", "Guard failed"]);
    const messages = await ann.run(shown);
    assert.equal(messages.length, 1);
    assert.doesNotMatch(messages[0], /Guard/);
    await assert.rejects(
      ann.act(({ api, Guard }) => api.surface(Guard)),
      ({ message }) => /do not own/.test(message) && !/Guard/.test(message)
    );
  });

  test("an NPC's save is whispered to the GMs, and a player's is public", async () => {
    const [gm] = await dive(ALL);
    await hit(gm, "Guard");
    await hit(gm, "Bob");
    assert.deepEqual(
      table.cards().map(({ whisper }) => whisper),
      [[gm.userId], []]
    );
  });

  test("a name stays text, in a card and in the notice of a failure", async () => {
    const [ann] = await dive(["Ann", "Bob"]);
    await ann.act(async ({ api, Ann, Bob }) => {
      for (const amount of [4, 4]) await api.share(Ann, Bob, amount);
      await Ann.update({ name: "<img src=x>" });
    });
    await table.join("GM");
    const contents = table.world.messages.map(({ content }) => content);
    assert.equal(contents.length, 2);
    for (const content of contents) assert.match(content, /&lt;img src=x&gt;/);
  });

  test("a flag that its owner damages is rebuilt, only the GM is told, and the turn goes on", async () => {
    const [gm, ann] = await dive(ALL);
    await ann.act(({ ID, Ann }) => Ann.update({ [`flags.${ID}.state.pending`]: "?" }).then(() => {}));
    await next(ann, 2);
    assert.deepEqual([breaths(), table.cards("repaired").map(({ whisper }) => whisper)], [[4, 4, 5], [[gm.userId]]]);
  });
});
