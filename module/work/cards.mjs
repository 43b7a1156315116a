/** Gathers the cards of one job, and posts them together. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { audienceOf, gmIds } from "../secrecy.mjs";
import { stateOf } from "../state.mjs";
import { t } from "../text.mjs";
import { cardOf, isByOwner, messageOf, reasonFor, rowOf, saveCard, totalOn } from "./messages.mjs";

/** @import { Due, Outcome } from "../../pkg/bated_breath.js" */
/** @import { Card, Row } from "./messages.mjs" */
/** @import { Draft } from "./plan.mjs" */

/** How long a result waits for 3D dice, in milliseconds. */
const DICE_PATIENCE = 5000;

/** @param {string} saveId */
const askId = saveId => core.deriveId(`ask ${saveId}`);

export class Cards {
  /** @type {Map<string, any>} */
  #messages = new Map();
  /** @type {Map<string, {kind: string, step: string, tokens: TokenDocument[], rows: Row[], data: object}>} */
  #lists = new Map();
  /** @type {any[]} */
  #updates = [];
  /** @type {string[]} */
  #forged = [];
  /** @type {Map<string, TokenDocument>} The saves that this job has rolled. */
  #rolled = new Map();

  /** How many cards it posts or changes. */
  get count() {
    return this.#messages.size + this.#lists.size + this.#updates.length;
  }

  /** @param {any} message */
  add(message) {
    this.#messages.set(message._id, message);
  }

  /**
   * Changes a card that is in the log.
   * @param {string} id
   * @param {Partial<Card>} card
   */
  revise(id, card) {
    const message = game.messages.get(id);
    if (message?.canUserModify(game.user, "update")) this.#updates.push({ _id: id, flags: { [ID]: { card } } });
  }

  /**
   * Adds a creature to the one card that an event has for all those with the same audience.
   * @param {string} kind
   * @param {string} step
   * @param {TokenDocument} token
   * @param {Outcome} outcome
   * @param {object} [data]  For the card's sentence.
   */
  list(kind, step, token, outcome, data = {}) {
    const secret = kind === "spent" || kind === "repaired" || audienceOf([token]).length > 0;
    const key = `${kind} ${step} ${secret}`;
    const list = this.#lists.get(key) ?? { kind, step, tokens: [], rows: [], data };
    this.#lists.set(key, list);
    list.tokens.push(token);
    list.rows.push(rowOf(token, outcome));
  }

  /**
   * @param {Draft} draft
   * @param {Outcome} outcome
   * @param {string} id  The event's.
   */
  notify({ lead, actor, creature: { fight } }, outcome, id) {
    for (const notice of outcome.notices) {
      if (notice !== "deathSave") this.list(notice, id, lead, outcome);
      // After a save, the save's own card makes the offer.
      else if (outcome.passed === null) {
        const turn = core.deriveId(`death ${actor.uuid} ${fight ? fight.combat + fight.moment.round : id}`);
        const card = { kind: notice, rows: [rowOf(lead)], deathSave: true };
        this.add(messageOf(turn, [lead], t("Card.deathSave", { name: lead.name }), card));
      }
    }
  }

  /**
   * @param {Draft} draft
   * @param {Due} save
   */
  ask({ lead, state }, save) {
    const card = { kind: "ask", rows: [rowOf(lead, { state })], save };
    // Whatever holds the save's id is no answer, and would block the real one.
    if (game.messages.has(save.id)) this.#forged.push(save.id);
    this.add(messageOf(askId(save.id), [lead], reasonFor(save), card));
  }

  /**
   * @param {Draft} draft
   * @param {Due} save
   * @param {{total: number, outcome: Outcome, message?: any}} rolled  With no message, it is in the log.
   */
  save({ lead }, save, { total, outcome, message }) {
    const result = {
      total,
      passed: outcome.passed,
      rows: [rowOf(lead, outcome)],
      deathSave: outcome.notices.includes("deathSave")
    };
    if (!message) return typeof cardOf(save.id)?.passed === "boolean" ? undefined : this.revise(save.id, result);
    this.#rolled.set(save.id, lead);
    this.add(saveCard(lead, save, result, message));
  }

  /** @param {Draft[]} drafts */
  async post(drafts) {
    const Message = /** @type {any} */ (getDocumentClass("ChatMessage"));
    for (const [key, { kind, step, tokens, rows, data }] of this.#lists) {
      const text = t(`Card.${kind}`, {
        ...data,
        names: game.i18n.getListFormatter().format(rows.map(row => row.name))
      });
      const message = messageOf(core.deriveId(key), tokens, text, { kind, step, rows });
      const whisper = key.endsWith("true") ? gmIds() : [];
      this.add({ ...message, whisper, ...(tokens.length > 1 && { speaker: { alias: t("Title") } }) });
    }

    const isSquatter = (/** @type {string} */ id) => {
      const roller = this.#rolled.get(id);
      if (roller) return totalOn(roller, id) === undefined;
      return game.messages.has(id) && !drafts.some(({ lead }) => isByOwner(game.messages.get(id), lead));
    };
    const squatters = [...this.#messages.keys()].filter(isSquatter);
    const stale = [...new Set([...this.#forged, ...squatters, ...drafts.flatMap(answeredAsks)])];
    const deletable = stale.filter(id => game.messages.get(id)?.canUserModify(game.user, "delete"));
    if (deletable.length) await Message.deleteDocuments(deletable);

    // Someone else's roll came in while this job made its own. The next attempt uses theirs.
    if ([...this.#rolled].some(([id, token]) => totalOn(token, id) !== undefined))
      throw new Error(t("Refusal.answered"));
    const messages = [...this.#messages.values()].filter(({ _id }) => !game.messages.has(_id));
    if (messages.length) await Message.createDocuments(messages, { keepId: true });
    if (this.#updates.length) await Message.updateDocuments(this.#updates);
    await diceLanded(messages.filter(({ rolls }) => rolls?.length));
  }
}

/** @param {Draft} draft */
function answeredAsks({ lead, due }) {
  const asked = stateOf(lead)?.pending?.[0]?.id;
  return asked && due !== undefined && asked !== due?.id ? [askId(asked)] : [];
}

/**
 * Dice So Nice would wait for ever on a message that it does not animate.
 * @param {{_id: string}[]} messages
 */
async function diceLanded(messages) {
  const { dice3d } = /** @type {any} */ (game);
  if (!dice3d || !messages.length) return;
  let timer;
  const landed = Promise.allSettled(messages.map(({ _id }) => dice3d.waitFor3DAnimationByMessageID(_id)));
  await Promise.race([landed, new Promise(resolve => (timer = setTimeout(resolve, DICE_PATIENCE)))]);
  clearTimeout(timer);
}
