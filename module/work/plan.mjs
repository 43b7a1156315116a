/** One job's changes, worked out in full before anything is written. */
import { core } from "../core.mjs";
import { diverOf } from "../diver.mjs";
import { creatureOf, sightOf } from "../facts/creature.mjs";
import { rulesOf } from "../facts/rules.mjs";
import { markOf } from "../marks.mjs";
import { overwrittenState } from "../relay/fence.mjs";
import { isWriter } from "../relay/writer.mjs";
import { refusal } from "../secrecy.mjs";
import { stateOf } from "../state.mjs";
import { exists } from "../swimmers.mjs";
import { t } from "../text.mjs";
import { bodyBeforeMending, mend, needsMending } from "./body.mjs";
import { Cards } from "./cards.mjs";
import { noteConcentration } from "./concentration.mjs";
import { rollSaves } from "./saves.mjs";
import { allOver, whilePresent, writeStates } from "./states.mjs";

/** @import { Body, Cause, Creature, Due, Event, Outcome, Status } from "../../pkg/bated_breath.js" */
/** @import { Sight } from "../facts/creature.mjs" */

/**
 * A creature as the plan has left it so far.
 * @typedef {object} Draft
 * @property {any} actor
 * @property {TokenDocument} lead
 * @property {Set<TokenDocument>} tokens
 * @property {any} state
 * @property {string} stored  The state that it began from, as JSON.
 * @property {boolean} [changed]
 * @property {Creature} creature
 * @property {string} turn
 * @property {Body} sheet  The body as it is on the sheet.
 * @property {Body} [unmended]  The body that goes with the stored state, if a writer left with only the sheet written.
 * @property {Status | null} [before]
 * @property {Status | null} [after]
 * @property {Cause} [cause]
 * @property {Due | null} [due]
 * @property {string} [reverted]  The id of a step that was taken back.
 */

/** Another tab or user became the writer during the job, and will do it. */
export class Deposed extends Error {}

/** The documents changed under a job: another client wrote the same card first, say. */
class Outrun extends Error {}

const ATTEMPTS = 3;

/**
 * Runs a job that makes and commits a plan, and starts it afresh if it is outrun. What it had written is not repeated.
 * @param {() => Promise<void>} job
 */
export async function insist(job) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof Outrun) || attempt === ATTEMPTS) throw error;
    }
  }
}

export class Plan {
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  /** @type {Map<TokenDocument, Draft>} */
  #byToken = new Map();
  #sights;
  #rules = rulesOf();
  cards = new Cards();
  /** @type {object} What a repeat of its order must be told, to do the same thing later. */
  pinned = {};
  /** @type {(() => Promise<unknown>) | undefined} A write that follows the states. */
  lastWrite;

  /**
   * @param {string} id  The id of its events, unless they bring their own.
   * @param {Map<TokenDocument, Sight>} [sights]
   */
  constructor(id, sights = new Map()) {
    this.id = id;
    this.#sights = sights;
  }

  /** @param {TokenDocument} token */
  isPresent(token) {
    return exists(token) && Boolean(token.actor);
  }

  /**
   * @param {TokenDocument} token
   * @param {boolean} [diving]
   * @returns {Draft}
   */
  draft(token, diving) {
    const known = this.#byToken.get(token);
    if (known) return known;
    const { key, tokens, lead, state } = diverOf(token, diving);
    let draft = this.#drafts.get(key);
    if (!draft) {
      const sight = this.#sights.get(lead) ?? sightOf(lead);
      const creature = creatureOf(token.actor, sight);
      const stored = JSON.stringify(stateOf(lead) ?? null);
      const [unmended, restored] = [bodyBeforeMending(token.actor, stored, creature.body), overwrittenState(lead)];
      draft = {
        actor: token.actor,
        lead,
        tokens: new Set(),
        stored,
        state: restored ?? state,
        changed: Boolean(restored),
        creature: { ...creature, body: unmended ?? creature.body },
        turn: sight.turn,
        sheet: creature.body,
        unmended
      };
      this.#drafts.set(key, draft);
    }
    for (const twin of tokens) draft.tokens.add(twin);
    this.#byToken.set(token, draft);
    return draft;
  }

  /**
   * Plays an event. If the core refuses it, the plan is as it was.
   * @param {TokenDocument} token
   * @param {Event} event
   * @param {{id?: string, noted?: boolean}} [options]
   * @returns {Outcome}
   */
  offer(token, event, { id = this.id, noted = false } = {}) {
    const draft = this.draft(token);
    const outcome = core.play(draft.state, draft.creature, { id, event, noted }, this.#rules);
    if (outcome.refusal) return outcome;
    if (draft.before === undefined) draft.before = outcome.before;
    if (outcome.state) Object.assign(draft, { state: outcome.state, changed: true });
    draft.creature = { ...draft.creature, body: outcome.body };
    draft.cause = outcome.cause ?? draft.cause;
    draft.reverted = outcome.reverted ?? draft.reverted;
    draft.after = outcome.after;
    draft.due = outcome.due;
    this.cards.notify(draft, outcome, id);
    return outcome;
  }

  /**
   * Plays an event, and throws if the core refuses it.
   * @param {TokenDocument} token
   * @param {Event} event
   * @param {{id?: string, noted?: boolean}} [options]
   */
  play(token, event, options) {
    const outcome = this.offer(token, event, options);
    if (outcome.refusal) throw refusal(outcome.refusal, token);
    return outcome;
  }

  /**
   * Rolls the saves that are due, for one token or for all.
   * @param {TokenDocument} [token]
   */
  async rollSaves(token) {
    for (const [each, draft] of token ? [/** @type {const} */ ([token, this.draft(token)])] : this.#byToken) {
      if (draft.due) await rollSaves(this, each);
    }
  }

  /** Whether a tab that dies can leave it half done. */
  takesSeveralWrites() {
    const drafts = [...this.#drafts.values()];
    const scenes = new Set(drafts.flatMap(({ changed, tokens }) => (changed ? [...tokens].map(it => it.parent) : [])));
    return scenes.size + drafts.filter(needsMending).length + this.cards.count + Number(Boolean(this.lastWrite)) > 1;
  }

  /**
   * Where the record of each creature that it changes stands now, by its token's UUID.
   * @returns {[string, import("../marks.mjs").Mark][]}
   */
  marks() {
    const drafts = [...this.#drafts.values()].filter(({ changed, lead }) => changed && stateOf(lead));
    return drafts.map(({ lead }) => [lead.uuid, markOf(lead)]);
  }

  /**
   * The cards come first and the state last. So if this tab dies in between, the next writer finds the event still
   * to do, and the roll that was made for it.
   * @param {() => Promise<unknown>} [firstWrite]
   */
  async commit(firstWrite) {
    const drafts = [...this.#drafts.values()];
    const stillWriting = () => {
      if (drafts.length ? drafts.some(({ lead }) => !isWriter([lead])) : this.lastWrite && !isWriter([])) {
        throw new Deposed();
      }
    };
    const write = async (/** @type {() => Promise<unknown>} */ step) => {
      stillWriting();
      try {
        if (drafts.some(({ lead, stored }) => JSON.stringify(stateOf(lead) ?? null) !== stored)) {
          throw new Error(t("Error.Outrun"));
        }
        await step();
      } catch (/** @type {any} */ error) {
        stillWriting();
        throw new Outrun(error.message, { cause: error });
      }
    };
    if (firstWrite) await write(firstWrite);
    await write(() => allOver([this.cards.post(drafts), noteConcentration(drafts)]));
    await write(() => allOver(drafts.map(draft => whilePresent([draft.lead], () => mend(draft)))));
    await write(() => writeStates(drafts));
    // If a newer writer got in first, it overrules this write, and has to be given the order again.
    stillWriting();
    await this.lastWrite?.();
  }
}
