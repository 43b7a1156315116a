/**
 * A creature's Constitution save, put together as dnd5e does when it rolls one.
 * @param {any} actor
 * @returns {import("../../pkg/bated_breath.js").Save}
 */
export function saveOf(actor) {
  const { parts, data, advantage, disadvantage, minimum, maximum, luck } =
    parseInt(game.system.version) < 6 ? saveIn5(actor) : saveIn6(actor);
  return {
    bonus: dnd5e.dice.BasicRoll.replaceFormulaData(parts.join(" + "), data, { missing: "0" }),
    advantage,
    disadvantage,
    minimum: Number.isFinite(minimum) && minimum > 0 ? minimum : null,
    maximum: Number.isFinite(maximum) && maximum > 0 ? maximum : null,
    luck: actor.getFlag("dnd5e", "halflingLucky") ? luck : "none"
  };
}

/** @param {any} actor */
function saveIn5(actor) {
  const { mod, saveProf, bonuses, save } = actor.system.abilities.con;
  const { parts, data } = dnd5e.dice.BasicRoll.constructParts(
    { mod, prof: termOf(saveProf), conSaveBonus: bonuses.save, saveBonus: actor.system.bonuses.abilities.save },
    actor.getRollData()
  );
  actor.addRollExhaustion(parts, data);
  const { mode, min: minimum, max: maximum } = save.roll;
  return { parts, data, advantage: mode > 0, disadvantage: mode < 0, minimum, maximum, luck: "afterPicking" };
}

/** @param {any} actor */
function saveIn6(actor) {
  const { mod, save } = actor.system.abilities.con;
  const rollData = actor.getRollData({ roll: true });
  Object.assign(rollData.roll, { ability: "con", proficient: save.prof.multiplier >= 1, type: "ability" });
  const { bonus, ...options } = dnd5e.dataModels.shared.D20RollModificationField.combineFields(
    actor.system,
    ["abilities.con.save.roll", "rolls.ability.save"],
    { rules: { category: "save", actor, rollData } }
  );
  const { parts, data } = dnd5e.dice.BasicRoll.constructParts({ mod, prof: termOf(save.prof), bonus }, rollData);
  actor.addConditionRollReduction(parts, data);
  return { parts, data, ...options, luck: "beforePicking" };
}

/** @param {{ hasProficiency: boolean, term: string }} proficiency */
const termOf = ({ hasProficiency, term }) => (hasProficiency ? term : null);
