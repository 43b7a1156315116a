/** No canvas is drawn. Tokens of the active scene can still be selected and targeted, on this client only. */
import { withInertFallback } from "./inert.mjs";

export class TokenPlaceable {
  controlled = false;

  visible = false;

  renderFlags = { set() {} };

  constructor(document) {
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

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) canvas.tokens.controlled.forEach(token => token.release());
    return (this.controlled = this.isOwner);
  }

  release() {
    this.controlled = false;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) game.user.targets.clear();
    game.user.targets[targeted ? "add" : "delete"](this);
  }
}

export const canvas = withInertFallback({
  get ready() {
    return game.ready && !!this.scene;
  },
  get scene() {
    return game.scenes?.current ?? null;
  },
  get grid() {
    return this.scene?.grid ?? null;
  },
  tokens: {
    get placeables() {
      return canvas.scene?.tokens.map(token => token.object) ?? [];
    },
    get controlled() {
      return this.placeables.filter(token => token.controlled);
    },
    get(id) {
      return canvas.scene?.tokens.get(id)?.object;
    }
  }
});
