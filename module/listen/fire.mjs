/** Resistance to fire underwater. The hook also serves the damage tray's previews, so nothing is written. */
import { core } from "../core.mjs";
import { immersedToken } from "../diver.mjs";
import { setting } from "../settings.mjs";

export function listenForFire() {
  Hooks.on("dnd5e.calculateDamage", douse);
}

/**
 * @param {any} actor
 * @param {any[] & { amount: number }} damages
 * @param {any} options
 */
function douse(actor, damages, { ignore, downgrade }) {
  if (!damages.some(({ type }) => type === "fire") || !immersedToken(actor) || !setting("fireResistance")) return;
  if (ignore === true || coversFire(ignore?.resistance) || coversFire(downgrade)) return;

  const parts = damages.filter(({ type }) => type !== "temphp" && type !== "maximum");
  const { values, multiplier, amount, stopped } = core.douse({
    parts: parts.map(({ type, value, active }) => ({
      kind: type ?? "",
      value,
      resisted: isActive(active, "resistance"),
      doubled: isActive(active, "vulnerability")
    })),
    amount: damages.amount,
    threshold: ignore?.threshold ? 0 : (actor.system.attributes.hp.dt ?? 0)
  });

  damages.amount = amount;
  for (const [index, part] of parts.entries()) {
    if (values[index] === null) continue;
    part.value = values[index];
    // These marks show the resistance in the tray, and tell other modules that it has been applied.
    part.active.multiplier *= multiplier;
    (part.active.type ??= {}).resistance = true;
  }
  if (!stopped) return;
  for (const part of damages) {
    part.value = 0;
    Object.assign(part.active, { multiplier: 0, threshold: true });
  }
}

/** @param {boolean | Set<string> | undefined} types */
const coversFire = types => types === true || (types instanceof Set && types.has("fire"));

/**
 * dnd5e marks a part under `type` or `all`. Modules written for its older versions mark it directly.
 * @param {any} active
 * @param {string} change
 */
const isActive = (active, change) => Boolean(active?.type?.[change] || active?.all?.[change] || active?.[change]);
