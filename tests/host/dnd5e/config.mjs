/** `CONFIG.DND5E`, the statuses and the settings. */
import { staticID } from "./utils.mjs";
import { version } from "./version.mjs";

const table = (keys, entry) => Object.fromEntries(keys.split(" ").map(key => [key, entry(key)]));
const labelled = keys => table(keys, key => ({ label: key.capitalize() }));

/** Only some statuses have an icon of their own. */
const status = id => ({
  name: id.capitalize(),
  img: `icons/svg/${{ dead: "skull", unconscious: "unconscious" }[id] ?? "aura"}.svg`
});

const ability = (label, type) => ({
  label,
  abbreviation: label.slice(0, 3).toLowerCase(),
  fullKey: label.toLowerCase(),
  type
});

export const DND5E = {
  abilities: {
    str: ability("Strength", "physical"),
    dex: ability("Dexterity", "physical"),
    con: ability("Constitution", "physical"),
    int: ability("Intelligence", "mental"),
    wis: ability("Wisdom", "mental"),
    cha: ability("Charisma", "mental")
  },
  skills: {
    acr: { label: "Acrobatics", ability: "dex" },
    ath: { label: "Athletics", ability: "str" }
  },
  actorSizes: {
    tiny: { label: "Tiny", token: 0.5, numerical: 0 },
    sm: { label: "Small", numerical: 1 },
    med: { label: "Medium", numerical: 2 },
    lg: { label: "Large", token: 2, numerical: 3 },
    huge: { label: "Huge", token: 3, numerical: 4 },
    grg: { label: "Gargantuan", token: 4, numerical: 5 }
  },
  characterFlags: table("diamondSoul halflingLucky", name => ({
    name,
    section: "Feats",
    type: Boolean
  })),
  creatureTypes: labelled(
    "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead"
  ),
  damageTypes: labelled(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder"
  ),
  healingTypes: labelled("healing temphp maximum"),
  movementTypes: labelled("walk burrow climb fly swim"),
  movementUnits: {
    ft: { label: "Feet", abbreviation: "ft", conversion: 1, type: "imperial" },
    mi: { label: "Miles", abbreviation: "mi", conversion: 5280, type: "imperial" },
    m: { label: "Meters", abbreviation: "m", conversion: 10 / 3, type: "metric" },
    km: { label: "Kilometers", abbreviation: "km", conversion: 10000 / 3, type: "metric" }
  },
  conditionTypes: table(
    "blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned prone " +
      "restrained stunned unconscious burning falling silenced suffocation surprised",
    status
  ),
  statusEffects: table("concentrating dead dodging flying hiding hovering sleeping stable", status),
  transformation: {
    presets: {
      polymorph: {
        settings: {
          effects: new Set(["origin"]),
          keep: new Set(["hp", "type"]),
          tempFormula: "@source.attributes.hp.max"
        }
      },
      wildshape: {
        settings: {
          effects: new Set(["origin"]),
          keep: new Set(["class", "feats", "hp", "mental", "tempHP", "type"]),
          merge: new Set(["saves"]),
          tempFormula: "@classes.druid.levels"
        }
      }
    }
  }
};

for (const id of ["paralyzed", "petrified", "stunned", "unconscious"])
  DND5E.conditionTypes[id].statuses = ["incapacitated"];
DND5E.conditionTypes.unconscious.riders = ["prone"];
DND5E.statusEffects.sleeping.statuses = ["incapacitated", "unconscious"];

/** Replaces the list, so a status that a module pushed onto it at `init` is lost. */
export function configureStatuses() {
  CONFIG.statusEffects = Object.entries({ ...DND5E.conditionTypes, ...DND5E.statusEffects }).map(([id, data]) => ({
    id,
    _id: staticID(`dnd5e${id}`),
    ...data
  }));
  CONFIG.specialStatusEffects.CONCENTRATING = "concentrating";
}

const SETTINGS = {
  bloodied: "player",
  disableConcentration: false,
  rulesVersion: "modern",
  ...(version.hasAutoDowned && { autoApplyDowned: "none" }),
  ...(version.hasFalling && { disableFalling: false })
};

export const settings = {};

export function registerSettings() {
  for (const [key, initial] of Object.entries(SETTINGS)) {
    game.settings.register("dnd5e", key, { scope: "world", type: initial.constructor, default: initial });
    Object.defineProperty(settings, key, { get: () => game.settings.get("dnd5e", key), enumerable: true });
  }
}
