/** Rolls saves with dnd5e's dice. A save's card has the save's id, so it can be rolled only once. */
import { isHidden } from "../secrecy.mjs";
import { setting } from "../settings.mjs";
import { cardOf, saveCard } from "./cards.mjs";
import { rollFor } from "./rolls.mjs";

/** @import { Due } from "../../pkg/bated_breath.js" */

/** @param {any} token */
const isLeftToPlayer = token =>
  setting("saves") === "ask" &&
  !isHidden(token) &&
  game.users.some(user => user.active && !user.isGM && token.testUserPermission(user, "OWNER"));

/**
 * @param {any} token
 * @param {Due} due
 * @param {boolean} configure  Show dnd5e's dialog.
 */
const rollSave = (token, { ability, dc }, configure) =>
  rollFor(token, "rollSavingThrow", { ability, target: dc }, configure);

/**
 * The total on a card that a player, or a writer that then left, has already rolled.
 * @param {any} token
 * @param {any} message
 * @returns {number | undefined}
 */
function totalOn(token, message) {
  if (!message?.author || !token.testUserPermission(message.author, "OWNER")) return undefined;
  const total = message.rolls[0]?.total ?? cardOf(message.id)?.total;
  return Number.isFinite(total) ? total : undefined;
}

/**
 * @param {import("./plan.mjs").Plan} plan
 * @param {TokenDocument} token
 */
export async function rollSaves(plan, token) {
  const draft = plan.draft(token);
  while (draft.due) {
    const { due } = draft;
    const earlier = totalOn(draft.lead, game.messages.get(due.id));
    const waits = earlier !== undefined || (!due.urgent && isLeftToPlayer(draft.lead));
    const roll = waits ? null : await rollSave(draft.lead, due, false);
    const total = earlier ?? roll?.total;
    // A roll that another module cancels is no failure: it is asked for.
    if (total === undefined) return plan.cards.ask(draft, due);

    // The writer that rolled it may have dropped the creature already.
    const body =
      (earlier !== undefined && game.messages.get(due.id)?.author?.isGM && cardOf(due.id)?.body) || undefined;
    if (body && !draft.creature.body.hp) draft.creature = { ...draft.creature, body };
    const before = draft.creature.body;
    const outcome = plan.play(token, { rolled: { save: due.id, total } }, { id: due.id });
    plan.cards.save(draft, due, { total, outcome, body: before, message: roll?.message });
  }
}

/**
 * Answers a save that was asked for. The writer sees the card, and applies it.
 * @param {any} token
 * @param {Due} due
 */
export async function answerSave(token, due) {
  const roll = await rollSave(token, due, true);
  if (!roll || game.messages.has(due.id)) return;
  const card = saveCard(token, due, { total: roll.total }, roll.message);
  await getDocumentClass("ChatMessage").create(card, { keepId: true });
}
