/**
 * The concentration that a fall ends, and all that hung on it, is kept for an undo. It is kept in the writer's User
 * flags, which no player can fill with effects for someone else's creature.
 */
import { ID } from "../constants.mjs";
import { cardOf } from "./messages.mjs";

/** @import { Draft } from "./plan.mjs" */
/** @typedef {{parent: string, type: string, data: any}} Copy */
/** @typedef {{step: string, actor: string, copies: Copy[]}} Fall */

/** How many earlier falls are kept beside those of one job. */
const FALLS = 8;

/**
 * @param {any} user
 * @returns {Fall[]}
 */
const fallsOf = user => (Array.isArray(user.flags[ID]?.falls) ? user.flags[ID].falls : []);

/**
 * @param {any} document
 * @returns {Copy}
 */
const copyOf = document => ({ parent: document.parent.uuid, type: document.documentName, data: document.toObject() });

/**
 * @param {Draft} draft
 * @returns {Fall}
 */
function fallOf({ actor, state }) {
  const effects = [...actor.concentration.effects];
  const dependents = effects.flatMap(effect => effect.getDependents()).filter(({ parent }) => parent);
  const step = state.history.findLast((/** @type {any} */ { body }) => body?.concentrating)?.id;
  return { step, actor: actor.uuid, copies: [...effects, ...dependents].map(copyOf) };
}

/** @param {Draft[]} drafts */
export async function noteConcentration(drafts) {
  const falls = drafts.filter(({ sheet, creature }) => sheet.concentrating && !creature.body.concentrating).map(fallOf);
  if (!falls.length) return;
  await /** @type {any} */ (game.user).setFlag(ID, "falls", [...fallsOf(game.user).slice(-FALLS), ...falls]);
}

/**
 * What a fall ended, as far as whoever noted it owns the documents that it was on.
 * @param {any} actor
 * @param {string | undefined} step
 * @returns {{parent: any, type: string, data: any}[]}
 */
function endedBy(actor, step) {
  const noted = game.users.contents.flatMap(user => {
    const fall = fallsOf(user).findLast(it => it?.step === step && it?.actor === actor.uuid);
    return (fall?.copies ?? [])
      .map(copy => ({ ...copy, parent: /** @type {any} */ (fromUuidSync(copy.parent, { strict: false })) }))
      .filter(({ parent }) => parent?.testUserPermission?.(user, "OWNER"));
  });
  // Version 1.0 kept the concentration alone, on the card of the fall.
  const onCard = (cardOf(step)?.concentration ?? []).map(data => ({ parent: actor, type: "ActiveEffect", data }));
  return [...noted, ...onCard];
}

/**
 * @param {any} actor
 * @param {string | undefined} step  The fall that is taken back.
 */
export async function resumeConcentration(actor, step) {
  // The concentration is first in the list, and goes back last: once it is there, this is not done again.
  for (const { parent, type, data } of endedBy(actor, step).reverse()) {
    if (!parent.isOwner || parent.getEmbeddedDocument(type, data._id)) continue;
    await parent.createEmbeddedDocuments(type, [data], { keepId: true, [ID]: { ours: true } });
  }
}
