import { iconsOf, pictureOf } from "../art.mjs";
import { h, icon, iconButton } from "../dom.mjs";
import { HostPanel } from "./parts.mjs";

const step = (action, label, glyph) => iconButton(".combat-control", action, label, `fa-solid fa-${glyph}`);

const wide = (action, label, glyph) =>
  h("button.combat-control.combat-control-lg", { type: "button", "data-action": action }, icon(glyph), label);

function drawRow(combatant) {
  const { id, name, actor, hidden, img, initiative, isDefeated, parent } = combatant;
  const states = [parent.combatant === combatant && "active", hidden && "hide", isDefeated && "defeated"];
  const effects = iconsOf(actor).map(effect =>
    h("img.token-effect", {
      src: pictureOf(effect.img, effect.name),
      alt: effect.name,
      "data-tooltip-text": effect.name
    })
  );
  return h(
    "li.combatant",
    { class: states.filterJoin(" "), "data-combatant-id": id, "data-action": "activateCombatant" },
    h("img.token-image", { src: pictureOf(img, name), alt: "" }),
    h(
      "div.token-name",
      {},
      h("strong.name", {}, name),
      h("div.combatant-controls", {}, h("div.token-effects", {}, effects))
    ),
    h("div.token-initiative", {}, h("span", {}, initiative))
  );
}

/** `ui.combat` */
export class CombatTracker extends HostPanel {
  static DEFAULT_OPTIONS = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    container: "sidebar",
    actions: {
      activateCombatant(event, { dataset }) {
        this.viewed.combatants.get(dataset.combatantId).token?.object?.control();
      }
    }
  };

  static PARTS = { header: {}, tracker: { scrollable: [""] }, footer: {} };

  get viewed() {
    return game.combat;
  }

  /** The host's own: whether a change to this document draws the tracker again. A change to a token does not. */
  shows({ documentName }) {
    return ["ActiveEffect", "Combat", "Combatant"].includes(documentName);
  }

  async _prepareContext() {
    return { combat: this.viewed, user: game.user };
  }

  _drawHeader({ combat }) {
    const title = combat?.started ? `Round ${combat.round}` : combat ? "Not Started" : "No Encounter";
    return h("header.combat-tracker-header", {}, h("strong.encounter-title", {}, title));
  }

  _drawTracker({ combat }) {
    return h("ol.combat-tracker.plain", {}, combat?.turns.filter(({ visible }) => visible).map(drawRow));
  }

  _drawFooter({ combat, user }) {
    let controls = combat?.started && combat.combatant?.isOwner && wide("nextTurn", "End Turn", "fa-solid fa-check");
    if (combat && user.isGM) {
      controls = combat.started
        ? [
            step("previousRound", "Previous Round", "backward-step"),
            step("previousTurn", "Previous Turn", "arrow-left"),
            wide("endCombat", "End Combat", "fa-solid fa-xmark"),
            step("nextTurn", "Next Turn", "arrow-right"),
            step("nextRound", "Next Round", "forward-step")
          ]
        : wide("startCombat", "Begin Combat", "fa-solid fa-play");
    }
    return h("nav.combat-controls", { "data-tooltip-direction": "UP" }, controls);
  }

  _onClickAction(event, target) {
    if (event.button === 0 && target.matches(".combat-control")) this.viewed[target.dataset.action]();
  }
}
