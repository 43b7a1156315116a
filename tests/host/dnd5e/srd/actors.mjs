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
  { ac, saves, skills, dr, di, ci, gear, spells, flags = {}, disposition = type === "character" ? 1 : -1 },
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
  const spaces = { tiny: 0.5, lg: 2, huge: 3, grg: 4 }[size] ?? 1;
  const common = {
    abilities: Object.fromEntries(abilities),
    attributes: { ac: { flat: ac } },
    skills: Object.fromEntries(words(skills).map(key => [key, { value: 1 }])),
    traits: { size, dr: { value: words(dr) }, di: { value: words(di) }, ci: { value: words(ci) } }
  };
  return {
    type,
    name,
    flags: { dnd5e: flags },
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
  Barbarian: ["d12", "str con"],
  Cleric: ["d8", "wis cha", "wis"],
  Druid: ["d8", "int wis", "wis"],
  Fighter: ["d10", "str con"],
  Rogue: ["d8", "dex int"],
  Sorcerer: ["d6", "con cha", "cha"],
  Warlock: ["d8", "wis cha", "cha", "pact"],
  Wizard: ["d6", "int wis", "int"]
};

function hero(rules, name, species, className, size, scores, hp, { walk = 30, toughness = 0, ...more }) {
  const [denomination, saves, spellcasting, progression = spellcasting ? "full" : "none"] = CLASSES[className];
  const [levels, slots] = rules === "2024" ? [5, [4, 3, 2]] : [1, [2]];
  const spells = {
    full: Object.fromEntries(slots.map((value, index) => [`spell${index + 1}`, { value }])),
    pact: { pact: { value: Math.min(levels, 2) } },
    none: {}
  }[progression];
  return actor(
    "character",
    name,
    rules,
    size,
    scores,
    { saves, ...more },
    { attributes: { hp: { value: hp, temp: null, bonuses: { level: toughness } }, spellcasting }, spells },
    [
      item("race", species, rules, { movement: { walk } }),
      item("class", className, rules, {
        levels,
        hd: { denomination },
        spellcasting: { progression }
      })
    ]
  );
}

const TRAITS = {
  Amphibious: () => "It can breathe air and water.",
  "Water Breathing": () => "It can breathe only underwater.",
  "Limited Amphibiousness": () => "It can breathe air and water, but must go under every 4 hours.",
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
      item("feat", trait, rules, { type: { value: "monster" }, text: detail.text ?? TRAITS[trait](detail) })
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
const zombie = { saves: "wis", di: "poison", ...slam("1d6") };
const skeleton = { di: "poison", ci: "exhaustion poisoned", gear: "shortsword shortbow" };
const dragon = { di: "fire", legres: 3 };
const octopus = {
  traits: { "Hold Breath": { text: "While out of water, it can hold its breath for 1 hour." }, "Water Breathing": true }
};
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
      { ...dragon, saves: "dex con wis cha", ...bite("2d10") }
    ],
    ["Commoner", "med humanoid", 0, "10 10 10 10 10 10", 4, 10, "30", { gear: "club", disposition: 0 }],
    ["Crocodile", "lg beast", 0.5, "15 10 13 2 10 5", 19, 12, "20 30", { ...holds("15 minutes"), ...bite("1d10") }],
    [
      "Giant Octopus",
      "lg beast",
      1,
      "17 13 13 4 10 4",
      52,
      11,
      "10 60",
      { ...octopus, attacks: { Tentacles: "2d6 bludgeoning" } }
    ],
    ["Giant Shark", "huge beast", 5, "23 11 21 1 10 5", 126, 13, "0 50", { ...gilled, ...bite("3d10") }],
    ["Goblin", "sm humanoid", 0.25, "8 14 10 10 8 8", 7, 15, "30", { gear: "scimitar shortbow" }],
    ["Hill Giant", "huge giant", 5, "21 8 19 5 9 6", 105, 13, "40", { gear: "greatclub" }],
    ["Killer Whale", "huge beast", 3, "19 10 13 3 12 7", 90, 12, "0 60", { ...holds("30 minutes"), ...bite("5d6") }],
    ["Merrow", "lg monstrosity", 2, "18 10 15 8 10 9", 45, 13, "10 40", { ...amphibious, ...bite("1d8") }],
    ["Ogre", "lg giant", 2, "19 8 16 5 7 7", 59, 11, "40", { gear: "greatclub javelin" }],
    ["Reef Shark", "med beast", 0.5, "14 13 13 1 10 4", 22, 12, "0 40", { ...gilled, ...bite("1d8") }],
    [
      "Sahuagin",
      "med humanoid",
      0.5,
      "13 11 12 12 13 9",
      22,
      12,
      "30 40",
      { traits: { "Limited Amphibiousness": true }, gear: "spear", ...bite("1d4") }
    ],
    ["Water Elemental", "lg elemental", 5, "18 14 18 5 10 8", 114, 14, "30 90", { ...elemental, ...slam("2d8") }],
    ["Wolf", "med beast", 0.25, "12 15 12 3 12 6", 11, 13, "40", bite("2d4")],
    ["Zombie", "med undead", 0.25, "13 6 16 3 6 5", 22, 8, "20", { ...zombie, ci: "poisoned" }],
    ["Aboleth", "lg aberration", 10, "21 9 15 18 15 18", 135, 17, "10 40", { ...amphibious, saves: "con int wis" }],
    ["Bandit", "med humanoid", 0.125, "11 12 12 10 10 10", 11, 12, "30", { gear: "scimitar light-crossbow" }],
    ["Brown Bear", "lg beast", 1, "19 10 16 2 13 7", 34, 11, "40", bite("1d8")],
    ["Guard", "med humanoid", 0.125, "13 12 12 10 11 10", 11, 16, "30", { gear: "spear" }],
    ["Hunter Shark", "lg beast", 2, "18 13 15 1 10 4", 45, 12, "0 40", { ...gilled, ...bite("2d8") }],
    [
      "Lizardfolk",
      "med humanoid",
      0.5,
      "15 10 13 7 12 7",
      22,
      15,
      "30 30",
      { ...holds("15 minutes"), gear: "javelin" }
    ],
    ["Merfolk", "med humanoid", 0.125, "10 13 12 11 11 12", 11, 11, "10 40", { ...amphibious, gear: "spear" }],
    ["Rat", "tiny beast", 0, "2 11 9 2 10 4", 1, 10, "20", { disposition: 0 }],
    ["Skeleton", "med undead", 0.25, "10 14 15 6 8 5", 13, 13, "30", skeleton]
  ],
  2024: [
    [
      "Aboleth",
      "lg aberration",
      10,
      "21 9 15 18 15 18",
      150,
      17,
      "10 40",
      { ...amphibious, saves: "dex con int wis", legres: 3, attacks: { Tentacle: "2d6 bludgeoning" } }
    ],
    [
      "Adult Red Dragon",
      "huge dragon",
      17,
      "27 10 25 16 13 23",
      256,
      19,
      "40 0 80",
      { ...dragon, saves: "dex wis", attacks: { Rend: "1d10 slashing" } }
    ],
    ["Commoner", "med humanoid", 0, "10 10 10 10 10 10", 4, 10, "30", { gear: "club" }],
    [
      "Crocodile",
      "lg beast",
      0.5,
      "15 10 13 2 10 5",
      13,
      12,
      "20 30",
      { ...holds("1 hour"), saves: "con", ...bite("1d8") }
    ],
    ["Giant Shark", "huge beast", 5, "23 11 21 1 10 5", 92, 13, "5 60", { ...gilled, ...bite("3d10") }],
    ["Goblin Warrior", "sm fey", 0.25, "8 15 10 10 8 8", 10, 15, "30", { gear: "scimitar shortbow" }],
    ["Hill Giant", "huge giant", 5, "21 8 19 5 9 6", 105, 13, "40", { attacks: { "Tree Club": "3d8 bludgeoning" } }],
    ["Killer Whale", "huge beast", 3, "19 14 13 3 12 7", 90, 12, "5 60", { ...holds("30 minutes"), ...bite("5d6") }],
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
    ["Ogre", "lg giant", 2, "19 8 16 5 7 7", 68, 11, "40", { gear: "greatclub javelin" }],
    ["Reef Shark", "med beast", 0.5, "14 15 13 1 10 4", 22, 12, "5 30", { ...gilled, ...bite("2d4") }],
    ["Wolf", "med beast", 0.25, "14 15 12 3 12 6", 11, 12, "40", bite("1d6")],
    ["Zombie", "med undead", 0.25, "13 6 16 3 6 5", 15, 8, "20", { ...zombie, ci: "exhaustion poisoned" }],
    ["Bandit", "med humanoid", 0.125, "11 12 12 10 10 10", 11, 12, "30", { gear: "scimitar light-crossbow" }],
    ["Giant Octopus", "lg beast", 1, "17 13 13 5 10 4", 45, 11, "10 60", gilled],
    ["Skeleton", "med undead", 0.25, "10 16 15 6 8 5", 13, 14, "30", skeleton],
    [
      "Water Elemental",
      "lg elemental",
      5,
      "18 14 18 5 10 8",
      114,
      14,
      "30 90",
      { ...elemental, dr: "acid fire", ...slam("2d8") }
    ]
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
      "Merric (Halfling Barbarian)",
      "Lightfoot Halfling",
      "Barbarian",
      "sm",
      "14 14 15 8 10 14",
      14,
      { ac: 14, walk: 25, skills: "ath", gear: "greataxe javelin handaxe", flags: { halflingLucky: true } }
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
    ],
    [
      "Aoth (Human Druid)",
      "Human",
      "Druid",
      "med",
      "9 13 15 14 16 11",
      10,
      { ac: 12, gear: "quarterstaff club", spells: "fog-cloud" }
    ],
    [
      "Morthos (Tiefling Sorcerer)",
      "Tiefling",
      "Sorcerer",
      "med",
      "10 12 14 14 8 17",
      9,
      { ac: 14, toughness: 1, dr: "fire", gear: "dagger", spells: "fire-bolt" }
    ],
    [
      "Riswynn (Dwarf Rogue)",
      "Hill Dwarf",
      "Rogue",
      "med",
      "10 15 16 12 14 8",
      11,
      { ac: 13, walk: 25, dr: "poison", skills: "acr", gear: "dagger shortbow rapier" }
    ],
    [
      "Sefris (Half-Elf Warlock)",
      "Half-Elf",
      "Warlock",
      "med",
      "12 14 14 10 8 19",
      10,
      { ac: 13, gear: "dagger light-crossbow", spells: "eldritch-blast" }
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
      "Merric",
      "Goliath",
      "Barbarian",
      "med",
      "19 14 14 8 10 12",
      50,
      { ac: 16, walk: 45, skills: "ath", gear: "javelin", flags: { powerfulBuild: true } }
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
    ["Aoth", "Human", "Druid", "med", "10 14 14 12 19 8", 38, { ac: 19, spells: "cure-wounds misty-step" }],
    [
      "Morthos",
      "Tiefling, Infernal",
      "Sorcerer",
      "med",
      "10 14 14 12 8 19",
      37,
      { ac: 16, dr: "fire", gear: "dagger", spells: "fire-bolt", toughness: 1 }
    ],
    [
      "Sefris",
      "Elf, Drow",
      "Warlock",
      "med",
      "12 14 16 10 8 17",
      43,
      { ac: 15, gear: "dagger", spells: "eldritch-blast" }
    ]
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
