/** Supplies the effect for spells and potions that give water breathing but ship none. */
import { core } from "./core.mjs";
import { gaugeOf, tokenOf } from "./diver.mjs";
import { vigourOf } from "./facts/creature.mjs";
import { namesOf } from "./facts/names.mjs";
import { numberOf } from "./facts/number.mjs";
import { sieve } from "./facts/sieve.mjs";
import { spacesOf } from "./facts/space.mjs";

/**
 * @typedef {import("../pkg/bated_breath.js").WaterGrant
 *   & {name: string, img: string, itemId: string, origin: string}} Grant
 */

/**
 * The water breathing that using an activity gives, as plain JSON. A Cast activity gives none: dnd5e goes on to use
 * the spell's own activity, which does.
 * @param {any} activity
 * @returns {Grant | null}
 */
export function grantOf(activity) {
  const { grantingActivity, grantingNames, cues } = sieve();
  if (activity.type !== grantingActivity) return null;
  const { item } = activity;
  const text = item.system.description?.value ?? "";
  const names = namesOf(item);
  if (!cues.test(text) && !grantingNames.test(names.join())) return null;
  const { value, units } = activity.duration ?? {};
  const grant = core.waterGrant({
    names,
    text,
    kind: item.type,
    subtype: item.system.type?.value ?? "",
    shipsEffect: item.effects.some((/** @type {any} */ effect) => !effect.transfer && effect.type !== "enchantment"),
    activity: activity.type,
    activityName: activity.name ?? "",
    duration: numberOf(value),
    units: units ?? "",
    patient: patientOf(activity.actor)
  });
  return grant ? { ...grant, name: item.name, img: item.img, itemId: item.id, origin: item.uuid } : null;
}

/**
 * @param {any} actor
 * @returns {import("../pkg/bated_breath.js").Patient | null}
 */
function patientOf(actor) {
  const [target, ...others] = [...game.user.targets].map(({ document }) => document);
  const giver = tokenOf(actor) ?? actor.getActiveTokens(false, true)[0];
  if (!giver || !target || others.length || !gaugeOf(target)?.status) return null;
  const isHostile = (/** @type {any} */ token) => token.disposition < CONST.TOKEN_DISPOSITIONS.NEUTRAL;
  return {
    spaces: spacesOf(giver, target),
    foe: isHostile(giver) !== isHostile(target),
    vigour: vigourOf(target.actor)
  };
}

/**
 * Puts a grant's effect on an actor, in place of any that the same spell or potion left there.
 * @param {any} actor
 * @param {Grant} grant
 * @param {any} [caster] Its concentration on the grant's item, if it has any, ends the effect.
 */
export async function applyGrant(actor, grant, caster) {
  const dependentOn = caster?.effects.contents.findLast(
    (/** @type {any} */ effect) => effect.statuses.has("concentrating") && effect.flags.dnd5e?.item?.id === grant.itemId
  )?.uuid;
  // One that hangs on an earlier concentration is dnd5e's to delete.
  const earlier = actor.effects.filter(
    (/** @type {any} */ { flags }) =>
      flags["bated-breath"]?.grant === grant.key && [undefined, dependentOn].includes(flags.dnd5e?.dependentOn)
  );
  // Foundry 14 converts this shape, which dnd5e 5.3 also writes there. Both versions fill in the start time.
  await actor.createEmbeddedDocuments("ActiveEffect", [
    {
      name: grant.optional ? game.i18n.format("BATED_BREATH.Grant.OptionName", { name: grant.name }) : grant.name,
      description: `<p>${game.i18n.localize(`BATED_BREATH.Grant.${grant.optional ? "OptionHint" : "Hint"}`)}</p>`,
      img: grant.img,
      origin: grant.origin,
      duration: { seconds: grant.seconds },
      changes: [{ key: "flags.dnd5e.breathesWater", mode: 5, value: "true" }],
      flags: { "bated-breath": { grant: grant.key }, ...(dependentOn && { dnd5e: { dependentOn } }) }
    }
  ]);
  // The old one goes second, so that the creature is never without either.
  const ids = earlier.map((/** @type {any} */ effect) => effect.id).filter(actor.effects.has, actor.effects);
  if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}
