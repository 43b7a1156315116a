/** A table of clients that run the built module, and what its server holds. The simulation uses it too. */
import { BUILT, ID } from "../../../scripts/lib/project.mjs";
import { Table } from "../../host/index.mjs";

const ROLES = { GM: "GAMEMASTER", Assistant: "ASSISTANT" };

/** Runs in each client before `init`. */
function equip() {
  const ID = "bated-breath";
  // Long timers run on a clock that the test moves, so a busy machine cannot make one fire.
  const timers = new Map();
  const real = { setTimeout, clearTimeout };
  let [now, serial] = [0, 0];
  globalThis.setTimeout = (callback, delay, ...args) => {
    if (!(delay >= 1000)) return real.setTimeout(callback, delay, ...args);
    timers.set(--serial, { callback, due: now + delay });
    return serial;
  };
  globalThis.clearTimeout = timer => timers.delete(timer) || real.clearTimeout(timer);

  const kit = {
    ID,
    changes: [],
    get api() {
      return game.modules.get(ID).api;
    },
    get combat() {
      return game.combats.contents[0];
    },
    /** Says whether any timer was running. */
    passSecond() {
      const running = [...timers];
      now += 1000;
      for (const [timer, { callback, due }] of running) if (due <= now && timers.delete(timer)) callback();
      return running.length > 0;
    },
    /** Every d20 on this client shows this face. */
    loadDice: face => void (CONFIG.Dice.randomUniform = () => (face - 0.5) / 20),
    cards: kind => game.messages.filter(({ flags }) => flags[ID]?.card?.kind === kind),
    use: (token, name) =>
      token.actor.items
        .getName(name)
        .system.activities.contents[0].use({ create: false, subsequentActions: false }, { configure: false })
        .then(results => Boolean(results)),
    /** What the button on a card that asks for a save does. */
    async answer(token, { id, ability, dc } = kit.cards("ask").at(-1).flags[ID].card.save) {
      const [roll] = await token.actor.rollSavingThrow(
        { ability, target: dc },
        { configure: false },
        { create: false }
      );
      const card = { kind: "save", step: id, rows: [{ token: token.uuid, name: token.name }], total: roll.total };
      const data = { _id: id, rolls: [JSON.stringify(roll)], flags: { [ID]: { card } } };
      await ChatMessage.implementation.create(data, { keepId: true });
    }
  };
  const tokenNamed = name => game.scenes.contents.flatMap(({ tokens }) => tokens.getName(name) ?? [])[0];
  rig.kit = new Proxy(kit, { get: (_, key) => (key in kit ? kit[key] : tokenNamed(key)) });
  Hooks.on(`${ID}.change`, (token, before, after, cause) =>
    kit.changes.push([token.name, before?.breath ?? null, after?.breath ?? null, cause])
  );
}

export class Seats extends Table {
  constructor(options) {
    // dnd5e itself adds Bloodied twice when a user has two tabs.
    super({ modules: [BUILT], settings: { "dnd5e.bloodied": "none" }, ...options });
  }

  /**
   * Opens a tab. Its `start(fn, …args)` calls `fn(kit, …args)` there, where the kit also has every token by name.
   * `act` does the same, and then waits for all that follows. `prepare(kit)` runs before `init`.
   */
  async join(name, { prepare = () => {}, ...options } = {}) {
    const beforeInit = `() => { (${equip})(); (${prepare})(rig.kit); }`;
    const seat = await super.join(name, { role: ROLES[name], beforeInit, ...options });
    const start = (fn, ...args) =>
      seat.run((source, args) => new Function(`return (${source});`)()(rig.kit, ...args), fn.toString(), args);
    const act = (...args) => start(...args).finally(() => this.settle());
    return Object.assign(seat, { name, start, act });
  }

  /** A user's open tabs, oldest first. */
  tabsOf(name) {
    return [...this.seats].filter(seat => seat.name === name);
  }

  /** Calls a function on every client, and gives the results of those that are still there. */
  async everywhere(fn, ...args) {
    const seats = [...this.seats];
    const results = await Promise.allSettled(seats.map(seat => seat.start(fn, ...args)));
    const present = results.filter((_, index) => seats[index].connected);
    for (const { status, reason } of present) if (status === "rejected") throw reason;
    return present.map(({ value }) => value);
  }

  /** Lets time pass for the module's timers. */
  async wait(seconds) {
    await this.settle();
    for (let passed = 0; passed < seconds; passed++) {
      if (!(await this.everywhere(({ passSecond }) => passSecond())).includes(true)) return;
      await this.settle();
    }
  }

  get world() {
    return this.server.store.world;
  }

  tokenOf(name) {
    return this.world.scenes.flatMap(({ tokens }) => tokens).find(token => token.name === name);
  }

  stateOf(name) {
    return this.tokenOf(name).flags[ID]?.state;
  }

  breathOf(name) {
    return this.stateOf(name).breath;
  }

  /** What these rules can do to a sheet. */
  bodyOf(name) {
    const { system, effects } = this.server.store.actorOf(this.tokenOf(name));
    const statuses = effects.flatMap(effect => effect.statuses);
    return {
      hp: system.attributes.hp.value,
      exhaustion: system.attributes.exhaustion,
      statuses: ["unconscious", "prone", "stable"].filter(status => statuses.includes(status))
    };
  }

  /** The module's cards, oldest first, each with its message's `id`, `whisper` and `author`'s name. */
  cards(kind) {
    return (this.world.messages ?? []).flatMap(({ _id, flags, whisper, author }) => {
      const card = flags[ID]?.card;
      const { name } = this.world.users.find(user => user._id === author);
      return card && (!kind || card.kind === kind) ? [{ ...card, id: _id, whisper, author: name }] : [];
    });
  }

  /** The orders that are stored for later. */
  get waiting() {
    return this.world.users.flatMap(({ flags }) => flags?.[ID]?.waiting ?? []);
  }

  /** Takes every error since the last call: thrown, shown to a user, or a write refused for want of permission. */
  async takeErrors() {
    const onClients = await this.everywhere(() => {
      const shown = rig.log.notifications.splice(0).filter(({ type }) => type === "error");
      const errors = [...rig.log.errors.splice(0).map(error => error.stack), ...shown.map(({ message }) => message)];
      return errors.map(error => `${game.user.name}: ${error}`);
    });
    const refused = this.server.writes.splice(0).flatMap(({ error }) => (/permission/.test(error) ? [error] : []));
    return [...onClients.flat(), ...refused];
  }
}
