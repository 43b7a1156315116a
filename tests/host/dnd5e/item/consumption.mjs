/** What a use spends, and giving it back. */
const { flattenObject, getProperty, isEmpty } = foundry.utils;

const noUpdates = () => ({ activity: {}, actor: {}, create: [], delete: [], item: [], rolls: [] });

/** @returns {string|undefined} What ran short. */
function spend(activity, { type, target, value }, updates) {
  const item = target
    ? activity.actor.items.find(({ id, identifier }) => [id, identifier].includes(target))
    : activity.item;
  const uses = type === "activityUses" ? activity.uses : item?.system.uses;
  if (!uses || uses.value < Number(value)) return `${activity.item.name} has too few uses left.`;
  const spent = uses.spent + Number(value);
  if (type === "activityUses") updates.activity["uses.spent"] = spent;
  else if (!uses.autoDestroy || spent < uses.max) updates.item.push({ _id: item.id, "system.uses.spent": spent });
  else if (item.system.quantity > 1)
    updates.item.push({ _id: item.id, "system.uses.spent": 0, "system.quantity": item.system.quantity - 1 });
  else updates.delete.push(item.id);
}

function spendTargets(activity, chosen, updates) {
  const targets = activity.consumption.targets.filter((_, index) => chosen === true || chosen?.includes?.(index));
  return targets.map(target => spend(activity, target, updates));
}

function moveToItem(activity, updates) {
  const changes = Object.entries(updates.activity).map(([path, value]) => [
    `system.activities.${activity.id}.${path}`,
    value
  ]);
  if (changes.length) updates.item.push({ _id: activity.item.id, ...Object.fromEntries(changes) });
}

/** @returns {Promise<object|false>} False, after a notification, if something ran short. */
export async function usageUpdates(activity, { consume, cause, spell, scaling }) {
  const { actor, item } = activity;
  const updates = noUpdates();
  if (!consume) return updates;
  const shortages = spendTargets(activity, consume === true || consume.resources, updates);
  const lender = cause && activity.getLinkedActivity(cause.activity);
  if (lender) {
    const lent = { ...updates, activity: {} };
    shortages.push(...spendTargets(lender, consume === true || cause.resources, lent));
    moveToItem(lender, lent);
    if (updates.delete.includes(lender.item.id)) updates.delete.push(item.id);
  } else if ((consume === true || consume.spellSlot) && activity.requiresSpellSlot && activity.consumption.spellSlot) {
    const slot = spell?.slot ?? `spell${item.system.level + (scaling ?? 0)}`;
    const { value } = actor.system.spells[slot];
    if (value) updates.actor[`system.spells.${slot}.value`] = value - 1;
    else shortages.push(`There is no slot left for ${item.name}.`);
  }
  for (const shortage of shortages.filter(Boolean)) ui.notifications.error(shortage);
  return !shortages.some(Boolean) && updates;
}

export const deltasOf = (document, { _id, ...changes }) =>
  Object.entries(flattenObject(changes))
    .map(([keyPath, value]) => ({ keyPath, delta: value - getProperty(document._source, keyPath) }))
    .filter(({ delta }) => delta);

/** @returns {Promise<object|null>} The record that a refund works from. */
export async function applyUpdates(activity, updates) {
  const { actor } = activity;
  moveToItem(activity, updates);
  const deltas = {
    actor: deltasOf(actor, updates.actor),
    item: Object.fromEntries(
      updates.item.map(changes => [changes._id, deltasOf(actor.items.get(changes._id), changes)])
    ),
    deleted: updates.delete.map(id => actor.items.get(id).toObject())
  };
  if (!isEmpty(updates.actor)) await actor.update(updates.actor);
  if (updates.create.length) await actor.createEmbeddedDocuments("Item", updates.create, { keepId: true });
  if (updates.delete.length) await actor.deleteEmbeddedDocuments("Item", updates.delete);
  if (updates.item.length) await actor.updateEmbeddedDocuments("Item", updates.item);
  return Object.values(deltas).every(isEmpty) ? null : deltas;
}

export function refundUpdates(actor, deltas) {
  const reverse = (document, changes) =>
    Object.fromEntries(changes.map(({ keyPath, delta }) => [keyPath, getProperty(document._source, keyPath) - delta]));
  const items = Object.entries(deltas.item).filter(([id]) => actor.items.has(id));
  return {
    ...noUpdates(),
    actor: reverse(actor, deltas.actor),
    create: (deltas.deleted ?? []).filter(({ _id }) => !actor.items.has(_id)),
    item: items.map(([_id, changes]) => ({ _id, ...reverse(actor.items.get(_id), changes) }))
  };
}
