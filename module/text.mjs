/**
 * A sentence from the language file, as plain text.
 * @param {string} key  Without the module's prefix.
 * @param {Record<string, unknown>} [data]
 */
export const t = (key, data = {}) => game.i18n.format(`BATED_BREATH.${key}`, /** @type {any} */ (data));

/** An error whose message is meant for the user: bad input, a rule, or a missing permission. */
export class Refused extends Error {
  /**
   * @param {string} reason  A key under `Refusal` in the language file.
   * @param {Record<string, unknown>} [data]
   */
  constructor(reason, data) {
    super(t(`Refusal.${reason}`, data));
    this.reason = reason;
  }
}

/**
 * Tells this client's user of an error that nobody is waiting for.
 * @param {any} error
 */
export function report(error) {
  const refused = error instanceof Refused;
  if (!refused) console.error(error);
  // Notifications are HTML, and the message may hold a name.
  const message = foundry.utils.escapeHTML(refused ? error.message : t("Error.Failed", { cause: error.message }));
  ui.notifications[refused ? "warn" : "error"](message, { console: false });
}
