/** Rolls saves with dnd5e's dice. A save's card has the save's id, so it can be rolled only once. */
import { isHidden } from "../secrecy.mjs";
import { setting } from "../settings.mjs";
import { saveCard, totalOn } from "./messages.mjs";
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
 * @param {import("./plan.mjs").Plan} plan
 * @param {TokenDocument} token
 */
export async function rollSaves(plan, token) {
  const draft = plan.draft(token);
  while (draft.due) {
    const { due } = draft;
    const earlier = totalOn(draft.lead, due.id);
    const waits = earlier !== undefined || (!due.urgent && isLeftToPlayer(draft.lead));
    const roll = waits ? null : await rollSave(draft.lead, due, false);
    const total = earlier ?? roll?.total;
    // A roll that another module cancels is no failure: it is asked for.
    if (total === undefined) return plan.cards.ask(draft, due);

    const outcome = plan.play(token, { rolled: { save: due.id, total } }, { id: due.id });
    plan.cards.save(draft, due, { total, outcome, message: roll?.message });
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
  try {
    await getDocumentClass("ChatMessage").create(card, { keepId: true });
  } catch (error) {
    // Of two answers at once the writer counts one, whether the server replaces the first or refuses the second.
    if (!game.messages.has(due.id)) throw error;
  }
}
