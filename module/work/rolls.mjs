/** Makes one of dnd5e's rolls, and keeps its message back so that it can be posted as a card. */
import { ID } from "../constants.mjs";

/** @type {Map<string, any>} dnd5e copies a roll's message options, and shows the copy only to its hooks. */
const messages = new Map();

export function listenForRolls() {
  Hooks.on("dnd5e.postD20TestRollConfiguration", (_rolls, config, _dialog, message) => {
    if (messages.has(config[ID])) messages.set(config[ID], message);
  });
}

/**
 * @param {any} token
 * @param {"rollSavingThrow" | "rollSkill"} method
 * @param {object} config
 * @param {boolean} configure  Show dnd5e's dialog.
 * @returns {Promise<{total: number, message: any} | null>}  Null if the roll was cancelled.
 */
export async function rollFor(token, method, config, configure) {
  const key = foundry.utils.randomID();
  messages.set(key, null);
  try {
    const rolls = await token.actor[method]({ ...config, [ID]: key }, { configure }, { create: false });
    if (!rolls?.length) return null;
    const message = {
      ...messages.get(key)?.data,
      rolls: rolls.map((/** @type {Roll} */ roll) => JSON.stringify(roll))
    };
    return { total: rolls[0].total, message };
  } finally {
    messages.delete(key);
  }
}
