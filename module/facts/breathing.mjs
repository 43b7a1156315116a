/** Gathers what an actor's documents say about its breathing, and asks the core. */
import { core } from "../core.mjs";
import { setting } from "../settings.mjs";
import { namesOf } from "./names.mjs";
import { numberOf } from "./number.mjs";
import { sieve } from "./sieve.mjs";

/** @import { BreathingEffect, BreathingItem, BreathingVerdict, SpecialTraits } from "../../pkg/bated_breath.js" */

/** @type {WeakMap<Actor, {stamp: unknown[], timed: any[], verdict: BreathingVerdict}>} */
const cache = new WeakMap();

/**
 * Whether an actor is exempt from the Breath rules, and why.
 * @param {Actor} actor
 * @returns {{exempt: boolean, presumed: boolean, holdMinutes: number | null, reason: string}}
 */
export function breathingOf(actor) {
  const { exempt, presumed, holdMinutes, reason, source } = verdictOf(actor);
  const type = reason === "presumed" && source && /** @type {any} */ (CONFIG).DND5E.creatureTypes[source]?.label;
  const name = type ? game.i18n.localize(type) : (source ?? game.i18n.localize("BATED_BREATH.Breathing.Sheet"));
  return {
    exempt,
    presumed,
    holdMinutes: holdMinutes ?? null,
    reason: game.i18n.format(`BATED_BREATH.Breathing.Reason.${reason}`, { source: name, minutes: `${holdMinutes}` })
  };
}

/**
 * What an item or an effect is called, and its description if that may concern breathing.
 * @param {any} document
 * @param {string | null | undefined} description
 */
function wordingOf(document, description) {
  const { cues } = sieve();
  const names = namesOf(document);
  const relevant = description && (cues.test(description) || cues.test(names.join()));
  return { names, text: relevant ? description : "" };
}

/** @param {any} actor */
export function verdictOf(actor) {
  const cached = cache.get(actor);
  if (cached && stampOf(actor, cached.timed).every((value, index) => value === cached.stamp[index])) {
    return cached.verdict;
  }
  const effects = actor.appliedEffects;
  const { abilities, attributes, details, traits } = actor.system;
  const { idleItem } = sieve();
  const verdict = core.breathing({
    name: actor.name,
    kind: actor.type,
    creatureType: details?.type?.value ?? "",
    customType: details?.type?.custom ?? "",
    immunities: [...(traits?.ci?.value ?? []), traits?.ci?.custom].join(),
    con: Math.max(0, Math.trunc(abilities?.con?.value) || 0),
    maxHp: numberOf(attributes?.hp?.max),
    stored: specialTraits(actor._source.flags.dnd5e),
    prepared: specialTraits(actor.flags.dnd5e),
    items: actor.items.filter((/** @type {any} */ item) => item.type !== idleItem).map(itemFacts),
    effects: effects.map((/** @type {any} */ effect) => effectFacts(effect, actor)),
    presume: setting("presume")
  });
  const timed = effects.filter((/** @type {any} */ effect) => effect.isTemporary);
  cache.set(actor, { stamp: stampOf(actor, timed), timed, verdict });
  return verdict;
}

/**
 * Everything that a verdict depends on. Foundry replaces `overrides` whenever it prepares the actor, which it does
 * before any hook tells of a change to it, its items or its effects: no listener has to run first.
 * @param {any} actor
 * @param {any[]} timed
 */
function stampOf(actor, timed) {
  const stamp = [actor.overrides, actor.system, setting("presume")];
  if (!timed.length) return stamp;
  const combat = combatOf(actor);
  const expired = timed.map(effect => effect.duration.expired);
  return [...stamp, game.time.worldTime, combat?.round, combat?.turn, combat?.turns.length, ...expired];
}

/** @param {Actor} actor */
const combatOf = actor => game.combats.find(combat => combat.started && combat.getCombatantsByActor(actor).length > 0);

/**
 * Reads flags, or the values of an effect's changes, as dnd5e does.
 * @param {Record<string, unknown> | undefined} values
 * @returns {SpecialTraits}
 */
function specialTraits(values) {
  const { breathesWater = null, mustBreathe = null, breathBonus = null } = values ?? {};
  const isOn = (/** @type {unknown} */ value) => (value === null ? undefined : !!value && value !== "false");
  return {
    breathesWater: isOn(breathesWater),
    mustBreathe: isOn(mustBreathe),
    breathBonus: breathBonus === null ? undefined : numberOf(breathBonus)
  };
}

/**
 * @param {any} item
 * @returns {BreathingItem}
 */
function itemFacts(item) {
  const { attuned, attunement, description, equipped, type } = item.system;
  const { names, text } = wordingOf(item, description?.value);
  return {
    names,
    text,
    kind: item.type,
    subtype: type?.value ?? "",
    equipped: !!equipped,
    attuned: !!attuned || attunement !== "required",
    unlocked: item.effects.some((/** @type {any} */ effect) => effect.transfer && !effect.disabled)
  };
}

/**
 * @param {any} effect
 * @param {Actor} actor
 * @returns {BreathingEffect}
 */
function effectFacts(effect, actor) {
  /** @type {{key: string, value: unknown}[]} */
  const changes = effect.system.changes ?? effect.changes;
  const flags = changes.map(({ key, value }) => [key?.split("flags.dnd5e.")[1], value]);
  const origin = effect.parent === actor ? originOf(effect) : null;
  return {
    ...wordingOf(effect, effect.description),
    ...timeOf(effect, actor),
    // An item in a compendium that is not loaded is only an entry of its index.
    origin: origin?.flags ? namesOf(origin) : [origin?.name ?? ""],
    passive: effect.parent !== actor,
    concentration: effect.statuses.has("concentrating"),
    swims: changes.some(({ key }) => key?.endsWith(".swim")),
    sets: specialTraits(Object.fromEntries(flags))
  };
}

/**
 * The item behind an effect. dnd5e gives as the origin the item, its copy of the effect, or the caster's concentration.
 * @param {any} effect
 */
function originOf(effect) {
  const find = (/** @type {any} */ uuid) => /** @type {any} */ (uuid && fromUuidSync(uuid, { strict: false }));
  const origin = find(effect.system.origin?.item ?? effect.origin);
  if (origin?.documentName !== "ActiveEffect") return origin?.item ?? origin;
  return origin.parent?.documentName === "Item" ? origin.parent : find(origin.system.origin?.item ?? origin.origin);
}

/**
 * Foundry 14 marks an effect that has run out. Foundry 13 only records when it began.
 * @param {any} effect
 * @param {Actor} actor
 * @returns {Pick<BreathingEffect, "expired" | "duration" | "elapsed" | "turnsPerRound">}
 */
function timeOf({ duration }, actor) {
  if (game.release.generation >= 14) {
    return { expired: !!duration.expired, duration: {}, elapsed: {}, turnsPerRound: 0 };
  }
  const { seconds, rounds, turns, startTime, startRound, startTurn } = duration;
  const started = typeof startTime === "number";
  const combat = (rounds || turns) && (started || startRound) ? combatOf(actor) : undefined;
  return {
    expired: false,
    duration: { seconds, rounds, turns },
    elapsed: {
      seconds: started ? game.time.worldTime - startTime : undefined,
      rounds: combat && combat.round - (startRound || 1),
      turns: combat && (combat.turn ?? 0) - (startTurn ?? 0)
    },
    turnsPerRound: combat?.turns.length ?? 0
  };
}
