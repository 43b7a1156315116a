/** dnd5e has no turn hooks. These are its hooks for recovering uses, which look like them and are not. */
export class Combat5e extends Combat {
  async #recover(periodsOf) {
    for (const combatant of this.combatants.filter(({ isDefeated }) => !isDefeated)) {
      const periods = periodsOf(combatant);
      if (periods.length) await recover(combatant, periods);
    }
  }

  async startCombat() {
    await super.startCombat();
    this.#recover(() => ["encounter"]);
    return this;
  }

  async _onStartRound() {
    await super._onStartRound();
    this.#recover(() => ["round"]);
  }

  async _onStartTurn(current) {
    await super._onStartTurn(current);
    this.#recover(combatant => (combatant === current ? ["turn", "turnStart"] : ["turn"]));
  }

  async _onEndTurn(current) {
    await super._onEndTurn(current);
    this.#recover(combatant => (combatant === current ? ["turnEnd"] : []));
  }
}

async function recover(combatant, periods) {
  if (Hooks.call("dnd5e.preCombatRecovery", combatant, periods) === false) return;
  if ((await Hooks.call("dnd5e.combatRecovery", combatant, periods, { actor: {}, item: [], rolls: [] })) === false)
    return;
  Hooks.callAll("dnd5e.postCombatRecovery", combatant, periods);
}
