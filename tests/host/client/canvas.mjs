/** The part of the canvas that needs no drawing: tokens of the viewed scene, selected and targeted on this client only. */
import { withInertFallback } from "./inert.mjs";

export const PlaceableToken = Base =>
  class extends Base {
    controlled = false;

    renderFlags = { set() {} };

    constructor(document) {
      super();
      this.document = document;
    }

    get id() {
      return this.document.id;
    }

    get name() {
      return this.document.name;
    }

    get actor() {
      return this.document.actor;
    }

    get scene() {
      return this.document.parent;
    }

    get isOwner() {
      return this.document.isOwner;
    }

    get center() {
      return this.document.getCenterPoint();
    }

    get w() {
      return this.document.getSize().width;
    }

    get h() {
      return this.document.getSize().height;
    }

    get isTargeted() {
      return game.user.targets.has(this);
    }

    control({ releaseOthers = true } = {}) {
      if (releaseOthers) canvas.tokens.controlled.filter(token => token !== this).forEach(token => token.release());
      if (this.isOwner && !this.controlled) this._onControl((this.controlled = true));
      return this.controlled;
    }

    release() {
      if (this.controlled) this._onControl((this.controlled = false));
    }

    _onControl() {}

    setTarget(targeted = true, { releaseOthers = true } = {}) {
      if (releaseOthers) game.user.targets.clear();
      game.user.targets[targeted ? "add" : "delete"](this);
    }
  };

export const viewedScene = {
  get ready() {
    return game.ready && !!this.scene;
  },
  get scene() {
    return game.scenes?.viewed ?? null;
  },
  get grid() {
    return this.scene?.grid ?? null;
  },
  tokens: {
    get placeables() {
      return canvas.scene?.tokens.map(token => token.object) ?? [];
    },
    get controlled() {
      return canvas.scene?.tokens.filter(token => token._object?.controlled).map(token => token.object) ?? [];
    },
    releaseAll() {
      this.controlled.forEach(token => token.release());
    },
    get(id) {
      return canvas.scene?.tokens.get(id)?.object;
    }
  }
};

export const canvas = withInertFallback(viewedScene);
