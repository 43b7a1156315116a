/** Orders about spells. */
import { ID } from "../constants.mjs";
import { castingOf, isSubtleSpell } from "../facts/casting.mjs";
import { applyGrant } from "../grants.mjs";
import { gmIds, isHidden } from "../secrecy.mjs";
import { Refused, t } from "../text.mjs";
import { messageOf, rowOf } from "./messages.mjs";

/** @import { Outcome } from "../../pkg/bated_breath.js" */
/** @import { Handler } from "./orders.mjs" */

/** @type {Handler} */
export function cast(plan, [token], { noted, silent }) {
  const event = silent ? "castSilently" : { cast: { turn: plan.draft(token).turn, done: true } };
  plan.play(token, event, { noted: noted === true });
}

/** @type {Handler} */
export function subtle(plan, [token]) {
  const hasIt = (/** @type {any} */ feat) => feat.system.activities.some(isSubtleSpell);
  if (!token.actor.itemTypes.feat.some(hasIt)) throw new Refused("gmOnly");
  plan.play(token, { subtle: { turn: plan.draft(token).turn } });
}

/**
 * A player's word is taken, and the GM is shown it.
 * @param {import("./plan.mjs").Plan} plan
 * @param {"waiver" | "refund"} kind
 * @param {TokenDocument} token
 * @param {Outcome} outcome
 * @param {User} sender
 */
function showToGm(plan, kind, token, outcome, sender) {
  if (sender.isGM || outcome.repeat) return;
  const text = t(`Card.${kind}`, { user: sender.name, name: token.name });
  const message = messageOf(plan.id, [token], text, { kind, step: plan.id, rows: [rowOf(token, outcome)] });
  plan.cards.add({ ...message, whisper: isHidden(token) ? gmIds() : [...gmIds(), sender.id] });
}

/** @type {Handler} */
export function waive(plan, [token], { item, activity }, sender) {
  const { turn } = plan.draft(token);
  const spell = token.actor.items.get(item)?.system.activities?.get(activity);
  if (!sender.isGM && !(spell && castingOf(spell, { consume: true }, { turn })?.waivable)) throw new Refused("gmOnly");
  showToGm(plan, "waiver", token, plan.play(token, { waive: { turn } }), sender);
}

/**
 * Whether dnd5e's Refund button has been used on a usage card.
 * @param {any} message
 */
export const isRefunded = message => Boolean(message?.flags[ID]?.charge?.spent) && !message.system.deltas;

/** @type {Handler} */
export function refund(plan, [token], { card }, sender) {
  const message = /** @type {any} */ (game.messages.get(card));
  const charge = message?.flags[ID]?.charge;
  if (!charge) throw new Refused("gone");
  if (!sender.isGM && !charge.doubtful && !isRefunded(message)) throw new Refused("gmOnly");
  const outcome = plan.play(token, { refund: { casting: charge.id } });
  if (!isRefunded(message)) showToGm(plan, "refund", token, outcome, sender);
}

/**
 * The grant is the caster's word: a potion is gone by now, and players can edit their own spells anyway.
 * @type {Handler}
 */
export const grant =
  (_plan, [caster, target], order) =>
  () =>
    applyGrant(target, order.grant, caster);
