/** Collections of documents: those inside a parent and those at the top of the world. */
import { replaceContents } from "../data/changes.mjs";
import { Collection } from "../util/collection.mjs";
import { randomID } from "../util/helpers.mjs";
import { mergeObject } from "../util/objects.mjs";

export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  get documentsByType() {
    const types = Object.fromEntries(this.documentClass.TYPES.map(type => [type, []]));
    for (const document of this) types[document.type]?.push(document);
    return types;
  }

  render() {}
}

/** Each child's `_source` is the very object that sits in the parent's source list. */
export class EmbeddedCollection extends DocumentCollection {
  constructor(name, parent, model) {
    super();
    Object.assign(this, { name, model: parent, documentName: model.documentName });
  }

  #groups = {};

  get _source() {
    return this.model._source[this.name];
  }

  /** The children whose `key`, such as `actorId`, has this value. It does not scan them again until they change. */
  having(key, value) {
    return [...((this.#groups[key] ??= Map.groupBy(this, child => child._source[key])).get(value) ?? [])];
  }

  regroup() {
    this.#groups = {};
  }

  set(id, document) {
    this.regroup();
    return super.set(id, document);
  }

  delete(id) {
    this.regroup();
    return super.delete(id);
  }

  /** Bring the children in line with the parent's source, keeping the instances that are still there. */
  initialize({ strict } = {}) {
    if (this.model._alone) return this;
    this.regroup();
    const known = new Map(this.entries());
    this.clear();
    for (const [index, source] of this._source.entries()) {
      source._id ??= randomID();
      let document = known.get(source._id);
      if (document) {
        replaceContents(document._source, source);
        document._initialize();
      } else document = new this.documentClass(source, { parent: this.model, pack: this.model.pack, strict });
      this._source[index] = document._source;
      this.set(document.id, document);
    }
    return this;
  }

  toObject(source = true) {
    return this.map(document => document.toObject(source));
  }
}

export class WorldCollection extends DocumentCollection {
  get documentName() {
    return this.constructor.documentName;
  }

  /** Source data for a world copy of a compendium document. */
  fromCompendium(document, { keepId = false } = {}) {
    const { _id, folder, sort, ownership, ...data } = document.toObject?.() ?? document;
    if (document.pack) mergeObject(data, { "_stats.compendiumSource": document.uuid });
    return keepId ? { _id, ...data } : data;
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";

  /** The synthetic actors of the viewed scene, by token id. */
  get tokens() {
    const unlinked = canvas.scene?.tokens.filter(token => !token.actorLink && token.actor) ?? [];
    return Object.fromEntries(unlinked.map(token => [token.id, token.actor]));
  }
}

export class CombatEncounters extends WorldCollection {
  static documentName = "Combat";

  get combats() {
    return this.filter(combat => !combat.scene || combat.scene === game.scenes.current);
  }

  get active() {
    return this.combats.find(combat => combat.active);
  }

  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  static documentName = "Scene";

  get active() {
    return this.find(scene => scene.active);
  }

  get current() {
    return this.viewed ?? this.active;
  }

  get viewed() {
    return this.get(game.user?.viewedScene);
  }
}

export class Users extends WorldCollection {
  static documentName = "User";

  get current() {
    return game.user;
  }

  get players() {
    return this.filter(user => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser(user => user.active && user.isGM);
  }

  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.compare(b.id))[0] ?? null;
  }
}

export class ChatMessages extends WorldCollection {
  static documentName = "ChatMessage";
}
export class Folders extends WorldCollection {
  static documentName = "Folder";
}
export class Items extends WorldCollection {
  static documentName = "Item";
}
export class Journal extends WorldCollection {
  static documentName = "JournalEntry";
}
export class Macros extends WorldCollection {
  static documentName = "Macro";
}
export class RollTables extends WorldCollection {
  static documentName = "RollTable";
}
export class WorldSettings extends WorldCollection {
  static documentName = "Setting";
}
