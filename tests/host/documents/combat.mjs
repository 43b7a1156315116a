import { connection } from "../client/connection.mjs";
import * as fields from "../data/fields.mjs";
import { Combatant, CombatantGroup } from "./combatant.mjs";
import { describe, Document } from "./document.mjs";
import { flag, identity, number, typed } from "./schema.mjs";

export class Combat extends Document {
  static metadata = describe("Combat", { Combatant: "combatants", CombatantGroup: "groups" });

  static CONFIG_SETTING = "combatTrackerConfig";

  static defineSchema() {
    return {
      ...identity(),
      ...typed(this, "base"),
      active: flag(),
      round: number(0),
      turn: number(),
      sort: number(0),
      scene: new fields.ForeignDocumentField({ documentName: "Scene" }),
      groups: new fields.EmbeddedCollectionField(CombatantGroup),
      combatants: new fields.EmbeddedCollectionField(Combatant)
    };
  }

  _configure(options) {
    super._configure(options);
    this.turns = [];
  }

  get started() {
    return this.round > 0 && this.turns.length > 0;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  getCombatantsByToken(token) {
    return this.combatants.having("tokenId", token.id ?? token);
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(c => (c.actorId ?? c.token?.actorId) === (actor.id ?? actor));
  }

  prepareDerivedData() {
    if (!this.turns.length) this.setupTurns();
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
  }

  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.compare(b.id);
  }

  _getCurrentState(combatant = this.combatant) {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null
    };
  }

  /* Controls */

  async activate() {
    return this.update({ active: true });
  }

  async startCombat() {
    const updateData = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, updateData);
    await this.update(updateData);
    return this;
  }

  async nextTurn() {
    const turn = this.round > 0 ? firstTurnFrom(this, (this.turn ?? -1) + 1) : -1;
    return turn < 0 ? this.nextRound() : step(this, "combatTurn", { round: this.round, turn }, 1);
  }

  async nextRound() {
    const turn = this.turns.length ? Math.max(firstTurnFrom(this, 0), 0) : null;
    return step(this, "combatRound", { round: this.round + 1, turn }, 1);
  }

  async previousTurn() {
    return this.turn ? step(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  async previousRound() {
    if (!this.round) return this;
    return step(
      this,
      "combatRound",
      { round: this.round - 1, turn: this.round > 1 ? this.turns.length - 1 : null },
      -1
    );
  }

  /** Ends the encounter without asking for confirmation. */
  async endCombat() {
    return this.delete();
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  /* Turn events */

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    if ("round" in changed || "turn" in changed) recordTurnChange(this, options);
  }

  _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    rosterChanged(this, options, userId);
    if (collection === "combatants" && game.user.isActiveGM) documents.forEach(combatant => this._onEnter(combatant));
  }

  _onUpdateDescendantDocuments(parent, collection, documents, changes, options, userId) {
    rosterChanged(this, options, userId);
  }

  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    rosterChanged(this, options, userId);
    if (collection === "combatants" && game.user.isActiveGM) documents.forEach(combatant => this._onExit(combatant));
  }

  /** The four turn events run on the active GM only, and only going forward. The hook fires on every client. */
  async _manageTurnEvents() {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEnter() {}

  async _onExit() {}

  async _onEndTurn() {}

  async _onEndRound() {}

  async _onStartRound() {}

  async _onStartTurn() {}
}

const firstTurnFrom = (combat, start) =>
  combat.turns.findIndex((combatant, index) => {
    return index >= start && !(combat.settings.skipDefeated && combatant.isDefeated);
  });

async function step(combat, hook, updateData, direction) {
  const rounds = combat.round && updateData.round ? updateData.round - combat.round : 0;
  const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime } };
  Hooks.callAll(hook, combat, updateData, options);
  await combat.update(updateData, options);
  return combat;
}

function recordTurnChange(combat, { turnEvents = true }) {
  combat.previous = combat.current;
  combat.current = combat._getCurrentState();
  if (turnEvents) combat._manageTurnEvents();
}

/**
 * This follows the combatants' own hooks, which therefore see the old `turns`.
 * The turn stays with the same combatant when the order changes, and passes on if that combatant has left.
 */
function rosterChanged(combat, options, userId) {
  combat.setupTurns();
  if (!combat.started || combat.turn === null) return;
  const kept = combat.turns.findIndex(combatant => combatant.id === combat.current.combatantId);
  const turn = kept < 0 ? Math.min(combat.turn, combat.turns.length - 1) : kept;
  if (turn !== combat.turn && userId === game.user.id) connection.request("keepTurn", { id: combat.id, turn });
  combat.turn = combat._source.turn = turn;
  if (kept < 0) recordTurnChange(combat, options);
  else combat.current = combat._getCurrentState();
}

/** Walk from one turn to another. Turns and rounds passed on the way get their events with `skipped` set. */
async function runTurnEvents(combat, from, to) {
  const turns = [...combat.turns];
  const fire = async (method, ...args) => void (await combat[method](...args));

  let { round } = from;
  let turn = round ? (from.turn ?? -1) : turns.length;
  const outgoing = combat.combatants.get(from.combatantId);
  if (from.combatantId && !outgoing) turn--;
  const ahead = () => round < to.round || (round === to.round && turn < to.turn);
  if (!ahead()) return;
  if (round && outgoing) await fire("_onEndTurn", outgoing, { round, turn, skipped: false });
  while (ahead()) {
    if (++turn >= turns.length) {
      if (round) await fire("_onEndRound", { round, skipped: round !== from.round });
      [round, turn] = [round + 1, 0];
      await fire("_onStartRound", { round, skipped: round !== to.round });
    }
    const skipped = ahead();
    await fire("_onStartTurn", turns[turn], { round, turn, skipped });
    if (skipped) await fire("_onEndTurn", turns[turn], { round, turn, skipped });
  }
}
