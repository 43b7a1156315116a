/** Parsing and resolving document UUIDs. */

function redirect(uuid) {
  const match = Object.keys(CONFIG.compendium.uuidRedirects).find(prefix => uuid.startsWith(prefix));
  return match ? uuid.replace(match, CONFIG.compendium.uuidRedirects[match]) : uuid;
}

/** `.Item.id` names a child of `relative`; a bare `.id` names a sibling. */
function makeAbsolute(uuid, relative) {
  const parts = uuid.slice(1).split(".");
  if (parts.length % 2 === 0) return `${relative.uuid}${uuid}`;
  return [...relative.uuid.split(".").slice(0, -1), ...parts].join(".");
}

export function parseUuid(uuid, { relative } = {}) {
  if (!uuid || typeof uuid !== "string") return null;
  if (uuid.startsWith(".")) {
    if (!relative?.uuid) return null;
    uuid = makeAbsolute(uuid, relative);
  }
  let parts = redirect(uuid).split(".");
  let prefix = [];
  let collection;
  if (parts[0] === "Compendium") {
    prefix = parts.splice(0, 3);
    collection = game.packs.get(`${prefix[1]}.${prefix[2]}`);
    if (collection && parts.length % 2) parts = [collection.documentName, ...parts];
  } else collection = game.collections.get(parts[0]);
  const [documentType, documentId, ...embedded] = parts;
  return {
    uuid: [...prefix, ...parts].join("."),
    collection,
    embedded,
    documentType,
    documentId,
    type: parts.at(-2),
    id: parts.at(-1),
    primaryType: embedded.length ? documentType : undefined,
    primaryId: embedded.length ? documentId : undefined
  };
}

function descend(document, embedded) {
  for (let i = 0; document && i < embedded.length; i += 2) {
    document = document.getEmbeddedDocument(embedded[i], embedded[i + 1]);
  }
  return document ?? null;
}

/** A child of `relative` is looked up on that very instance, which may be a clone or still under construction. */
function relativeChild(uuid, relative) {
  if (!relative || !uuid?.startsWith?.(".")) return undefined;
  const parts = uuid.slice(1).split(".");
  return parts.length % 2 ? undefined : descend(relative, parts);
}

export async function fromUuid(uuid, options = {}) {
  const child = relativeChild(uuid, options.relative);
  if (child !== undefined) return child;
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  return descend(
    collection.getDocument ? await collection.getDocument(documentId) : collection.get(documentId),
    embedded
  );
}

export function fromUuidSync(uuid, { strict = true, relative } = {}) {
  const child = relativeChild(uuid, relative);
  if (child !== undefined) return child;
  const { collection, documentId, embedded } = parseUuid(uuid, { relative }) ?? {};
  if (!collection) return null;
  if (!collection.getDocument || collection.has(documentId)) return descend(collection.get(documentId), embedded);
  if (!embedded.length) return collection.index.get(documentId) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot load the embedded compendium document ${uuid}`);
  return null;
}
