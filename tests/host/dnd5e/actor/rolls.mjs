/** An actor's d20 tests. */
import { BasicRoll, D20Roll, withCallersRolls } from "../dice.mjs";
import { modeOf, modeSources } from "../fields.mjs";
import { deltasOf } from "../item/consumption.mjs";
import { read, version } from "../version.mjs";

const { getProperty, mergeObject } = foundry.utils;

/** What the `roll` fields at these paths come to together. */
export function combineFields(system, paths) {
  const fields = paths.map(path => getProperty(system, path)).filter(Boolean);
  const mode = modeOf(paths.flatMap(path => modeSources(system, `${path}.mode`)));
  return {
    advantage: mode > 0,
    disadvantage: mode < 0,
    bonus: fields.map(field => field.bonus).filterJoin(" + "),
    minimum: Math.max(...fields.map(field => field.min ?? -Infinity)),
    maximum: Math.min(...fields.map(field => field.max ?? Infinity))
  };
}

const named = (config, name) => ({ ...config, hookNames: [...(config.hookNames ?? []), name] });

/** @param test  `values` are the parts of the formula, and `fields` the paths of the `roll` fields that apply. */
async function rollD20(actor, { hookNames, values, fields, data, title }, config, dialog, message) {
  const { bonus, ...options } = combineFields(actor.system, fields);
  const rolls = withCallersRolls({ ...BasicRoll.constructParts(values, actor.getRollData()), options }, config.rolls);
  for (const roll of rolls) actor[version.exhaustionMethod](roll.parts, roll.data);
  const process = { halflingLucky: actor.getFlag("dnd5e", "halflingLucky"), ...config, rolls, subject: actor };
  process.hookNames = [...(config.hookNames ?? []), ...hookNames, "d20Test"];
  const posting = mergeObject(
    { create: true, data: { ...data, flavor: title, speaker: ChatMessage.getSpeaker({ actor }) } },
    message
  );
  const result = await D20Roll.build(process, mergeObject({ options: { window: { title } } }, dialog), posting);
  return result.length ? result : null;
}

const termOf = prof => (prof?.hasProficiency ? prof.term : null);

function announce(hook, ...args) {
  for (const name of [hook, `${hook}V2`]) Hooks.callAll(`dnd5e.${name}`, ...args);
}

const DEATH = "system.attributes.death";

export function deathResult(roll, { success, failure }) {
  const cleared = { [`${DEATH}.success`]: 0, [`${DEATH}.failure`]: 0 };
  if (roll.isFailure) {
    const failures = Math.min(failure + (roll.isFumble ? 2 : 1), 3);
    return [{ [`${DEATH}.failure`]: failures }, failures === 3 && "death"];
  }
  if (roll.isCritical) return [{ ...cleared, "system.attributes.hp.value": 1 }, "revive"];
  return success === 2 ? [cleared, "stable"] : [{ [`${DEATH}.success`]: success + 1 }];
}

export const Rolls = Base =>
  class extends Base {
    [version.exhaustionMethod](parts, data) {
      const level = this.system.exhaustionUnder("modern");
      if (!level) return;
      parts.push("@exhaustion");
      data.exhaustion = -2 * level;
    }

    async rollSavingThrow(config = {}, dialog = {}, message = {}) {
      const { system } = this;
      const { ability: key } = config;
      const ability = system.abilities[key];
      const kind = config.isConcentration
        ? "concentration"
        : config.hookNames?.includes("deathSave")
          ? "death"
          : "save";
      const test = {
        hookNames: ["SavingThrow"],
        values: {
          mod: ability?.mod,
          prof: termOf(ability?.saveProf ?? ability?.save.prof),
          kindBonus: read(system, `attributes.${kind}.bonuses.save`),
          abilityBonus: read(system, `abilities.${key}.bonuses.save`),
          saveBonus: read(system, "bonuses.abilities.save")
        },
        fields: [`abilities.${key}.save.roll`, `attributes.${kind}.roll`, "rolls.ability.save"],
        data: version.rollMessage(kind, { ability: key }),
        title: `${CONFIG.DND5E.abilities[key]?.label ?? "Death"} Saving Throw`
      };
      const rolls = await rollD20(this, test, config, dialog, message);
      if (rolls) Hooks.callAll("dnd5e.rollSavingThrow", rolls, { ability: key, subject: this });
      return rolls;
    }

    async rollConcentration(config = {}, dialog = {}, message = {}) {
      const process = named(
        { ability: "con", isConcentration: true, ...version.saveConfig("concentration"), target: 10, ...config },
        "concentration"
      );
      const rolls = await this.rollSavingThrow(process, dialog, message);
      if (rolls) announce("rollConcentration", rolls, { subject: this });
      return rolls;
    }

    async rollDeathSave(config = {}, dialog = {}, message = {}) {
      const { hp, death } = this.system.attributes;
      if (hp.value > 0 || death.success >= 3 || death.failure >= 3) {
        ui.notifications.warn(`${this.name} has no death save to make.`);
        return null;
      }
      const rolls = await this.rollSavingThrow(
        named({ ...version.saveConfig("death"), target: 10, ...config }, "deathSave"),
        dialog,
        message
      );
      if (!rolls) return null;
      const [updates, outcome] = deathResult(rolls[0], death);
      const details = { subject: this, updates, ...version.deathDetails(outcome) };
      if (["", "V2"].some(suffix => Hooks.call(`dnd5e.rollDeathSave${suffix}`, rolls, details) === false)) return rolls;
      const deltas = deltasOf(this, details.updates);
      if (!foundry.utils.isEmpty(details.updates)) await this.update(details.updates);
      const result = await version.reportDeathSave(
        rolls[0],
        details,
        deltas,
        message.rollMode ?? BasicRoll.getMessageMode()
      );
      Hooks.callAll("dnd5e.postRollDeathSave", rolls, { message: result, subject: this });
      return rolls;
    }

    async rollSkill(config = {}, dialog = {}, message = {}) {
      const { system } = this;
      if (!system.skills) return null;
      const { skill: key } = config;
      const ability = config.ability ?? system.skills[key].ability;
      const test = {
        hookNames: ["skill", "abilityCheck"],
        values: {
          mod: system.abilities[ability].mod,
          prof: termOf(system.skills[key].prof),
          ownBonus: read(system, `skills.${key}.bonuses.check`),
          abilityBonus: read(system, `abilities.${ability}.bonuses.check`),
          skillBonus: read(system, "bonuses.abilities.skill"),
          checkBonus: read(system, "bonuses.abilities.check")
        },
        fields: [`abilities.${ability}.check.roll`, `skills.${key}.roll`, "rolls.ability.check", "rolls.ability.skill"],
        data: version.rollMessage("skill", version.checkDetails(ability, key)),
        title: `${CONFIG.DND5E.abilities[ability].label} (${CONFIG.DND5E.skills[key].label}) Check`
      };
      const rolls = await rollD20(this, test, { ...config, ability }, dialog, message);
      if (rolls) announce("rollSkill", rolls, { ability, skill: key, subject: this });
      return rolls;
    }
  };
