/** Everything that differs between dnd5e 5.3 and 6.0. The rest of the double asks `version`. */
const { getProperty, setProperty } = foundry.utils;

const five = {
  /** Where a 5.3 path under an actor's `system` is kept. */
  path: path => path,
  sharedModels: () => ({}),
  hasFalling: false,
  hasAutoDowned: false,
  promptsToEndConcentration: false,
  bloodiesVehicles: true,
  rerollsBeforePicking: false,
  resistible: ["save"],
  statusData: () => ({}),
  proficiencyData: (ability, kind, prof) => (ability[`${kind}Prof`] = prof),
  exhaustionMethod: "addRollExhaustion",
  applyMode: (data, mode) => ChatMessage.applyRollMode(data, mode),
  modeKey: "rollMode",

  /** What marks a message as a roll of this kind: ability, skill, save, concentration, death, attack, damage or healing. */
  rollMessage(kind, details, source = {}) {
    const roll = { ...details, type: kind === "concentration" ? "save" : kind };
    return { flags: { dnd5e: { ...source, messageType: "roll", roll } } };
  },
  rollKind: message => message.flags?.dnd5e?.roll?.type,
  rollDetails: "flags.dnd5e.roll",
  usageMessage: source => ({ flags: { dnd5e: source }, system: {} }),
  sourceOf: message => message.flags.dnd5e ?? {},
  originPath: "flags.dnd5e.originatingMessage",
  resistedPath: "flags.dnd5e.roll.forceSuccess",
  concentrationPrompt: () => ({}),

  checkDetails: (ability, skill) => ({ skillId: skill }),
  saveConfig: () => ({}),

  deathDetails: outcome => (outcome ? { chatString: DEATH_STRINGS[outcome] } : {}),

  /** An outcome gets a message of its own. */
  async reportDeathSave(roll, { chatString, subject: actor }, deltas, rollMode) {
    if (!chatString) return;
    const data = {
      content: game.i18n.format(chatString, { name: actor.name }),
      speaker: ChatMessage.getSpeaker({ actor })
    };
    return ChatMessage.create(ChatMessage.applyRollMode(data, rollMode));
  }
};

const DEATH_STRINGS = {
  death: "DND5E.DeathSaveFailure",
  revive: "DND5E.DeathSaveCriticalSuccess",
  stable: "DND5E.DeathSaveSuccess"
};

const MOVED_IN_6 = [
  [/^attributes\.movement\.(walk|burrow|climb|fly|swim)$/, "attributes.movement.speeds.$1"],
  [/^abilities\.(\w+)\.bonuses\.(check|save)$/, "abilities.$1.$2.roll.bonus"],
  [/^skills\.(\w+)\.bonuses\.check$/, "skills.$1.roll.bonus"],
  [/^attributes\.(concentration|death)\.bonuses\.save$/, "attributes.$1.roll.bonus"],
  [/^bonuses\.abilities\.(check|save|skill)$/, "rolls.ability.$1.bonus"]
];

const SAVE_TYPES = { save: "ability", concentration: "concentration", death: "death" };

const six = {
  path: path => MOVED_IN_6.reduce((moved, [from, to]) => moved.replace(from, to), path),
  actorShape: d20 => ({ rolls: { ability: { check: d20(), save: d20(), skill: d20() } } }),
  sharedModels: D20RollModificationField => ({ D20RollModificationField }),
  hasFalling: true,
  hasAutoDowned: true,
  promptsToEndConcentration: true,
  bloodiesVehicles: false,
  rerollsBeforePicking: true,
  resistible: ["save", "death"],
  statusData: id => ({ type: "condition", system: { type: id } }),
  proficiencyData: (ability, kind, prof) => (ability[kind].prof = prof),
  exhaustionMethod: "addConditionRollReduction",
  applyMode: (data, mode) => ChatMessage.applyMode(data, mode),
  modeKey: "messageMode",

  rollMessage(kind, details, source = {}) {
    if (kind in SAVE_TYPES) return { type: "save", system: { ...details, resisted: false, type: SAVE_TYPES[kind] } };
    return { type: ["ability", "skill"].includes(kind) ? "check" : kind, system: { ...source, ...details } };
  },
  rollKind: ({ type, system }) => (system?.type === "death" ? "death" : type),
  rollDetails: "system",
  usageShape: { activity: {}, item: {}, targets: [{}] },
  usageMessage: source => ({ system: source }),
  sourceOf: message => message.system,
  originPath: "system.origin",
  resistedPath: "system.resisted",
  concentrationPrompt: dc => ({
    type: "prompt",
    system: { broadcast: false, buttons: [{ type: "concentration", dc }] }
  }),

  checkDetails: (ability, skill) => ({ ability, skill }),
  saveConfig: saveType => ({ saveType }),

  deathDetails: outcome => ({ outcome: outcome || null }),

  /** The save's own card records what it did. */
  async reportDeathSave({ parent: card }, { outcome = null }, deltas) {
    await card?.update({ "system.deltas": { actor: deltas }, "system.outcome": outcome });
    return card;
  }
};

export const version = parseInt(game.system.version) < 6 ? five : six;

/** Read and write an actor's `system` by 5.3's paths. */
export const read = (system, path) => getProperty(system, version.path(path));
export const write = (system, path, value) => setProperty(system, version.path(path), value);
