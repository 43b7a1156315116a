/** Heroes and monsters, with the statistics that matter underwater and a few of their items. */
import { cast, item, spendsUse, weapon, words } from "./builders.mjs";
import { slug } from "./ids.mjs";
import { ITEMS, PACKS } from "./items.mjs";

const ABILITIES = words("str dex con int wis cha");

function actor(
  type,
  name,
  rules,
  size,
  scores,
  { ac, saves, skills, dr, di, ci, gear, spells, disposition = type === "character" ? 1 : -1 },
  system,
  items
) {
  const abilities = ABILITIES.map((key, index) => [
    key,
    { value: words(scores)[index], proficient: Number(words(saves).includes(key)) }
  ]);
  const owned = Object.entries({ gear, spells }).flatMap(([kind, names]) =>
    words(names).map(file => ITEMS[`${PACKS[rules][kind]}/${file}`]())
  );
  const spaces = { lg: 2, huge: 3 }[size] ?? 1;
  const common = {
    abilities: Object.fromEntries(abilities),
    attributes: { ac: { flat: ac } },
    skills: Object.fromEntries(words(skills).map(key => [key, { value: 1 }])),
    traits: { size, dr: { value: words(dr) }, di: { value: words(di) }, ci: { value: words(ci) } }
  };
  return {
    type,
    name,
    prototypeToken: {
      name: name.split(" (")[0],
      width: spaces,
      height: spaces,
      actorLink: type === "character",
      disposition
    },
    system: foundry.utils.mergeObject(common, system),
    items: [...items, ...owned]
  };
}

const CLASSES = {
  Cleric: ["d8", "wis cha", "wis"],
  Druid: ["d8", "int wis", "wis"],
  Fighter: ["d10", "str con"],
  Wizard: ["d6", "int wis", "int"]
};

function hero(rules, name, species, className, size, scores, hp, { walk = 30, ...more }) {
  const [denomination, saves, spellcasting] = CLASSES[className];
  const [levels, slots] = rules === "2024" ? [5, [4, 3, 2]] : [1, [2]];
  const spells = spellcasting ? Object.fromEntries(slots.map((value, index) => [`spell${index + 1}`, { value }])) : {};
  return actor(
    "character",
    name,
    rules,
    size,
    scores,
    { saves, ...more },
    { attributes: { hp: { value: hp, temp: null }, spellcasting }, spells },
    [
      item("race", species, rules, { movement: { walk } }),
      item("class", className, rules, {
        levels,
        hd: { denomination },
        spellcasting: { progression: spellcasting ? "full" : "none" }
      })
    ]
  );
}

const TRAITS = {
  Amphibious: () => "It can breathe air and water.",
  "Water Breathing": () => "It can breathe only underwater.",
  "Hold Breath": time => `It can hold its breath for ${time}.`
};

/** @param speeds  Walk, swim and fly. */
function monster(
  rules,
  name,
  kind,
  cr,
  scores,
  hp,
  ac,
  speeds,
  { traits = {}, attacks = {}, legres = 0, items = [], temp = 0, ...more } = {}
) {
  const [size, type] = words(kind);
  const [walk, swim, fly] = words(speeds);
  const system = {
    attributes: { hp: { value: hp, max: hp, temp }, movement: { walk, swim, fly } },
    details: { cr, type: { value: type } },
    resources: { legres: { max: legres } }
  };
  return actor("npc", name, rules, size, scores, { ac, ...more }, system, [
    ...Object.entries(traits).map(([trait, detail]) =>
      item("feat", trait, rules, { type: { value: "monster" }, text: TRAITS[trait](detail) })
    ),
    ...Object.entries(attacks).map(([attack, damage]) => weapon(attack, rules, "natural", damage)),
    ...items
  ]);
}

const bite = damage => ({ attacks: { Bite: `${damage} piercing` } });
const amphibious = { traits: { Amphibious: true } };
const gilled = { traits: { "Water Breathing": true } };
const holds = time => ({ traits: { "Hold Breath": time } });
const slam = damage => ({ attacks: { Slam: `${damage} bludgeoning` } });
const elemental = {
  temp: null,
  dr: "acid bludgeoning piercing slashing",
  di: "poison",
  ci: "exhaustion grappled paralyzed petrified poisoned prone restrained unconscious"
};

/** A 2024 monster's Spellcasting, and the copy of the spell that it lends. */
function innate(path, level, max) {
  const activities = [cast(path, { level, properties: [] }, { uses: { max }, ...spendsUse("activityUses") })];
  const feat = item("feat", "Spellcasting", "2024", { activities });
  const cachedFor = `.Item.${feat._id}.Activity.${Object.keys(feat.system.activities)}`;
  const effects = [{ _id: "dnd5espellchange", type: "enchantment", name: "Spell Changes", transfer: false }];
  return [feat, { ...ITEMS[path](), effects, flags: { dnd5e: { cachedFor } } }];
}

const MONSTERS = {
  2014: [
    [
      "Adult Red Dragon",
      "huge dragon",
      17,
      "27 10 25 16 13 21",
      256,
      19,
      "40 0 80",
      { di: "fire", legres: 3, saves: "dex con wis cha", ...bite("2d10") }
    ],
    ["Commoner", "med humanoid", 0, "10 10 10 10 10 10", 4, 10, "30", { gear: "club", disposition: 0 }],
    ["Giant Shark", "huge beast", 5, "23 11 21 1 10 5", 126, 13, "0 50", { ...gilled, ...bite("3d10") }],
    ["Goblin", "sm humanoid", 0.25, "8 14 10 10 8 8", 7, 15, "30", { gear: "scimitar shortbow" }],
    ["Hill Giant", "huge giant", 5, "21 8 19 5 9 6", 105, 13, "40", { gear: "greatclub" }],
    ["Killer Whale", "huge beast", 3, "19 10 13 3 12 7", 90, 12, "0 60", { ...holds("30 minutes"), ...bite("5d6") }],
    ["Merrow", "lg monstrosity", 2, "18 10 15 8 10 9", 45, 13, "10 40", { ...amphibious, ...bite("1d8") }],
    ["Ogre", "lg giant", 2, "19 8 16 5 7 7", 59, 11, "40", { gear: "greatclub javelin" }],
    ["Reef Shark", "med beast", 0.5, "14 13 13 1 10 4", 22, 12, "0 40", { ...gilled, ...bite("1d8") }],
    ["Water Elemental", "lg elemental", 5, "18 14 18 5 10 8", 114, 14, "30 90", { ...elemental, ...slam("2d8") }],
    ["Wolf", "med beast", 0.25, "12 15 12 3 12 6", 11, 13, "40", bite("2d4")],
    [
      "Zombie",
      "med undead",
      0.25,
      "13 6 16 3 6 5",
      22,
      8,
      "20",
      { saves: "wis", di: "poison", ci: "poisoned", ...slam("1d6") }
    ],
    ["Guard", "med humanoid", 0.125, "13 12 12 10 11 10", 11, 16, "30", { gear: "spear" }]
  ],
  2024: [
    ["Giant Shark", "huge beast", 5, "23 11 21 1 10 5", 92, 13, "5 60", { ...gilled, ...bite("3d10") }],
    [
      "Mage",
      "med humanoid",
      6,
      "9 14 11 17 12 11",
      81,
      15,
      "30",
      { saves: "int wis", items: innate("spells24/fireball", 4, "2") }
    ],
    ["Merrow", "lg monstrosity", 2, "18 15 15 8 10 9", 45, 13, "10 40", { ...amphibious, ...bite("1d4") }],
    ["Bandit", "med humanoid", 0.125, "11 12 12 10 10 10", 11, 12, "30", { gear: "scimitar light-crossbow" }]
  ]
};

const cleric = "bless cure-wounds healing-word";

const HEROES = {
  2014: [
    [
      "Akra (Dragonborn Cleric)",
      "Dragonborn",
      "Cleric",
      "med",
      "16 10 13 8 15 9",
      9,
      { ac: 16, dr: "cold", gear: "mace light-crossbow", spells: cleric }
    ],
    [
      "Randal (Human Fighter)",
      "Variant Human",
      "Fighter",
      "med",
      "16 14 15 9 13 11",
      12,
      { ac: 19, skills: "ath acr", gear: "longsword longbow handaxe" }
    ],
    [
      "Zanna (Gnome Wizard)",
      "Rock Gnome",
      "Wizard",
      "sm",
      "8 12 15 17 13 10",
      8,
      { ac: 11, walk: 25, gear: "quarterstaff", spells: "fire-bolt magic-missile shield" }
    ]
  ],
  2024: [
    [
      "Akra",
      "Dragonborn",
      "Cleric",
      "med",
      "13 8 14 14 18 10",
      38,
      { ac: 18, dr: "cold", gear: "mace", spells: cleric }
    ],
    [
      "Randal",
      "Human",
      "Fighter",
      "med",
      "18 8 16 10 13 12",
      49,
      { ac: 18, skills: "ath acr", gear: "greatsword javelin" }
    ],
    [
      "Zanna",
      "Gnome, Rock",
      "Wizard",
      "sm",
      "8 14 14 19 12 10",
      32,
      { ac: 12, gear: "dagger", spells: "magic-missile misty-step shield" }
    ],
    ["Aoth", "Human", "Druid", "med", "10 14 14 12 19 8", 38, { ac: 19, spells: "cure-wounds misty-step" }]
  ]
};

/** Each path gives a function that makes a fresh copy. */
export const ACTORS = {};

for (const [folder, build, rules, rows] of [
  ["monsters", monster, "2014", MONSTERS],
  ["actors24", monster, "2024", MONSTERS],
  ["heroes", hero, "2014", HEROES],
  ["actors24/level-5", hero, "2024", HEROES]
]) {
  for (const row of rows[rules]) ACTORS[`${folder}/${slug(row[0])}`] = () => structuredClone(build(rules, ...row));
}
