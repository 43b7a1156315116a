/** Saves that are answered by players, or changed after they were rolled. */
import { ID } from "../constants.mjs";
import { isEventId } from "../core.mjs";
import { look } from "../relay/observe.mjs";
import { submit } from "../relay/orders.mjs";
import { stateHas } from "../state.mjs";
import { allSwimmers } from "../swimmers.mjs";
import { report } from "../text.mjs";
import { tokenOnCard } from "../work/messages.mjs";
import { isPassed } from "../work/orders.mjs";

/** @param {any} message */
const saveOn = ({ flags }) => (flags[ID]?.card?.kind === "save" ? flags[ID].card : undefined);

/**
 * An answer is known by its id alone, so that a forgery is found too.
 * @param {any} message
 */
function onAnswer(message) {
  if (!isEventId(message.id)) return;
  const isWriters = typeof saveOn(message)?.passed === "boolean" && message.author?.isGM;
  if (!isWriters) look(allSwimmers().filter(token => stateHas(token, "pending", message.id)));
}

/**
 * A reroll rewrites the message's rolls, and Legendary Resistance marks it.
 * @param {any} message
 * @param {any} changes
 * @param {unknown} _options
 * @param {string} userId
 */
function onRevised(message, changes, _options, userId) {
  const card = saveOn(message);
  if (!card || userId !== game.user.id || !(changes.rolls || changes.flags?.dnd5e?.roll || changes.system)) return;
  const passed = isPassed(message);
  const token = card.passed !== passed && tokenOnCard(card.rows[0]);
  if (token) submit("amend", [token], { save: message.id, passed }).catch(report);
}

export function listenForSaves() {
  Hooks.on("createChatMessage", onAnswer);
  Hooks.on("updateChatMessage", onRevised);
}
