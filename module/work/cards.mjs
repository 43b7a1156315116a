/** The chat cards of a job. Their text says what happened; the numbers are in flags, and are shown to those allowed. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { audienceOf, gmIds, isHidden } from "../secrecy.mjs";
import { stateOf } from "../state.mjs";
import { t } from "../text.mjs";

/** @import { Due, Outcome, Status } from "../../pkg/bated_breath.js" */
/** @import { Mark } from "../marks.mjs" */
/** @import { Draft } from "./plan.mjs" */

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
 * @property {any[]} [concentration]  The effects that a fall ended.
 */

/** How long a result waits for 3D dice, in milliseconds. */
const DICE_PATIENCE = 5000;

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
function reasonFor({ threat, ability, dc }) {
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

/** @param {string} saveId */
const askId = saveId => core.deriveId(`ask ${saveId}`);

/** @param {any} actor */
const concentrationOf = actor => [...actor.concentration.effects].map(effect => effect.toObject());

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
  save({ lead, actor }, save, { total, outcome, message }) {
    const result = {
      total,
      passed: outcome.passed,
      rows: [rowOf(lead, outcome)],
      deathSave: outcome.notices.includes("deathSave"),
      ...(outcome.cause === "drown" && { concentration: concentrationOf(actor) })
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
