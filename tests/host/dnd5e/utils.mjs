/** What dnd5e offers as `dnd5e.utils`. */

export const staticID = id => id.padEnd(16, "0").slice(0, 16);

/** A formula's value, or 0 if it holds dice. */
export function simplifyBonus(bonus, data = {}) {
  if (!bonus) return 0;
  if (Number.isNumeric(bonus)) return Number(bonus);
  const roll = new Roll(bonus, data);
  return roll.isDeterministic ? roll.evaluateSync().total : 0;
}

export function convertLength(value, from, to, { strict = true } = {}) {
  const [a, b] = [from, to].map(unit => {
    if (strict && from !== to && !(unit in CONFIG.DND5E.movementUnits))
      throw new Error(`${unit} is not a unit of length`);
    return CONFIG.DND5E.movementUnits[unit]?.conversion ?? 1;
  });
  return from === to ? value : (value * a) / b;
}

export function getTargetDescriptors() {
  const targets = [...game.user.targets].filter(token => token.actor);
  const described = targets.map(({ name, actor }) => ({
    name,
    img: actor.img,
    uuid: actor.uuid,
    ac: actor.system.attributes?.ac.value ?? null
  }));
  return [...new Map(described.map(target => [target.uuid, target])).values()];
}
