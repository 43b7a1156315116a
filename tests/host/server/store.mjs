/** The world as plain data, and the three ways to change it. */
import { COLLECTION_NAMES, EMBEDDED_KEYS } from "../constants.mjs";
import { applyChanges } from "../data/changes.mjs";
import { applyDelta, recordEmbedded, recordUpdate } from "../data/delta.mjs";
import { randomID } from "../util/helpers.mjs";

/** Sources by id for each list, so that a look-up does not depend on the list's length. */
const indexes = new WeakMap();

function indexOf(list) {
  if (indexes.get(list)?.size !== list.length) indexes.set(list, new Map(list.map(source => [source._id, source])));
  return indexes.get(list);
}

export const lookUp = (list, id) => list && indexOf(list).get(id);

function find(list, type, id) {
  const source = lookUp(list, id);
  if (!source) throw new Error(`${type} "${id}" does not exist!`);
  return source;
}

function assignIds(source) {
  source._id ??= randomID();
  for (const key of EMBEDDED_KEYS) source[key]?.forEach(assignIds);
}

export class Store {
  constructor(world) {
    this.world = world;
  }

  /** The actor a token shows: the world's own when linked, otherwise a merged copy. */
  actorOf(token) {
    const base = lookUp(this.world.actors, token?.actorId);
    return !base || token.actorLink ? base : applyDelta(base, token.delta);
  }

  /** @returns {{type: string, source: object}[]} The documents along a UUID, outermost first. */
  resolve(uuid) {
    const parts = uuid?.split(".") ?? [];
    const chain = [];
    for (let i = 0; i < parts.length; i += 2)
      chain.push({ type: parts[i], source: this.child(chain.at(-1), parts[i], parts[i + 1]) });
    return chain;
  }

  child(parent, type, id) {
    return find(parent?.type === "Token" ? [this.actorOf(parent.source)] : this.list(parent, type), type, id);
  }

  list(parent, type) {
    return ((parent?.source ?? this.world)[COLLECTION_NAMES[type]] ??= []);
  }

  /** Check the whole batch, then apply it. `entries` gains ids and statistics on the way. */
  modify({ action, type, entries }, chain, stats) {
    const parent = chain.at(-1);
    if (action === "create") {
      const list = this.list(parent, type);
      const index = indexOf(list);
      const ids = new Set();
      for (const entry of entries) {
        assignIds(entry);
        // At the top of the world, a document with a known id replaces the old one.
        if ((parent && index.has(entry._id)) || ids.has(entry._id)) {
          throw new Error(
            `The _id [${entry._id}] already exists within the parent collection: ${COLLECTION_NAMES[type]}`
          );
        }
        ids.add(entry._id);
        entry._stats = { ...entry._stats, ...stats, createdTime: stats.modifiedTime };
        if (entry.ownership && !parent) entry.ownership[stats.lastModifiedBy] = 3;
      }
      for (const source of structuredClone(entries)) {
        if (index.has(source._id)) list.splice(list.indexOf(index.get(source._id)), 1, source);
        else list.push(source);
        index.set(source._id, source);
      }
    } else {
      const sources = entries.map(entry => this.child(parent, type, entry._id ?? entry));
      for (const [i, source] of sources.entries()) {
        if (action === "update") applyChanges(source, entries[i]);
        else {
          const list = this.list(parent, type);
          indexOf(list).delete(source._id);
          list.splice(list.indexOf(source), 1);
        }
      }
    }
    this.#saveDelta(type, entries, chain);
  }

  /** Changes under a token were made to a merged copy of its actor, so they go back into the delta. */
  #saveDelta(type, entries, [, token, actor, child]) {
    if (token?.type !== "Token") return;
    const { delta, actorId } = token.source;
    const base = find(this.world.actors, "Actor", actorId);
    if (!actor) {
      const [changes] = entries;
      return recordUpdate(delta, { base, actor: applyChanges(this.actorOf(token.source), changes), changes });
    }
    recordEmbedded(delta, {
      base,
      actor: actor.source,
      key: COLLECTION_NAMES[child?.type ?? type],
      ids: child ? [child.source._id] : entries.map(entry => entry._id ?? entry)
    });
  }
}
