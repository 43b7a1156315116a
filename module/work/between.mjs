/** Orders that touch two creatures. */
import { core } from "../core.mjs";
import { vigourOf } from "../facts/creature.mjs";
import { grappleOf, spacesOf } from "../facts/space.mjs";
import { isMissed, markOf } from "../marks.mjs";
import { refusal } from "../secrecy.mjs";
import { findByState } from "../state.mjs";
import { Refused, t } from "../text.mjs";
import { cardOf, isByOwner, messageOf, rowOf } from "./messages.mjs";
import { rollFor } from "./rolls.mjs";

/** @import { Handler } from "./orders.mjs" */

/**
 * @param {TokenDocument} one
 * @param {TokenDocument} other
 */
function mustDiffer(one, other) {
  if (one.actor === other.actor) throw refusal("sameCreature", one);
}

/** @type {Handler} */
export function share(plan, [giver, receiver], { amount }) {
  mustDiffer(giver, receiver);
  // A creature that has only just gone under has no state yet to be named by.
  const [giverId, receiverId] = [giver, receiver].map(token => {
    plan.play(token, "look");
    return plan.draft(token).state?.id ?? "";
  });
  const spaces = spacesOf(giver, receiver);
  const adjacent = Boolean(spaces && core.adjacent(spaces));
  const { incapacitated } = vigourOf(giver.actor);
  const gave = plan.play(giver, { give: { amount, partner: receiverId, adjacent, incapacitated } });
  const got = plan.play(receiver, { receive: { amount, partner: giverId } });
  const text = t("Card.share", { giver: giver.name, receiver: receiver.name, amount });
  const card = { kind: "share", step: plan.id, rows: [rowOf(giver, gave), rowOf(receiver, got)] };
  if (!gave.repeat) plan.cards.add(messageOf(plan.id, [giver, receiver], text, card));
}

/** @type {Handler} */
export function crush(plan, [attacker, target], _order, sender) {
  mustDiffer(attacker, target);
  const { after, repeat } = plan.play(target, "look");
  if (repeat) return undefined;
  if (!after) throw refusal("notTracked", target);
  const { objection, allowed, contested } = core.squeeze(grappleOf(attacker, target, sender));
  if (objection && !allowed) throw refusal(objection, objection === "incapacitated" ? attacker : target);

  return async () => {
    const posted = isByOwner(game.messages.get(plan.id), target) ? cardOf(plan.id) : undefined;
    // The sender chooses the id, and must not have an old contest's rolls count again.
    if (posted && !(posted.mark && isMissed(target, plan.id, posted.mark))) return;
    const earlier = posted?.totals;
    const rolls = earlier || !contested ? [] : await contest([attacker, target]);
    const totals = earlier ?? rolls.map(({ total }) => total);
    const crushed = { totals: totals.length ? /** @type {[number, number]} */ ([totals[0], totals[1]]) : null };
    const outcome = plan.play(target, { crushed });
    if (posted) return;

    const result = !totals.length ? "helpless" : outcome.passed ? "held" : "won";
    const names = { attacker: attacker.name, target: target.name, attack: totals[0], defence: totals[1] };
    const text = [t(`Card.Crush.${result}`, names), ...(objection ? [t("Card.Crush.waived")] : [])].join(" ");
    const rows = [rowOf(target, outcome)];
    const card = { kind: "crush", step: plan.id, rows, totals, passed: outcome.passed, mark: markOf(target) };
    const roll = rolls.length ? { sound: CONFIG.sounds.dice, rolls: rolls.flatMap(it => it.message.rolls) } : undefined;
    plan.cards.add(messageOf(plan.id, [attacker, target], text, card, roll));
  };
}

/** @param {TokenDocument[]} tokens */
async function contest(tokens) {
  const rolls = [];
  for (const token of tokens) {
    const roll = await rollFor(token, "rollSkill", { skill: "ath" }, false);
    if (!roll) throw new Refused("cancelled");
    rolls.push(roll);
  }
  return rolls;
}

/** @type {Handler} */
export function undo(plan, [token], { step = null }) {
  const newest = plan.draft(token).state?.history?.at?.(-1)?.id;
  const { partner, reverted } = plan.play(token, { undo: { step } });
  if (!reverted) return;
  plan.pinned = { step: newest };
  const card = cardOf(reverted);
  if (card) plan.cards.revise(reverted, { undone: true });
  const other = partner && findByState(partner[0], token.parent);
  if (partner && other?.actor) plan.offer(other, { unshare: { step: reverted, gained: partner[1] } });
}
