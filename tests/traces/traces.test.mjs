/** Holds the double, or real dnd5e if `DND5E_DIR` is set, to the hooks that dnd5e 5.3.3 was recorded firing. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startClient } from "../host/index.mjs";
import { replay } from "./replay.mjs";
import { SCENARIOS } from "./scenarios.mjs";

const { scenarios } = JSON.parse(readFileSync(new URL("dnd5e-hook-traces.json", import.meta.url), "utf8"));

await startClient();

const OUTCOMES = {
  "DND5E.DeathSaveSuccess": "stable",
  "DND5E.DeathSaveCriticalSuccess": "revive",
  "DND5E.DeathSaveFailure": "death"
};
const MESSAGE_TYPES = { save: "save", death: "save", skill: "check", damage: "damage" };

/** What dnd5e 6.0 says in place of a line of the recording. */
function in6([name, fields]) {
  const { chatString, roll, ...rest } = fields ?? {};
  if (chatString) return [name, { ...rest, outcome: OUTCOMES[chatString] }];
  if (roll) return [name, { ...rest, type: MESSAGE_TYPES[roll] }];
  return [name, rest.concentrationDC ? { ...rest, type: "prompt" } : fields];
}

/** Leaves out what the double does not share with dnd5e: its sentences, its ids and its sheets' bookkeeping. */
function comparable({ hooks, notifications, ...rest }) {
  const tidy = ([key, value]) => {
    if (key === "flags.dnd5e.-=riders") return [];
    return [[key.replace(/activities\.\w+/, "activities.id"), ["text", "system.favorites"].includes(key) || value]];
  };
  const lines = hooks.map(([name, fields = {}]) => [name, Object.fromEntries(Object.entries(fields).flatMap(tidy))]);
  // The order of recovery, which dnd5e does not await, is the host's guess.
  const [ordered, recovery] = lines.partition(([name]) => name === "dnd5e.postCombatRecovery");
  return {
    ...rest,
    hooks: ordered,
    recovery: recovery.map(line => JSON.stringify(line)).sort(),
    notifications: notifications.length
  };
}

test("every recording has its scenario", () => {
  assert.deepEqual(["start-up", ...Object.keys(SCENARIOS)], Object.keys(scenarios));
});

for (const name of Object.keys(SCENARIOS)) {
  test(name, async () => {
    const recorded = scenarios[name];
    const hooks = parseInt(game.system.version) < 6 ? recorded.hooks : recorded.hooks.map(in6);
    assert.deepEqual(comparable(await replay(name)), comparable({ ...recorded, hooks }));
  });
}
