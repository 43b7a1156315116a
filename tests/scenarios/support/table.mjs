/** One table for all the tests of a file. Clients are slow to start, so each test keeps those that it can. */
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { Seats } from "./seats.mjs";

export const table = new Seats();
export const [FAIL, PASS] = [1, 20];

// Of two players who own a token, the one named first here writes for it.
for (const name of ["Ann", "Bob"]) table.server.ensureUser(name, "PLAYER");

after(() => table.close());

afterEach(async () => {
  await table.everywhere(() => rig.resume());
  await table.wait(60);
  assert.deepEqual(await table.takeErrors(), []);
  assert.deepEqual(table.waiting, []);
});

/** Leaves just these tabs open, and gives them. A name that is there twice is two tabs, of which the second leads. */
export async function seat(...names) {
  for (const tab of [...table.seats].toReversed()) {
    if (table.tabsOf(tab.name).length > names.filter(name => name === tab.name).length) await tab.leave();
  }
  const tabs = [];
  for (const name of names) {
    const index = tabs.filter(tab => tab.name === name).length;
    tabs.push(table.tabsOf(name)[index] ?? (await table.join(name)));
  }
  // If a user's leading tab was closed, another finds out.
  await table.everywhere(({ api }) => api.passTime(1).catch(() => {}) && undefined);
  await table.wait(2);
  for (const tab of tabs) tab.leaveAfterWrites(Infinity);
  return tabs;
}

export const loadDice = face => table.everywhere(({ loadDice }, face) => loadDice(face), face);

async function setScene({ api, ID }, { breath, saves, fight, coOwned, rules }) {
  // Actors go before scenes: losing its last token mends an actor, and dnd5e does not await what follows from that.
  for (const { contents } of [game.combats, game.actors, game.scenes, game.messages]) {
    for (const document of contents) await document.delete();
  }
  await game.settings.set(ID, "saves", saves);
  await game.settings.set("dnd5e", "rulesVersion", rules);
  await Scene.create({ name: "Lagoon", active: true, grid: { size: 100, distance: 5, units: "ft" } });
  const tokens = [];
  for (const [index, name] of ["Ann", "Bob", "Guard"].entries()) {
    const owners = game.users.filter(user => user.name === name || (coOwned && name === "Ann" && user.name === "Bob"));
    const actor = await Actor.create({
      name,
      type: name === "Guard" ? "npc" : "character",
      ownership: Object.fromEntries(owners.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER])),
      system: { abilities: { con: { value: 14 } }, attributes: { hp: { value: 40, max: 40 } } }
    });
    if (name === "Ann") await rig.addItem(actor, "spells24/fire-bolt");
    const [x, y] = [100 + 100 * (index % 2), index < 2 ? 100 : 200];
    tokens.push(await rig.placeToken(actor, { name, x, y, actorLink: name !== "Guard" }));
  }
  await api.submerge(tokens);
  if (fight) await (await rig.createCombat(tokens)).startCombat();
  for (const token of tokens) if (token.name in breath) await api.adjust(token, breath[token.name] - 5);
}

/**
 * Seats these users at a new fight, on Ann's turn. Ann, Bob and the GM's unlinked Guard are side by side and out of
 * reach of air, each with 5 Breath and 40 hit points. Every save fails until `loadDice` says otherwise.
 * @param {string[]} names  As for `seat`.
 * @param {object} [options]  `breath` is by name. `coOwned` lets Bob own Ann's token too.
 */
export async function dive(names, options) {
  const isGm = name => ["GM", "Assistant"].includes(name);
  const tabs = await seat(...names, ...(names.some(isGm) ? [] : ["GM"]));
  const gm = tabs.findLast(tab => isGm(tab.name));
  await gm.act(setScene, { breath: {}, saves: "auto", fight: true, rules: "modern", ...options });
  if (!names.some(isGm)) await tabs.pop().leave();
  await table.wait(2);
  await loadDice(FAIL);
  await table.everywhere(({ changes }) => void changes.splice(0));
  return tabs;
}

export const breaths = () => ["Ann", "Bob", "Guard"].map(name => table.breathOf(name));

/** Whose each save was, and how it went. */
export const saves = () =>
  table.cards("save").map(({ rows, passed }) => `${rows[0].name} ${passed ? "passed" : "failed"}`);

/** Moves the tracker on, as fast as one client can. */
export const next = (tab, turns = 1) =>
  tab.act(async ({ combat }, turns) => {
    for (let turn = 0; turn < turns; turn++) await combat.nextTurn();
  }, turns);

export const hit = (tab, name, damage = 5) =>
  tab.act((kit, name, damage) => kit[name].actor.applyDamage(damage).then(() => {}), name, damage);

/** Holds back what the server sends these tabs while something happens. */
export async function lagging(tabs, action) {
  for (const tab of tabs) await tab.run(() => rig.pause());
  await action();
  await table.settle();
  await Promise.all(tabs.filter(tab => tab.connected).map(tab => tab.run(() => rig.resume())));
  await table.settle();
}

/** Starts something on a client, and does not wait for it to finish there. `outcome` tells how it ended. */
export const begin = (tab, fn, ...args) =>
  tab
    .act(
      (kit, source, args) => {
        rig.outcome = "pending";
        Promise.resolve(new Function(`return (${source});`)()(kit, ...args)).then(
          () => (rig.outcome = "done"),
          error => (rig.outcome = error.message)
        );
      },
      fn.toString(),
      args
    )
    .catch(error => assert.ok(!tab.connected, error));

export const outcome = tab => tab.run(() => rig.outcome);
