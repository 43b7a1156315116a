/** The versions of Foundry that the stand-in imitates, by generation. */
export const RELEASES = {
  13: { generation: 13, build: 351, version: "13.351" },
  14: { generation: 14, build: 367, version: "14.367" }
};

export const isV14 = () => game.release.generation >= 14;

const sameCase = names => Object.fromEntries(names.map(name => [name.replace(/[A-Z]/g, "_$&").toUpperCase(), name]));

/** The parts of `CONST` that game logic reads. */
export const CONST = {
  ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  GRID_DIAGONALS: {
    EQUIDISTANT: 0,
    EXACT: 1,
    APPROXIMATE: 2,
    RECTILINEAR: 3,
    ALTERNATING_1: 4,
    ALTERNATING_2: 5,
    ILLEGAL: 6
  },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  REGION_EVENTS: sameCase([
    "regionBoundary",
    "behaviorActivated",
    "behaviorDeactivated",
    "behaviorViewed",
    "behaviorUnviewed",
    "tokenEnter",
    "tokenExit",
    "tokenMoveIn",
    "tokenMoveOut",
    "tokenMoveWithin",
    "tokenAnimateIn",
    "tokenAnimateOut",
    "tokenTurnStart",
    "tokenTurnEnd",
    "tokenRoundStart",
    "tokenRoundEnd"
  ]),
  SORT_INTEGER_DENSITY: 100000,
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 }
};

/** What Foundry 14 adds to `CONST`. */
export const CONST_14 = {
  ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
  REGION_EVENTS: { ...CONST.REGION_EVENTS, REGION_ANIMATION: "regionAnimation" }
};

/** Foundry 14's names for the effect modes, in the order of their numbers. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** Foundry 14's message mode for each roll mode. */
export const MESSAGE_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

/** Permissions that players hold by default. Every other one needs an assistant GM. */
export const PLAYER_PERMISSIONS = ["MESSAGE_WHISPER", "MACRO_SCRIPT", "QUERY_USER", "TEMPLATE_CREATE", "PING_CANVAS"];

/** Where each kind of document is kept, in the world or inside its parent. */
export const COLLECTION_NAMES = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  CombatantGroup: "groups",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  Region: "regions",
  RegionBehavior: "behaviors",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  Token: "tokens",
  User: "users"
};

/** Source keys that hold embedded documents. */
export const EMBEDDED_KEYS = ["behaviors", "combatants", "effects", "groups", "items", "pages", "regions", "tokens"];
