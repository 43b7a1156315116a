/** The facts that hold-breath.mjs gives the core. The module reads these from Foundry's documents. */

/** @type {import("../pkg/bated_breath.js").Creature} Constitution +2, 20 ft down, on its turn in a fight. */
export const diver = {
  key: "diver",
  con: 2,
  exempt: false,
  holdMinutes: null,
  bonus: 0,
  ordinary: false,
  defeated: false,
  asleep: false,
  tireless: false,
  body: {
    hp: 40,
    successes: 0,
    failures: 0,
    exhaustion: 0,
    stable: false,
    unconscious: false,
    prone: false,
    concentrating: false
  },
  place: {
    pools: [],
    sea: { surface: 0, top: null, sealed: false },
    airPocket: false,
    elevation: -20,
    size: "med",
    units: "ft"
  },
  fight: { combat: "ambush", moment: { round: 1, phase: "acting" } },
  now: 0
};

/** @type {import("../pkg/bated_breath.js").Rules} Banknote's own numbers, under the 2024 rules. */
export const rules = { house: {}, modern: true, holdBreathTraits: true, overfill: true };
