/**
 * The concentration that a fall ends, and all that hung on it, is kept for an undo. It is kept in the writer's User
 * flags, and a note counts only for what its writer owns.
 */
import { ID } from "../constants.mjs";
import { findByState } from "../state.mjs";
import { report } from "../text.mjs";
import { cardOf, isByOwner } from "./messages.mjs";

/** @import { Draft } from "./plan.mjs" */
/** @typedef {{parent: string, type: string, data: any}} Copy */
/** @typedef {{state: string, step: string, actor: string, copies: Copy[]}} Fall  The first copy is the concentration. */

/** How many earlier falls are kept beside those of one job. */
const FALLS = 8;

/**
 * @param {any} user
 * @returns {Fall[]}
 */
function fallsOf(user) {
  const { falls } = user.flags[ID] ?? {};
  return Array.isArray(falls)
    ? falls.filter(fall => typeof fall?.actor === "string" && Array.isArray(fall.copies))
    : [];
}

/**
 * @param {any} user
 * @param {Fall[]} falls
 */
const keep = (user, falls) => user.setFlag(ID, "falls", falls);

/**
 * @param {any} document  An effect, or an item or an activity that an enchantment brought.
 * @returns {Copy}
 */
function copyOf(document) {
  const type = document.documentName;
  return { parent: (type === "Activity" ? document.item : document.parent).uuid, type, data: document.toObject() };
}

/**
 * @param {Draft} draft
 * @returns {Fall}
 */
function fallOf({ actor, state }) {
  const ended = new Set(actor.concentration.effects);
  for (const document of ended) {
    for (const dependent of document.getDependents?.() ?? []) if (dependent.parent) ended.add(dependent);
  }
  const step = state?.history.findLast((/** @type {any} */ { body }) => body?.concentrating)?.id;
  return { state: state?.id, step, actor: actor.uuid, copies: [...ended].map(copyOf) };
}

/**
 * With no GM on, dnd5e refuses to end concentration that anything hangs on. It is ended when one returns.
 * @param {Pick<Draft, "actor" | "sheet" | "creature">} draft
 */
export function endsConcentration({ actor, sheet, creature }) {
  if (!sheet.concentrating || creature.body.concentrating) return false;
  /** @type {any[]} */
  const effects = [...actor.concentration.effects];
  return effects.length > 0 && (Boolean(game.users.activeGM) || !effects.some(it => it.getDependents().length));
}

/** @param {Draft[]} drafts */
export async function noteConcentration(drafts) {
  const falls = drafts.filter(endsConcentration).map(fallOf);
  if (falls.length) await keep(game.user, [...fallsOf(game.user).slice(-FALLS), ...falls]);
}

/**
 * @param {Copy} copy
 * @param {User} author
 */
async function putBack({ parent: uuid, type, data }, author) {
  const parent = /** @type {any} */ (fromUuidSync(uuid, { strict: false }));
  if (!parent?.isOwner || !parent.testUserPermission(author, "OWNER")) return;
  if (type === "Activity") await parent.update({ "system.activities": { [data._id]: data } });
  else if (!parent.getEmbeddedDocument(type, data._id)) {
    await parent.createEmbeddedDocuments(type, [data], { keepId: true, [ID]: { ours: true } });
  }
}

/**
 * Puts back all that this client may. A note that it cannot clear is left for a GM to finish.
 * @param {any} actor
 * @param {Fall} fall
 * @param {User} author
 */
async function restore(actor, fall, author) {
  // The actor of an unlinked token has a new UUID on each scene.
  const [concentration, ...others] = JSON.parse(JSON.stringify(fall.copies).replaceAll(fall.actor, actor.uuid));
  // Once the concentration is back the fall counts as taken back, so it goes last.
  for (const copy of [...others, concentration]) await putBack(copy, author).catch(report);
  const left = fallsOf(author).filter(({ state, step }) => state !== fall.state || step !== fall.step);
  if (game.user.isGM || author.isSelf) await keep(author, left);
}

/** With no GM on, an owner who took a fall back could restore nothing on other people's creatures. */
export async function finishResuming() {
  for (const gm of game.users.filter(user => user.isGM)) {
    for (const fall of fallsOf(gm)) {
      const actor = findByState(fall.state)?.actor;
      if (actor?.effects.has(fall.copies[0]?.data._id)) await restore(actor, fall, gm);
    }
  }
}

/**
 * Takes back what a fall did to concentration.
 * @param {Pick<Draft, "actor"> & Partial<Draft>} draft
 */
export async function resumeConcentration({ actor, state, reverted }) {
  for (const user of game.users.filter(it => actor.testUserPermission(it, "OWNER"))) {
    const fall = fallsOf(user).findLast(it => it.state === state?.id && it.step === reverted);
    if (fall) await restore(actor, fall, user);
  }
  // Version 1.0 kept the concentration alone, on the card of the fall.
  const onCard = isByOwner(game.messages.get(reverted ?? ""), actor) && cardOf(reverted)?.concentration;
  for (const data of Array.isArray(onCard) ? onCard : []) {
    await putBack({ parent: actor.uuid, type: "ActiveEffect", data }, game.user).catch(report);
  }
}
