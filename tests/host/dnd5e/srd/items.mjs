/** Spells, gear and features, for the 2014 and the 2024 rules. */
import { activity, cast, item, part, spell, spendsUse, weapon } from "./builders.mjs";
import { slug } from "./ids.mjs";

const utility = more => activity("utility", null, more);
const named = (...names) => names.map(name => utility({ name }));
const ray = (damage, more) => activity("attack", damage, { attack: { type: { value: "ranged" } }, ...more });
const dc = (ability, damage) => activity("save", damage, { save: { ability: [ability] } });
const followUp = (name, type, spellSlot) => ({
  name,
  activation: { type, override: true },
  duration: { override: true },
  consumption: { spellSlot }
});

const alterations = () => [
  ...named("Aquatic Adaptation", "Change Appearance", "Natural Weapons"),
  ...Object.entries({ Claws: "slashing", "Fangs/Horns": "piercing", Hooves: "bludgeoning" }).map(([limb, type]) =>
    activity("attack", `1d6+@mod ${type}`, {
      name: `Attack: ${limb}`,
      attack: { type: { classification: "unarmed" } },
      consumption: { spellSlot: false }
    })
  )
];

function spells(rules) {
  const isNew = rules === "2024";
  const main = isNew ? {} : { name: "Cast" };
  const heal = faces => ({ type: "heal", healing: part(`${isNew ? 2 : 1}d${faces}+@mod healing^`), ...main });
  const mark = isNew
    ? [
        utility({ name: "Mark Creature" }),
        activity("damage", "1d6 force", followUp("Bonus Mark Damage", "", false)),
        utility(followUp("Move Mark", "bonus", false))
      ]
    : [utility(main), activity("damage", "1d6", { ...followUp("Bonus Mark Damage", "special", true), duration: {} })];
  const blade = isNew ? activity("summon") : activity("attack", "1d8+@mod force^");
  const aquatic = { name: "Aquatic Adaptation", duration: { seconds: 3600 } };
  const gills = {
    text: "Ten willing creatures at most can breathe underwater while it lasts.",
    effects: isNew ? [{ name: "Water Breathing", duration: { seconds: 86400 } }] : []
  };
  return [
    [
      "Alarm",
      1,
      "VSMR",
      {
        time: "minute",
        lasts: "8 hour",
        feet: 30,
        activities: isNew ? named("Cast over Area", "Cast on Window or Door") : [utility(main)]
      }
    ],
    [
      "Alter Self",
      2,
      "VSC",
      { lasts: "1 hour", activities: isNew ? alterations() : [utility()], effects: isNew ? [aquatic] : [] }
    ],
    ["Bless", 1, "VSMC", { lasts: "1 minute", feet: 30, activities: [utility(main)] }],
    ["Counterspell", 3, "S", { time: "reaction", feet: 60, activities: [isNew ? dc("con") : utility()] }],
    ["Cure Wounds", 1, "VS", { activities: [heal(8)] }],
    ["Eldritch Blast", 0, "VS", { feet: 120, activities: [ray("1d10 force", main)] }],
    ["Fire Bolt", 0, "VS", { feet: 120, activities: [ray("1d10 fire^", main)] }],
    ["Fireball", 3, "VSM", { feet: 150, activities: [dc("dex", "8d6 fire^")] }],
    ["Fog Cloud", 1, "VSC", { lasts: "1 hour", feet: 120, activities: [utility()] }],
    ["Healing Word", 1, "V", { time: "bonus", feet: 60, activities: [heal(4)] }],
    ["Hunter's Mark", 1, "VC", { time: "bonus", lasts: "1 hour", feet: 90, activities: mark }],
    ["Magic Missile", 1, "VS", { feet: 120, activities: [activity("damage", "1d4+1 force", main)] }],
    ["Misty Step", 2, "V", { time: "bonus", activities: [utility()] }],
    ["Moonbeam", 2, "VSMC", { lasts: "1 minute", feet: 120, activities: [dc("con", "2d10 radiant^")] }],
    ["Scorching Ray", 2, "VS", { feet: 120, activities: [ray("2d6 fire")] }],
    ["Shield", 1, "VS", { time: "reaction", lasts: "1 round", activities: [utility(main)] }],
    ["Spiritual Weapon", 2, isNew ? "VSC" : "VS", { time: "bonus", lasts: "1 minute", feet: 60, activities: [blade] }],
    ["Water Breathing", 3, "VSMR", { lasts: "24 hour", feet: 30, activities: [utility()], ...gills }]
  ].map(([name, ...rest]) => spell(name, rules, ...rest));
}

function gear(rules) {
  const isNew = rules === "2024";
  const weapons = [
    ["Club", "simpleM", "1d4 bludgeoning", "lgt"],
    ["Dagger", "simpleM", "1d4 piercing", "fin lgt thr", "20/60"],
    ["Greatclub", "simpleM", "1d8 bludgeoning", "two"],
    ["Greatsword", "martialM", "2d6 slashing", "hvy two"],
    ["Handaxe", "simpleM", "1d6 slashing", "lgt thr", "20/60"],
    ["Javelin", "simpleM", "1d6 piercing", "thr", "30/120"],
    ["Light Crossbow", "simpleR", "1d8 piercing", "amm lod two", "80/320"],
    ["Longbow", "martialR", "1d8 piercing", "amm hvy two", "150/600"],
    ["Longsword", "martialM", "1d8 slashing", "ver"],
    ["Mace", "simpleM", "1d6 bludgeoning"],
    ["Quarterstaff", "simpleM", "1d6 bludgeoning", "ver"],
    ["Rapier", "martialM", "1d8 piercing", "fin"],
    ["Scimitar", "martialM", "1d6 slashing", "fin lgt"],
    ["Shortbow", "simpleR", "1d6 piercing", "amm two", "80/320"],
    ["Shortsword", "martialM", "1d6 piercing", "fin lgt"],
    ["Spear", "simpleM", "1d6 piercing", "thr ver", "20/60"],
    ["Trident", "martialM", `1d${isNew ? 8 : 6} piercing`, "thr ver", "20/60"]
  ];
  const hours = isNew ? 24 : 1;
  const charges = { consumption: { ...spendsUse().consumption, scaling: { allowed: true } } };
  return [
    ...weapons.map(([name, ...rest]) => weapon(name, rules, ...rest)),
    item("consumable", "Potion of Water Breathing", rules, {
      type: { value: "potion" },
      text: `Once you drink it, you can breathe underwater for ${isNew ? "24 hours" : "1 hour"}.`,
      uses: { max: "1", autoDestroy: true },
      activities: [utility({ name: isNew ? "Drink" : "", duration: { value: hours, units: "hour" }, ...spendsUse() })],
      effects: isNew ? [{ name: "Water Breather", duration: { seconds: hours * 3600 } }] : []
    }),
    item("equipment", "Wand of Magic Missiles", rules, {
      type: { value: "wand" },
      uses: { max: "7" },
      activities: [cast(`${PACKS[rules].spells}/magic-missile`, { level: 1 }, charges)]
    })
  ];
}

const features = rules => [
  item("feat", "Font of Magic", rules, {
    type: { value: "class" },
    uses: { max: "5" },
    activities: named("Regain Spell Slot", "Regain Sorcery Points")
  }),
  item("feat", "Subtle Spell", rules, {
    type: { value: "class" },
    text: "For 1 sorcery point, a spell needs no words or gestures.",
    activities: [utility({ name: rules === "2024" ? "Subtle Spell" : "", ...spendsUse("itemUses", "font-of-magic") })]
  })
];

export const PACKS = {
  2014: { spells: "spells", gear: "items", features: "classfeatures" },
  2024: { spells: "spells24", gear: "equipment24", features: "classes24" }
};

/** Each path gives a function that makes a fresh copy. */
export const ITEMS = {};

for (const [rules, packs] of Object.entries(PACKS)) {
  for (const [kind, build] of Object.entries({ spells, gear, features })) {
    for (const data of build(rules)) ITEMS[`${packs[kind]}/${slug(data.name)}`] = () => structuredClone(data);
  }
}
