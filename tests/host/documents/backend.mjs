/**
 * The client's side of the database. A request runs the `pre` events here and goes to the server; the server's
 * answer reaches every client, which applies it and runs the `on` events.
 */
import { connection } from "../client/connection.mjs";
import { platform } from "../client/platform.mjs";
import { EMBEDDED_KEYS, isV14 } from "../constants.mjs";
import { applyChanges, keepReplacements, withOperators, withoutOperators } from "../data/changes.mjs";
import { logCompatibilityWarning } from "../util/helpers.mjs";
import { deepClone, expandObject, isDeletionKey, isEmpty, isPlainObject, mergeObject } from "../util/objects.mjs";

/* Requests */

export async function create(cls, entries, { parent = null, pack, ...given }) {
  const options = { modifiedTime: Date.now(), render: true, renderSheet: false, ...given, parent };
  const documents = [];
  for (const entry of entries) {
    const data = expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete data._id;
    const document = guarded(cls, () => new cls(deepClone(data), { parent }));
    if (document && (await allowed("Create", document, data, options))) documents.push(document);
  }
  if (!documents.length || (await cls._preCreateOperation(documents, options, game.user)) === false) return [];
  return send(
    "create",
    cls,
    documents.map(document => document.toObject()),
    options,
    pack
  );
}

export async function update(cls, updates, { parent = null, pack, ...given }) {
  const options = { modifiedTime: Date.now(), diff: true, recursive: true, render: true, ...given, parent };
  const documents = [];
  const diffs = [];
  for (const entry of updates) {
    const changes = expandObject(entry);
    const document = existing(cls, parent, changes._id);
    if (isV14() && hasDeletionKey(changes))
      logCompatibilityWarning('The "-=" and "==" keys give way to _del and _replace');
    if (!(await allowed("Update", document, changes, options))) continue;
    const diff = guarded(cls, () => document.updateSource(changes, { dryRun: true, recursive: options.recursive }));
    if (!diff || (options.diff && isEmpty(diff))) continue;
    documents.push(document);
    const asked = withoutOperators(expandObject(changes));
    const kept = keepReplacements(diff, asked, document._source);
    diffs.push({ ...(options.diff ? kept : mergeObject(asked, kept)), _id: document.id });
  }
  if (!documents.length || (await cls._preUpdateOperation(documents, options, game.user)) === false) return [];
  return send("update", cls, diffs, options, pack);
}

export async function remove(cls, ids, { parent = null, pack, ...given }) {
  const options = { modifiedTime: Date.now(), render: true, ...given, parent };
  if (options.deleteAll) ids = [...collectionOf(cls, parent).keys()];
  const documents = [];
  for (const document of ids.map(id => existing(cls, parent, id))) {
    if (await allowed("Delete", document, options)) documents.push(document);
  }
  if (!documents.length || (await cls._preDeleteOperation(documents, options, game.user)) === false) return [];
  return send(
    "delete",
    cls,
    documents.map(document => document.id),
    options,
    pack
  );
}

const hasDeletionKey = value =>
  isPlainObject(value) && Object.keys(value).some(key => isDeletionKey(key) || hasDeletionKey(value[key]));

async function allowed(verb, document, ...args) {
  if ((await document[`_pre${verb}`](...args, game.user)) === false) return false;
  return args.at(-1).noHook || Hooks.call(`pre${verb}${document.documentName}`, document, ...args, game.user.id);
}

/** Invalid data is reported and skipped. It does not reject the operation. */
function guarded(cls, action) {
  try {
    return action();
  } catch (error) {
    Hooks.onError(`${cls.documentName} validation`, error, { notify: "error" });
  }
}

function send(action, cls, entries, { parent, ...options }, pack) {
  if (pack) throw new Error(`The compendium ${pack} is read-only`);
  return connection.request("modify", { action, type: cls.documentName, parentUuid: parent?.uuid, entries, options });
}

const collectionOf = (cls, parent) =>
  parent?.getEmbeddedCollection(cls.documentName) ?? game.collections.get(cls.documentName);

function existing(cls, parent, id) {
  const document = parent?.documentName === "Token" ? parent.actor : collectionOf(cls, parent).get(id);
  if (!document) throw new Error(`${cls.documentName} "${id}" does not exist!`);
  return document;
}

/* Responses */

const APPLY = {
  create(cls, parent, source) {
    const collection = collectionOf(cls, parent);
    const document = new cls(deepClone(source), { parent, strict: false });
    collection.set(document.id, document);
    if (parent) collection._source.push(document._source);
    return document;
  },

  update(cls, parent, changes) {
    const document = existing(cls, parent, changes._id);
    applyChanges(document._source, changes);
    if (Object.keys(changes).some(key => key.endsWith("Id"))) document.collection?.regroup?.();
    return document;
  },

  delete(cls, parent, id) {
    const collection = collectionOf(cls, parent);
    const document = existing(cls, parent, id);
    collection.delete(id);
    if (parent) collection._source.findSplice(source => source._id === id);
    return document;
  }
};

/** The document and its ancestors, stopping at an actor: a synthetic actor is prepared apart from its token. */
function lineage(document) {
  if (!document) return [];
  return document.documentName === "Actor" ? [document] : [document, ...lineage(document.parent)];
}

/** Scenes and encounters can hold hundreds of children, and a change to one leaves the others alone. */
const isLarge = document => ["Scene", "Combat"].includes(document.documentName);

/** Prepare the data of whatever the change touched. */
function prepare({ action, type, entries }, documents, ancestors) {
  const root = type === "CombatantGroup" ? ancestors[0] : ancestors.findLast(ancestor => !isLarge(ancestor));
  if (root) return root.reset();
  if (action !== "update") return;
  for (const [i, document] of documents.entries()) {
    const reachesChildren = EMBEDDED_KEYS.some(key => key in entries[i] || `==${key}` in entries[i]);
    if (isLarge(document) && !reachesChildren) document._resetAlone();
    else document.reset();
  }
}

/** Apply a change the server has accepted. @returns {Promise<Document[]>} */
export async function receive({ action, type, parentUuid, entries, options, userId }) {
  const cls = CONFIG[type].documentClass;
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  const verb = action.capitalize();
  options = { ...options, action, parent };

  const documents = entries.map(entry => APPLY[action](cls, parent, entry));
  const ancestors = type === "Actor" ? [] : lineage(parent);
  prepare({ action, type, entries }, documents, ancestors);
  for (const [i, document] of documents.entries()) {
    const root = ancestors.at(-1) ?? document;
    if (root.documentName === "Actor") root._syncTokens(document, entries[i]);
  }

  if (isV14() && action === "update") entries = entries.map(withOperators);
  for (const [i, document] of documents.entries()) {
    const args = action === "delete" ? [options, userId] : [entries[i], options, userId];
    document[`_on${verb}`](...args);
    Hooks.callAll(`${action}${type}`, document, ...args);
  }
  for (const ancestor of ancestors) {
    ancestor[`_on${verb}DescendantDocuments`](parent, cls.collectionName, documents, entries, options, userId);
  }
  platform.documentsChanged(action, documents, entries, options);
  const key = { create: "data", update: "updates", delete: "ids" }[action];
  await cls[`_on${verb}Operation`](documents, { ...options, [key]: entries }, game.users.get(userId));
  return documents;
}
