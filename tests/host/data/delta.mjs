/** An unlinked token stores only how its actor differs from the base actor. Shared by clients and the server. */
import { deepClone, mergeObject } from "../util/objects.mjs";

/** The source of the synthetic actor. */
export function applyDelta(base, delta) {
  const { _id, items, effects, ...overrides } = deepClone(delta ?? {});
  const actor = deepClone(base);
  for (const [key, value] of Object.entries(overrides)) {
    if (value !== null) mergeObject(actor, { [key]: value });
  }
  for (const [key, own = []] of Object.entries({ items, effects })) {
    const inherited = (actor[key] ?? []).map(entry => own.find(e => e._id === entry._id) ?? entry);
    actor[key] = [...new Set([...inherited, ...own])].filter(entry => !entry._tombstone);
  }
  return actor;
}

/** Remember an update that has been made to the synthetic actor itself. */
export function recordUpdate(delta, { base, actor, changes: { _id, _stats, ...changes } }) {
  for (const [name, value] of Object.entries(deepClone(changes))) {
    const key = name.replace(/^==/, "");
    if (["items", "effects"].includes(key)) {
      const ids = new Set([...base[key], ...(delta[key] ?? []), ...actor[key]].map(entry => entry._id));
      recordEmbedded(delta, { base, actor, key, ids: [...ids] });
    } else mergeObject(delta, { [name]: value }, { performDeletions: true });
  }
}

/** Remember the current state of some of the synthetic actor's items or effects: copied whole, or marked deleted. */
export function recordEmbedded(delta, { base, actor, key, ids }) {
  delta[key] = (delta[key] ?? []).filter(entry => !ids.includes(entry._id));
  for (const _id of ids) {
    const current = actor[key].find(entry => entry._id === _id);
    if (current) delta[key].push(deepClone(current));
    else if (base[key].some(entry => entry._id === _id)) delta[key].push({ _id, _tombstone: true });
  }
}
