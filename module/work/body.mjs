/** Writes what the core did to a creature's body onto its sheet. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { ourEffect } from "../facts/creature.mjs";
import { endsConcentration, resumeConcentration } from "./concentration.mjs";

/** @import { Body } from "../../pkg/bated_breath.js" */
/** @import { Draft } from "./plan.mjs" */

const NUMBERS = /** @type {const} */ ({
  hp: "system.attributes.hp.value",
  successes: "system.attributes.death.success",
  failures: "system.attributes.death.failure",
  exhaustion: "system.attributes.exhaustion"
});
const STATUSES = /** @type {const} */ (["unconscious", "prone", "stable"]);

/** @type {WeakSet<object>} Actors that are being dropped to 0, whose state does not say so yet. */
export const falling = new WeakSet();

/** @param {Partial<Draft>} draft */
const hasSplashed = ({ actor, changed, after }) => Boolean(changed && after) && actor.statuses.has("falling");

/** @param {Draft} draft */
export const needsMending = draft =>
  hasSplashed(draft) ||
  Object.entries(draft.creature.body).some(([key, value]) => value !== draft.sheet[/** @type {keyof Body} */ (key)]);

/**
 * The sheet is written before the state, with a note of how it was. If the state never followed, the next writer starts
 * from that note, and so neither harms the creature twice nor forgets the hit points that an undo gives back.
 * @param {any} actor
 * @param {string} stored  Its state, as JSON.
 * @param {Body} sheet
 * @returns {Body | undefined}
 */
export function bodyBeforeMending(actor, stored, sheet) {
  const note = actor.flags[ID]?.mending;
  if (!note || note.hp !== sheet.hp || note.state !== core.deriveId(stored)) return undefined;
  // Its owner can edit the note.
  const fits = (/** @type {any} */ was, /** @type {any} */ is) =>
    typeof was === typeof is && (typeof is === "boolean" || was >>> 0 === was);
  return Object.entries(sheet).every(([key, is]) => fits(note.before?.[key], is)) ? { ...note.before } : undefined;
}

/** @param {Pick<Draft, "actor" | "sheet" | "creature"> & Partial<Draft>} draft */
export async function mend(draft) {
  const { actor, sheet, unmended, stored = "", changed: hasNewState } = draft;
  // A half-written sheet waits for its event to be played again, or for another to take its place.
  if (unmended && !hasNewState) return;
  const { body } = draft.creature;
  /** @param {keyof typeof body} key */
  const changed = key => body[key] !== sheet[key];
  if (body.hp) falling.delete(actor);
  else if (changed("hp")) falling.add(actor);

  const numbers = /** @type {(keyof typeof NUMBERS)[]} */ (Object.keys(NUMBERS)).filter(changed);
  if (numbers.length || (changed("unconscious") && body.unconscious)) {
    const note = hasNewState ? { state: core.deriveId(stored), hp: body.hp, before: unmended ?? sheet } : null;
    const updates = Object.fromEntries([
      ...numbers.map(key => [NUMBERS[key], body[key]]),
      [`flags.${ID}.mending`, note]
    ]);
    // This is not damage, so it prompts no concentration save. It is sent whole because dnd5e reads Exhaustion from an
    // effect that it writes after such an update, which the last writer may not have lived to do.
    await actor.update(updates, { diff: false, [ID]: { ours: true }, dnd5e: { concentrationCheck: false } });
  }

  // This comes before unconscious, or dnd5e 6 would ask the owner to do it.
  if (endsConcentration(draft)) await actor.endConcentration();

  const statuses = STATUSES.filter(changed);
  const ended = statuses.filter(status => !body[status]).flatMap(status => effectsToEnd(actor, status));
  // dnd5e 6 goes on calling it a fall after the creature has hit the water.
  if (hasSplashed(draft)) ended.push(...effectsToEnd(actor, "falling"));
  if (ended.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ended);

  const begun = await Promise.all(statuses.filter(status => body[status]).map(status => effectFor(actor, status)));
  const effects = begun.flat().filter(({ _id }) => !actor.effects.has(_id));
  // In one batch with prone, unconscious does not write it as its rider.
  if (effects.length)
    await actor.createEmbeddedDocuments("ActiveEffect", effects, { keepId: true, [ID]: { ours: true } });
  if (changed("concentrating") && body.concentrating) await resumeConcentration(draft);
}

/**
 * Stability and falling end whoever gave them. Any other status ends only if these rules gave it.
 * @param {any} actor
 * @param {string} status
 * @returns {string[]}
 */
function effectsToEnd(actor, status) {
  const isOnly = (/** @type {any} */ effect) => effect.statuses.has(status) && effect.statuses.size === 1;
  const effects = ["stable", "falling"].includes(status) ? actor.effects.filter(isOnly) : [ourEffect(actor, status)];
  return effects.filter(Boolean).map((/** @type {any} */ effect) => effect.id);
}

/**
 * Another module may have removed the status from the game.
 * @param {any} actor
 * @param {string} status
 * @returns {Promise<any[]>}
 */
async function effectFor(actor, status) {
  if (actor.statuses.has(status) || !CONFIG.statusEffects.find(({ id }) => id === status)) return [];
  const effect = await getDocumentClass("ActiveEffect").fromStatusEffect(status);
  return [foundry.utils.mergeObject(effect.toObject(), { flags: { [ID]: { status } } })];
}
