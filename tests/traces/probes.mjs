/** Each probe is sent as text to a client on the double and to one on real dnd5e, and must return the same from both. */

export const PROBES = {
  "saves with bonuses, modes, luck and exhaustion": async quiet => {
    const results = [];
    for (const changes of [
      { "system.bonuses.abilities.save": "+1d4", "system.abilities.con.bonuses.save": "@prof" },
      { "system.abilities.con.save.roll.mode": "1" },
      { "system.abilities.con.save.roll.mode": "-1", "flags.dnd5e.halflingLucky": "1" },
      { "system.abilities.con.save.roll.min": "10", "flags.dnd5e.diamondSoul": "true" },
      { "system.abilities.con.value": "4", "system.attributes.exhaustion": "2" }
    ]) {
      const actor = await rig.importActor("actors24/level-5/zanna");
      const effect = {
        name: "Probe",
        changes: Object.entries(changes).map(([key, value]) => ({ key, value, mode: 2 }))
      };
      await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
      if (changes["system.attributes.exhaustion"]) await actor.update({ "system.attributes.exhaustion": 2 });
      await rig.settle();
      for (const advantage of [false, true]) {
        rig.dice.seed(results.length * 1e8);
        const [roll] = await actor.rollSavingThrow({ ability: "con", target: 12, advantage }, quiet, {
          rollMode: "gmroll"
        });
        const { flags, flavor, rolls, whisper } = roll.parent;
        results.push([
          roll.formula,
          roll.total,
          roll.isSuccess,
          roll.d20.total,
          rolls[0].total,
          rolls[0].isFailure,
          flags,
          flavor,
          whisper.length
        ]);
      }
      results.push([actor.system.abilities.con.save.value, actor.system.attributes.hp.max, [...actor.statuses]]);
    }
    return results;
  },

  skills: async quiet => {
    const actor = await rig.importActor("heroes/randal-human-fighter");
    const results = [];
    for (const config of [{ skill: "acr" }, { skill: "ath", disadvantage: true }, { skill: "ath", ability: "con" }]) {
      rig.dice.seed(5e8);
      const [roll] = await actor.rollSkill(config, quiet);
      results.push([
        roll.formula,
        roll.total,
        roll.parent.flags,
        roll.parent.flavor,
        actor.system.skills[config.skill].total
      ]);
    }
    return results;
  },

  "Legendary Resistance": async quiet => {
    const actor = await rig.importActor("monsters/adult-red-dragon");
    const [roll] = await actor.rollSavingThrow({ ability: "con", target: 40 }, quiet);
    await actor.system.resistSave(roll.parent);
    return [roll.parent.flags, roll.parent.rolls[0].isSuccess, actor.system.resources.legres.value];
  },

  "damage options": async () => {
    const actor = await rig.importActor("monsters/water-elemental", {
      "system.traits.dv.value": ["cold"],
      "system.attributes.hp.dt": 6
    });
    const parts = ["acid", "cold", "fire", "poison", "healing"].map(type => ({ type, value: 7 }));
    const options = [
      {},
      { multiplier: 0.5 },
      { ignore: true },
      { only: "damage" },
      { ignore: { resistance: new Set(["acid"]) } },
      { downgrade: new Set(["poison"]) }
    ];
    const results = [
      ...options.map(option => actor.calculateDamage(parts, option)),
      actor.calculateDamage(parts.slice(0, 1))
    ];
    return results.map(damages => [damages.amount, ...damages]);
  },

  attacks: async quiet => {
    const actor = await rig.importActor("heroes/randal-human-fighter");
    const results = [];
    for (const [path, attackMode] of [
      ["items/dagger"],
      ["items/spear", "thrown"],
      ["items/longbow"],
      ["spells/fire-bolt"]
    ]) {
      const item = await rig.addItem(actor, path);
      rig.dice.seed(7e8);
      const [roll] = await item.system.activities.contents[0].rollAttack(
        { attackMode, ammunition: false, disadvantage: true },
        quiet
      );
      results.push([
        roll.d20.formula,
        roll.d20.total,
        roll.options.attackMode,
        roll.parent.flags.dnd5e.roll,
        roll.parent.flavor,
        item.system.quantity
      ]);
    }
    return results;
  },

  "usage cards and refunds": async quiet => {
    const actor = await rig.importActor("actors24/level-5/zanna");
    const results = [];
    for (const path of [
      "spells24/fire-bolt",
      "spells24/bless",
      "equipment24/potion-of-water-breathing",
      "equipment24/wand-of-magic-missiles"
    ]) {
      const item = await rig.addItem(actor, path);
      const activity = item.system.activities.contents[0];
      const { message } = await activity.use({ subsequentActions: false }, quiet);
      await rig.settle();
      const { deltas, scaling, spellLevel } = message.system;
      const state = () => [actor.system.spells.spell1.value, actor.items.get(item.id)?.system.uses.spent];
      results.push([
        path,
        deltas && [deltas.actor, Object.values(deltas.item), deltas.deleted?.length ?? 0],
        scaling,
        spellLevel ?? null,
        state()
      ]);
      if (deltas) await activity.refund(deltas);
      results.push(state());
    }
    return results;
  },

  "speeds under conditions": async () => {
    const results = [];
    for (const status of ["prone", "grappled", "stunned", "exhaustion", "sleeping", "dead", "stable"]) {
      const actor = await rig.importActor("monsters/merrow");
      await actor.toggleStatusEffect(status, { active: true });
      await rig.settle();
      const { movement, exhaustion } = actor.system.attributes;
      results.push([
        status,
        movement.walk,
        movement.swim,
        exhaustion,
        [...actor.statuses].sort(),
        actor.effects.map(({ id }) => id)
      ]);
    }
    return results;
  },

  "a long rest": async () => {
    const actor = await rig.importActor("actors24/level-5/zanna");
    await actor.update({
      system: {
        attributes: { hp: { value: 0, temp: 3 }, death: { failure: 1 }, exhaustion: 1 },
        spells: { spell1: { value: 0 } }
      }
    });
    await rig.settle();
    const hooks = [];
    const stop = rig.observeHooks(name => /Rest|restCompleted|(heal|damage)Actor/.test(name) && hooks.push(name));
    await actor.longRest({ dialog: false, chat: false });
    await rig.settle();
    stop();
    const { hp, death, exhaustion } = actor.system.attributes;
    return [hooks, hp.value, hp.temp, death.failure, exhaustion, actor.system.spells.spell1.value, [...actor.statuses]];
  },

  "transformation and reverting": async () => {
    const results = [];
    for (const path of ["actors24/level-5/zanna", "monsters/goblin"]) {
      const scene = await Scene.create({ name: path, active: true });
      await scene.view();
      const base = await rig.importActor(path, { "flags.world.mark": 1 });
      const first = await rig.placeToken(base, { x: 200, elevation: -10, flags: { world: { mark: 2 } } }, scene);
      const shark = await rig.importActor("monsters/giant-shark");
      const hooks = [];
      const stop = rig.observeHooks(
        name => /^dnd5e.(transform|revert)|^(create|delete)(Actor|Token)$|^updateToken/.test(name) && hooks.push(name)
      );
      const note = async () => {
        await rig.settle();
        const { id, actor, name, x, width, elevation, flags, actorId, actorLink } = scene.tokens.contents[0];
        const { abilities, attributes } = actor.system;
        const token = [
          id === first.id,
          actorId === base.id,
          actorLink,
          name,
          x,
          width,
          elevation,
          flags.world,
          Object.keys(flags.dnd5e ?? {}).sort()
        ];
        results.push([
          hooks.splice(0),
          token,
          actor.name,
          actor.type,
          actor.isPolymorphed,
          actor.flags.world,
          abilities.con.mod,
          attributes.hp.value,
          attributes.movement.swim,
          actor.system.details.type.value
        ]);
        return actor;
      };
      await first.actor.transformInto(shark, new dnd5e.dataModels.settings.TransformationSetting(), {
        renderSheet: false
      });
      await (await note()).revertOriginalForm({ renderSheet: false });
      await note();
      stop();
    }
    return results;
  },

  "Wild Shape and Polymorph": async () => {
    const results = [];
    for (const { settings } of ["wildshape", "polymorph"].map(key => CONFIG.DND5E.transformation.presets[key])) {
      const scene = await Scene.create({ name: "Glade", active: true });
      await scene.view();
      const token = await rig.placeToken(await rig.importActor("actors24/level-5/aoth"), {}, scene);
      await token.actor.toggleStatusEffect("poisoned");
      const note = async () => {
        await rig.settle();
        const { abilities, attributes, details } = token.actor.system;
        const { value, max, temp } = attributes.hp;
        results.push([
          value,
          max,
          temp,
          abilities.con.mod,
          abilities.wis.save.value,
          details.type.value,
          [...token.actor.statuses]
        ]);
      };
      await token.actor.transformInto(
        await rig.importActor("actors24/giant-shark"),
        new dnd5e.dataModels.settings.TransformationSetting(settings)
      );
      await note();
      await token.actor.update({ "system.attributes.hp.value": 30 });
      await token.actor.revertOriginalForm();
      await note();
    }
    return results;
  },

  "a roll whose message is kept back": async quiet => {
    const { actor } = await rig.placeToken(await rig.importActor("monsters/goblin"));
    const count = game.messages.size;
    let seen;
    Hooks.once(
      "dnd5e.postD20TestRollConfiguration",
      (rolls, config, dialog, message) => void (seen = { config, message })
    );
    const [roll] = await actor.rollSavingThrow({ ability: "con", target: 12, mark: 1 }, quiet, { create: false });
    const { type, flags, flavor, rolls, speaker, whisper } = seen.message.data;
    return [
      seen.config.mark,
      type,
      flags,
      flavor,
      rolls.length,
      speaker.alias,
      whisper,
      !roll.parent,
      game.messages.size - count
    ];
  },

  "blank actors": async () => {
    const results = [];
    for (const type of ["character", "npc", "vehicle", "group"]) {
      const { system, prototypeToken } = await Actor.create({ name: type, type });
      const { value, max, temp } = system.attributes?.hp ?? {};
      results.push([
        type,
        !!system.isCreature,
        value,
        max,
        temp,
        system.abilities?.con.mod,
        system.traits?.size,
        system.details?.type?.value,
        prototypeToken.actorLink
      ]);
    }
    return results;
  }
};

/** What the module reads of a compendium entry. */
export async function entryFacts(path) {
  const entry = await rig.srd(path);
  if (entry instanceof Actor) {
    const { name, system, prototypeToken } = new Actor.implementation(entry.toObject());
    const { abilities, attributes, traits, details, skills, spells } = system;
    return {
      name,
      abilities: Object.values(abilities).map(({ value, proficient }) => `${value} ${proficient}`),
      numbers: [
        attributes.hp.value,
        attributes.hp.max,
        attributes.prof,
        attributes.ac.value,
        skills.ath.value,
        skills.acr.value,
        spells.spell1.value,
        spells.spell3.max
      ],
      speeds: [attributes.movement.walk, attributes.movement.swim],
      traits: [traits.size, details.type.value, ...["dr", "di", "ci"].map(key => [...traits[key].value].sort().join())],
      token: [prototypeToken.name, prototypeToken.width, prototypeToken.actorLink, prototypeToken.disposition]
    };
  }
  const { name, identifier, system } = entry;
  const { level, type, duration, range, attunement } = system;
  return {
    names: [name, identifier, entry.type, system.source.rules, type?.value, type?.baseItem || ""],
    numbers: [level, duration?.value, duration?.units, range?.value || 0, range?.long || 0, attunement],
    properties: [...system.properties].filter(key => !["mgc", "foc"].includes(key)).sort(),
    activities: system.activities.map(activity => [
      activity.type,
      activity._source.name || "",
      activity.consumption.spellSlot,
      activity.activation.override,
      activity.getActionType?.().match(/^[mr][sw]ak$/)?.[0],
      (activity.damage?.parts ?? []).flatMap(({ types }) => [...types]).join()
    ])
  };
}
