/** The public API. It tidies what a macro passes, and leaves the rest to the writer. */
import { core, isCoreRunning } from "./core.mjs";
import { factsOf, gaugeOf } from "./diver.mjs";
import { breathingOf } from "./facts/breathing.mjs";
import { saveOf } from "./facts/save.mjs";
import { submit } from "./relay/orders.mjs";
import { idle } from "./relay/queue.mjs";
import { refusal } from "./secrecy.mjs";
import { Refused } from "./text.mjs";

/** @typedef {TokenDocument | foundry.canvas.placeables.Token} AnyToken */
/** @typedef {AnyToken | Iterable<AnyToken>} Tokens */

/**
 * @param {any} token
 * @param {string} field
 * @returns {TokenDocument}
 */
function documentOf(token, field) {
  const document = token?.documentName ? token : token?.document;
  if (document?.documentName !== "Token" || !document.parent) throw new Refused("notToken", { field });
  return document;
}

/**
 * @param {any} token
 * @param {string} field
 */
function creature(token, field) {
  const document = documentOf(token, field);
  if (!document.actor) throw refusal("noActor", document);
  return document;
}

/**
 * A selection may take in a token with no actor, which is passed over.
 * @param {any} tokens
 */
function creatures(tokens) {
  const all = (tokens?.[Symbol.iterator] ? [...tokens] : [tokens]).map(token => documentOf(token, "tokens"));
  const withActors = [...new Set(all)].filter(token => token.actor);
  if (all.length && !withActors.length) throw refusal("noActor", all[0]);
  return withActors;
}

/**
 * A macro's dialog gives numbers as text.
 * @param {any} value
 * @returns {number}
 */
const number = value => (typeof value === "string" && value.trim() ? Number(value.replace("−", "-")) : value);

/** @param {unknown} name  A key or a name, in any case. */
export function abilityKey(name) {
  const typed = String(name).trim().toLowerCase();
  /** @type {[string, any][]} */
  const abilities = Object.entries(/** @type {any} */ (CONFIG).DND5E.abilities);
  const named = abilities.find(([key, { fullKey, label }]) => [key, fullKey, label.toLowerCase()].includes(typed));
  if (!named) throw new Refused("ability", { ability: name });
  return named[0];
}

/**
 * Numbers are checked here, because JSON would carry NaN to the writer as null.
 * @param {string} kind
 * @param {TokenDocument[]} tokens
 * @param {object} [details]
 * @param {import("../pkg/bated_breath.js").Event} [event]
 */
async function order(kind, tokens, details, event) {
  if (!isCoreRunning()) throw new Refused("noCore");
  if (event) core.check(event);
  if (tokens.length || kind === "passTime") await submit(kind, tokens, details);
}

export const api = Object.freeze({
  /** @param {AnyToken} token */
  status: token => gaugeOf(documentOf(token, "token"))?.status ?? null,

  /**
   * @param {Tokens} tokens
   * @param {{nearSurface?: boolean}} [options]
   */
  async submerge(tokens, options) {
    const nearSurface = options?.nearSurface ?? false;
    await order("submerge", creatures(tokens), { nearSurface }, { submerge: { nearSurface, byGm: false } });
  },

  /** @param {Tokens} tokens */
  surface: async tokens => order("surface", creatures(tokens)),

  /**
   * @param {Tokens} tokens
   * @param {number} delta
   */
  async adjust(tokens, delta) {
    const adjust = { delta: number(delta) };
    await order("adjust", creatures(tokens), adjust, { adjust });
  },

  /**
   * @param {Tokens} tokens
   * @param {{amount: number, dc?: number | null, ability?: string}} options
   */
  async hazard(tokens, options) {
    const { amount, dc, ability } = /** @type {any} */ (options ?? {});
    const hazard = {
      amount: number(amount),
      dc: dc === "" ? null : number(dc ?? null),
      ability: abilityKey(ability || "con")
    };
    await order("hazard", creatures(tokens), hazard, { hazard });
  },

  /**
   * @param {AnyToken} giver
   * @param {AnyToken} receiver
   * @param {number} amount
   */
  async share(giver, receiver, amount) {
    const details = { amount: number(amount) };
    const tokens = [creature(giver, "giver"), creature(receiver, "receiver")];
    await order("share", tokens, details, { receive: { ...details, partner: "" } });
  },

  /**
   * @param {AnyToken} attacker
   * @param {AnyToken} target
   */
  crush: async (attacker, target) => order("crush", [creature(attacker, "attacker"), creature(target, "target")]),

  /** @param {number} seconds */
  async passTime(seconds) {
    const wait = { seconds: number(seconds) };
    await order("passTime", [], wait, { wait });
  },

  /** @param {AnyToken} token */
  undo: async token => order("undo", [creature(token, "token")]),

  /** @param {Actor} actor */
  breathing(actor) {
    if (actor?.documentName !== "Actor") throw new Refused("notActor");
    return breathingOf(actor);
  },

  /**
   * @param {AnyToken} token
   * @param {number} turns
   */
  forecast(token, turns) {
    const document = creature(token, "token");
    if (!(/** @type {any} */ (document.actor).system.isCreature)) throw refusal("notTracked", document);
    return { conscious: core.forecast(...factsOf(document), saveOf(document.actor), number(turns)) };
  },

  idle
});
