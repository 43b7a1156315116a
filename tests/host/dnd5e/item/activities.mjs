/** The types of activity, and the field that holds an item's. */
import { BasicRoll, D20Roll, withCallersRolls } from "../dice.mjs";
import { getTargetDescriptors, staticID } from "../utils.mjs";
import { version } from "../version.mjs";
import { Activity, damagePart } from "./activity.mjs";

class AttackActivity extends Activity {
  static shape = () => ({
    attack: { bonus: "", type: { value: "", classification: "" } },
    damage: { includeBase: true, parts: [damagePart()] }
  });

  prepareData() {
    super.prepareData();
    const { attackType, damage, range } = this.item.system;
    this.attack.type.value ||= attackType ?? "melee";
    this.attack.type.classification ||= this.isSpell ? "spell" : "weapon";
    if (this.item.type !== "weapon") return;
    if (this.damage.includeBase)
      this.damage.parts = [{ ...damage.base, base: true }, ...this.damage.parts.filter(part => !part.base)];
    if (!this.range.override) this.range.value = range.long ?? range.value;
  }

  get ability() {
    if (this.attack.type.classification === "spell") return super.ability;
    const { str, dex } = this.actor.system.abilities;
    return this.attack.type.value === "ranged" || (this.item.system.properties.has("fin") && dex.mod > str.mod)
      ? "dex"
      : "str";
  }

  getActionType(attackMode = "") {
    const { value, classification } = this.attack.type;
    const isSpell = classification === "spell";
    const isRanged = value === "ranged" || (!isSpell && /^(thrown|ranged)/.test(attackMode));
    return `${isRanged ? "r" : "m"}${isSpell ? "s" : "w"}ak`;
  }

  _followOn(message) {
    this.rollAttack({}, {}, message);
  }

  async rollAttack(config = {}, dialog = {}, message = {}) {
    const { actor, item } = this;
    const targets = getTargetDescriptors();
    const modes = item.system.attackModes ?? [];
    const wanted = config.attackMode ?? item.getFlag("dnd5e", `last.${this.id}.attackMode`);
    const attackMode = (modes.find(mode => mode.value === wanted) ?? modes[0])?.value;
    const data = this.getRollData();
    const roll = BasicRoll.constructParts({ mod: data.mod, prof: data.prof, bonus: this.attack.bonus }, data);
    actor[version.exhaustionMethod](roll.parts, roll.data);
    const process = {
      halflingLucky: actor.getFlag("dnd5e", "halflingLucky"),
      target: targets.length === 1 ? targets[0].ac : undefined,
      ...config,
      attackMode,
      hookNames: [...(config.hookNames ?? []), "attack", "d20Test"],
      rolls: withCallersRolls({ ...roll, options: { attackMode } }, config.rolls),
      subject: this
    };
    const asking = foundry.utils.mergeObject(
      { options: { attackModeOptions: modes, window: { title: "Attack Roll" } } },
      dialog
    );
    const rolls = await D20Roll.build(process, asking, this._rollMessage("attack", "Attack Roll", message));
    if (!rolls.length) return null;

    const used = rolls[0].options.attackMode;
    if (used) await this._remember({ attackMode: used });
    const ammoUpdate = used?.startsWith("thrown")
      ? { id: item.id, quantity: Math.max(item.system.quantity - 1, 0) }
      : null;
    for (const hook of ["dnd5e.rollAttack", "dnd5e.rollAttackV2"])
      Hooks.callAll(hook, rolls, { subject: this, ammoUpdate });
    if (ammoUpdate) await item.update({ "system.quantity": ammoUpdate.quantity });
    Hooks.callAll("dnd5e.postRollAttack", rolls, { subject: this });
    return rolls;
  }
}

/** Lends a spell: a copy is kept on the actor, with an enchantment that takes away the components it ignores. */
class CastActivity extends Activity {
  static shape = () => ({ spell: { uuid: "", level: null, properties: new Set(["vocal", "somatic", "material"]) } });

  static ENCHANTMENT_ID = staticID("dnd5espellchanges");

  get cachedSpell() {
    return this.actor?.items.find(item => item.flags.dnd5e?.cachedFor === this.relativeUUID);
  }

  getSpellChanges() {
    const ignored = [...this.spell.properties].map(key => ({ key: "system.properties", mode: 2, value: `-${key}` }));
    return [{ key: "system.method", mode: 5, value: "spell" }, ...ignored];
  }

  async getCachedSpellData() {
    const original = await fromUuid(this.spell.uuid);
    if (!original) return;
    const data = game.items.fromCompendium(original);
    data.effects.push({
      _id: CastActivity.ENCHANTMENT_ID,
      type: "enchantment",
      name: "Spell Changes",
      origin: this.uuid,
      transfer: false,
      changes: this.getSpellChanges()
    });
    return foundry.utils.mergeObject(data, {
      "flags.dnd5e.cachedFor": this.relativeUUID,
      "system.sourceItem": `${this.item.type}:${this.item.identifier}`
    });
  }

  async use(usage = {}, dialog = {}, message = {}) {
    if (!this._mayUse() || Hooks.call("dnd5e.preUseLinkedSpell", this, usage, dialog, message) === false) return;
    const spell =
      this.cachedSpell ?? (await this.actor.createEmbeddedDocuments("Item", [await this.getCachedSpellData()]))[0];
    const results = await spell.use(usage, dialog, message);
    if (results) Hooks.callAll("dnd5e.postUseLinkedSpell", this, usage, results);
    return results;
  }
}

class DamageActivity extends Activity {
  static shape = () => ({ damage: { parts: [damagePart()] } });

  _followOn(message) {
    this.rollDamage({}, {}, message);
  }
}

class HealActivity extends DamageActivity {
  static shape = () => ({ healing: damagePart() });
}

class SaveActivity extends Activity {
  static shape = () => ({ damage: { parts: [damagePart()] }, save: { ability: new Set() } });
}

const TYPES = {
  attack: AttackActivity,
  cast: CastActivity,
  damage: DamageActivity,
  heal: HealActivity,
  save: SaveActivity
};

const classFor = ({ type }) => TYPES[type] ?? Activity;

class ActivityCollection extends foundry.utils.Collection {
  getByType(type) {
    return this.filter(activity => activity.type === type);
  }
}

export class ActivitiesField extends foundry.data.fields.ObjectField {
  _cleanType(sources) {
    for (const [_id, source] of Object.entries(sources)) classFor(source).cleanData(Object.assign(source, { _id }));
    return sources;
  }

  initialize(sources, parent) {
    return new ActivityCollection(
      Object.entries(sources).map(([id, source]) => [id, new (classFor(source))(source, { parent })])
    );
  }

  toObject(activities) {
    return Object.fromEntries(activities.map(activity => [activity.id, activity.toObject(false)]));
  }
}
