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

/** The lines that dnd5e 6.0 has in place of one of the recording. */
function in6([name, fields]) {
  const { chatString, roll, ...rest } = fields ?? {};
  if (name === "dnd5e.rollDeathSave") return [[name, { ...rest, outcome: OUTCOMES[chatString] ?? null }]];
  if (name === "dnd5e.postRollDeathSave") return [["preUpdateChatMessage"], ["updateChatMessage"], [name]];
  if (roll) return [[name, { ...rest, type: MESSAGE_TYPES[roll] }]];
  return [[name, rest.concentrationDC ? { ...rest, type: "prompt" } : fields]];
}

/** 6.0 puts a death save's outcome on the save's card, and not in a message of its own. */
const withoutOutcomeMessage = hooks => hooks.filter((line, index) => !line[1]?.text && !hooks[index + 1]?.[1]?.text);

/** 6.0 also asks whether to end the concentration of one who is knocked out. */
function withPrompt(hooks) {
  const resolved = hooks.findIndex(([name]) => name === "<resolved>");
  const posted = ["createChatMessage", { text: "End concentration?", type: "base" }];
  return hooks.toSpliced(resolved, 1, ["preCreateChatMessage"], hooks[resolved], posted);
}

/** Leaves out what the double does not share with dnd5e: its sentences, its ids and its sheets' bookkeeping. */
function comparable({ hooks, notifications, ...rest }) {
  const tidy = ([key, value]) => {
    if (key === "flags.dnd5e.-=riders") return [];
    return [[key.replace(/activities\.\w+/, "activities.id"), ["text", "system.favorites"].includes(key) || value]];
  };
  const lines = hooks.map(([name, fields = {}]) => [name, Object.fromEntries(Object.entries(fields).flatMap(tidy))]);
  // dnd5e does not await these, so their place is the host's guess.
  const unawaited = ["dnd5e.postCombatRecovery", "updateActiveEffect"];
  if (lines.some(([, fields]) => fields.concentrationDC)) unawaited.push("preCreateChatMessage");
  const [ordered, loose] = lines.partition(([name]) => unawaited.includes(name));
  return {
    ...rest,
    hooks: ordered,
    loose: loose.map(line => JSON.stringify(line)).sort(),
    notifications: notifications.length
  };
}

test("every recording has its scenario", () => {
  assert.deepEqual(["start-up", ...Object.keys(SCENARIOS)], Object.keys(scenarios));
});

for (const name of Object.keys(SCENARIOS)) {
  test(name, async () => {
    const recorded = scenarios[name];
    let { hooks } = recorded;
    if (parseInt(game.system.version) >= 6) {
      hooks = withoutOutcomeMessage(hooks).flatMap(in6);
      if (name === "status: unconscious while concentrating") hooks = withPrompt(hooks);
    }
    assert.deepEqual(comparable(await replay(name)), comparable({ ...recorded, hooks }));
  });
}
