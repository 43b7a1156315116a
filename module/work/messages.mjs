/** What a card is. Its text says what happened; the numbers are in flags, and are shown to those allowed. */
import { ID } from "../constants.mjs";
import { audienceOf, gmIds, isHidden } from "../secrecy.mjs";
import { findByState, stateOf } from "../state.mjs";
import { t } from "../text.mjs";

/** @import { Due, Outcome, Status } from "../../pkg/bated_breath.js" */
/** @import { Mark } from "../marks.mjs" */

/**
 * One creature on a card.
 * @typedef {{token: string, state?: string, name: string, before?: Status | null, after?: Status | null}} Row
 */

/**
 * What a card holds in `flags["bated-breath"].card`. Its message's id is also that of its step in the history.
 * @typedef {object} Card
 * @property {string} kind
 * @property {Row[]} rows
 * @property {string} [step]  The step in each creature's history that it tells of.
 * @property {Due} [save]
 * @property {number} [total]
 * @property {boolean | null} [passed]  The save or contest went the way of the creature at risk.
 * @property {boolean} [deathSave]  It offers a death save.
 * @property {boolean} [undone]
 * @property {(number | null)[]} [totals]  Of a contest: the attacker's, then the target's.
 * @property {Mark} [mark]  Of a contest: the target's record before it.
 * @property {{item: string, activity: string, waivable: boolean, mark: Mark}} [casting]  A refused casting.
 * @property {any[]} [concentration]  On a card of version 1.0: the effects that a fall ended.
 */

/**
 * @param {string | undefined} messageId
 * @returns {Card | undefined}
 */
export const cardOf = messageId => /** @type {any} */ (game.messages.get(messageId ?? ""))?.flags[ID]?.card;

/**
 * Anyone can post a message with any id and flags. Only one from a token's owner or a GM speaks for that token.
 * @param {any} message
 * @param {any} token
 */
export const isByOwner = (message, token) =>
  Boolean(message?.author && token.testUserPermission(message.author, "OWNER"));

/**
 * The total of a save that a player, or a writer that then left, has already rolled.
 * @param {TokenDocument} token
 * @param {string} saveId
 * @returns {number | undefined}
 */
export function totalOn(token, saveId) {
  const message = game.messages.get(saveId);
  const total = isByOwner(message, token) ? (message?.rolls[0]?.total ?? cardOf(saveId)?.total) : undefined;
  return Number.isFinite(total) ? total : undefined;
}

/**
 * @param {TokenDocument} token
 * @param {Partial<Outcome>} [outcome]
 * @returns {Row}
 */
export const rowOf = (token, { state, before = null, after = null } = {}) => ({
  token: token.uuid,
  state: (state ?? stateOf(token))?.id,
  name: token.name,
  before,
  after
});

/**
 * The data of a card's message.
 * @param {string} id
 * @param {TokenDocument[]} tokens  Those that it names. The first speaks.
 * @param {string} text
 * @param {Card} card
 * @param {any} [roll]  dnd5e's message for its rolls.
 */
export function messageOf(id, tokens, text, card, roll) {
  const html = foundry.utils.escapeHTML(text);
  // Players are shown a placeholder for any whispered roll.
  const base = roll && !tokens.some(isHidden) ? { ...roll, flavor: html } : { content: `<p>${html}</p>` };
  return {
    ...base,
    _id: id,
    speaker: ChatMessage.getSpeaker({ token: /** @type {any} */ (tokens[0]) }),
    whisper: audienceOf(tokens),
    blind: false,
    flags: { ...base.flags, [ID]: { card } }
  };
}

/** @param {Due} due */
export function reasonFor({ threat, ability, dc }) {
  const data = { dc, ability: /** @type {any} */ (CONFIG).DND5E.abilities[ability]?.label };
  if ("damage" in threat) return t("Card.Save.damage", { ...data, damage: threat.damage });
  if ("hazard" in threat) return t("Card.Save.hazard", { ...data, amount: threat.hazard.amount });
  return t("Card.Save.drowning", data);
}

/**
 * @param {TokenDocument} token
 * @param {Due} save
 * @param {Partial<Card>} result
 * @param {any} [roll]
 */
export const saveCard = (token, save, result, roll) =>
  messageOf(
    save.id,
    [token],
    reasonFor(save),
    { kind: "save", step: save.id, rows: [rowOf(token)], save, ...result },
    roll
  );

/**
 * The token of a row on a card.
 * @param {Row} row
 * @returns {TokenDocument | undefined}
 */
export function tokenOnCard({ token, state }) {
  const found = /** @type {any} */ (/^Scene\.\w+\.Token\.\w+$/.test(token) && fromUuidSync(token, { strict: false }));
  return found || findByState(state);
}

/**
 * Tells the GM and a user that a stored order of theirs could not be carried out.
 * @param {string} id
 * @param {User} user
 * @param {Error} error
 */
export async function postFailure(id, user, { message }) {
  const content = `<p>${foundry.utils.escapeHTML(t("Card.failure", { user: user.name, cause: message }))}</p>`;
  const data = { _id: id, content, whisper: [...gmIds(), user.id] };
  if (!game.messages.has(id)) await getDocumentClass("ChatMessage").create(/** @type {any} */ (data), { keepId: true });
}
