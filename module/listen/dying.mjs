/** What cannot happen to a creature that is drowning, and what dnd5e must not do to a swimmer. */
import { ID } from "../constants.mjs";
import { gaugeOf, tokenOf } from "../diver.mjs";
import { bodyOf } from "../facts/creature.mjs";
import { observe } from "../relay/observe.mjs";
import { submit } from "../relay/orders.mjs";
import { refusal } from "../secrecy.mjs";
import { stateOf } from "../state.mjs";
import { swimmersOf } from "../swimmers.mjs";
import { report } from "../text.mjs";
import { falling } from "../work/body.mjs";

const DEATH = "system.attributes.death";

/**
 * A third success does not stabilise it. dnd5e rolls no more at three, so the tally stays where it is.
 * @param {unknown} _rolls
 * @param {any} details
 */
function onDeathSave(_rolls, details) {
  const { subject, updates } = details;
  const token = tokenOf(subject);
  const gauge = token && gaugeOf(token);
  if (!token || !gauge || gauge.stabilisable || updates[`${DEATH}.success`] !== 0) return;
  const revives = "system.attributes.hp.value" in updates;
  if (revives && gauge.healable) return;
  // Where it cannot be healed, a natural 20 is a plain success.
  const { success } = subject.system.attributes.death;
  const third = !revives || gauge.lastDeathSave;
  details.updates = third ? {} : { [`${DEATH}.success`]: success + 1 };
  delete details.chatString;
  delete details.outcome;
  if (third) submit("steady", [token]).catch(report);
}

/**
 * Under the 2014 rules, a creature that suffocated outside combat cannot be healed until it breathes.
 * For any other, healing clears the death saves, so they go with the update for an undo to restore.
 * @param {any} actor
 * @param {any} changes
 * @param {any} options
 */
function beforeHealing(actor, changes, options) {
  const { hp } = changes.system?.attributes ?? {};
  const token = hp?.value > 0 && !options[ID]?.ours && tokenOf(actor);
  if (!token || !stateOf(token)?.standing?.felled) return;
  if (gaugeOf(token)?.healable !== false) {
    const { successes, failures } = bodyOf(actor);
    options[ID] = { ...options[ID], healed: { ...options[ID]?.healed, [actor.id]: { successes, failures } } };
    return;
  }
  delete hp.value;
  delete changes.system.attributes.death;
  report(refusal("cannotHeal", token));
}

/**
 * @param {any} actor
 * @param {unknown} _changes
 * @param {any} options
 */
function onHealed(actor, _changes, options) {
  const healed = options[ID]?.healed?.[actor.id];
  const token = healed && tokenOf(actor);
  if (token) observe([{ token, event: { healed } }]);
}

/**
 * @param {any} effect
 * @param {unknown} _data
 * @param {any} options
 */
function preventStatus({ parent: actor, statuses, flags }, _data, options) {
  const token = !options[ID]?.ours && actor?.documentName === "Actor" && swimmersOf(actor).length && tokenOf(actor);
  if (!token) return true;
  const gauge = gaugeOf(token);
  // dnd5e 6 takes a swimmer for a creature in mid-air.
  if (statuses.has("falling") && statuses.size === 1) return !gauge?.afloat;
  // It also takes an NPC at 0 hit points for dead, though one that has drowned is only dying.
  if (flags.dnd5e?.autoDowned && (falling.has(actor) || stateOf(token)?.standing?.felled))
    return Boolean(gauge?.failedThrice);
  if (!statuses.has("stable") || gauge?.stabilisable !== false) return true;
  report(refusal("cannotStabilise", token));
  return false;
}

/** Called before `listenForWater`, which would see the healing first, and without its death saves. */
export function listenForDying() {
  Hooks.on("dnd5e.rollDeathSave", onDeathSave);
  Hooks.on("preUpdateActor", beforeHealing);
  Hooks.on("updateActor", onHealed);
  Hooks.on("preCreateActiveEffect", preventStatus);
}
