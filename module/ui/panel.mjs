/** The GM's panel: everyone in the water on the viewed scene. */
import { api } from "../api.mjs";
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { gaugeOf } from "../diver.mjs";
import { stateOf } from "../state.mjs";
import { allSwimmers, isSwimmer } from "../swimmers.mjs";
import { Refused, report, t } from "../text.mjs";
import { liveBadge } from "./badge.mjs";
import { guarded, h, icon, named } from "./dom.mjs";
import { live } from "./live.mjs";
import { onChange } from "./reading.mjs";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The special traits that override an actor's stat block. The first wins. */
const OVERRIDES = ["mustBreathe", "breathesWater"];

/**
 * @param {import("../../pkg/bated_breath.js").Gauge} gauge
 * @param {string} units  The scene's.
 */
function depthOf({ under, hand, feet }, units) {
  if (!under) return t("Panel.wading");
  if (hand) return hand === "near" ? t("Hud.near") : t("Hud.deep");
  if (feet === null) return t("Odds.sealed");
  return t("Panel.depth", { depth: Math.round((feet / core.feetPerUnit(units)) * 10) / 10, units });
}

/** @param {any} token */
function drawCells(token) {
  const gauge = gaugeOf(token);
  if (!gauge) return null;
  const { actor, name } = token;
  const { status } = gauge;
  const { exempt, holdMinutes, reason } = api.breathing(actor);
  /** @type {(glyph: string, label: string, work: () => unknown, disabled?: boolean) => HTMLElement} */
  const tool = (glyph, label, work, disabled) =>
    h("button", { type: "button", ...named(label), click: guarded(work), disabled }, icon(glyph));
  // These do not wait, so that each of several quick clicks counts.
  const step = (/** @type {number} */ delta) => () => void api.adjust(token, delta).catch(report);
  const setBreath = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const delta = target.valueAsNumber - Number(api.status(token)?.breath);
    const valid = target.reportValidity();
    target.value = target.defaultValue;
    if (valid && delta) await api.adjust(token, delta);
  };
  const override = OVERRIDES.find(key => actor._source.flags.dnd5e?.[key]) ?? "auto";
  const setOverride = (/** @type {any} */ { target }) =>
    actor.update({ flags: { dnd5e: Object.fromEntries(OVERRIDES.map(key => [key, key === target.value])) } });
  const option = (/** @type {string} */ value) =>
    h("option", { value, selected: value === override }, t(`Panel.Override.${value}`));

  return [
    h(
      "div.who",
      {},
      h("b", {}, name),
      h("small", {}, depthOf(gauge, token.parent.grid.units), (exempt || holdMinutes) && ` · ${reason}`)
    ),
    status ? liveBadge(token) : h("small", {}, gauge.dead ? t("Panel.dead") : exempt && t("Panel.exempt")),
    h(
      "div.stepper",
      {},
      status && [
        tool("minus", t("Panel.less", { name }), step(-1)),
        h("input", {
          type: "number",
          min: 0,
          required: true,
          value: status.breath,
          "aria-label": t("Panel.breath", { name }),
          change: guarded(setBreath)
        }),
        tool("plus", t("Panel.more", { name }), step(1))
      ]
    ),
    h(
      "select",
      { "aria-label": t("Panel.override", { name }), change: guarded(setOverride) },
      ["auto", ...OVERRIDES].map(option)
    ),
    tool("rotate-left", t("Panel.undo", { name }), () => api.undo(token), !stateOf(token)?.history?.length)
  ];
}

class BreathPanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: `${ID}-panel`,
    classes: [ID],
    position: { width: 640 },
    window: { title: "BATED_BREATH.Title", icon: "fa-solid fa-water" }
  };

  static PARTS = { body: { template: `modules/${ID}/templates/panel.hbs` } };

  /** @type {Map<TokenDocument, HTMLElement>} */
  #rows = new Map();

  /** @returns {Promise<any>} */
  async _prepareContext() {
    return { abilities: /** @type {any} */ (CONFIG).DND5E.abilities, round: CONFIG.time.roundTime };
  }

  async _onRender() {
    /** @type {(selector: string, type: string, work: (event: any) => unknown) => void} */
    const on = (selector, type, work) =>
      this.element.querySelectorAll(selector).forEach(element => element.addEventListener(type, guarded(work)));
    on("[data-seconds]", "click", ({ currentTarget }) => api.passTime(currentTarget.dataset.seconds));
    on("[name=all]", "change", ({ target }) => this.#rows.forEach(row => (tickOf(row).checked = target.checked)));
    this.element.querySelector("form")?.addEventListener("submit", event => event.preventDefault());
    on("form", "submit", ({ target }) => this.#applyHazard(target.elements));
    this.#rows.clear();
    this.follow(allSwimmers().sort((a, b) => a.name.localeCompare(b.name)));
  }

  /**
   * Adds or removes these tokens' rows. A row keeps itself up to date.
   * @param {TokenDocument[]} tokens
   */
  follow(tokens) {
    for (const token of tokens) {
      if (token.parent !== canvas.scene || !isSwimmer(token)) {
        this.#rows.get(token)?.remove();
        this.#rows.delete(token);
      } else if (!this.#rows.has(token)) {
        const tick = h("input", { type: "checkbox", "aria-label": t("Panel.tick", { name: token.name }) });
        const row = h(
          "li",
          {},
          tick,
          live([token], () => drawCells(token))
        );
        this.#rows.set(token, row);
        this.element.querySelector("ul")?.append(row);
      }
    }
  }

  /** @param {Record<string, HTMLInputElement>} fields */
  #applyHazard({ amount, dc, ability }) {
    const ticked = [...this.#rows].filter(([, row]) => tickOf(row).checked).map(([token]) => token);
    if (!ticked.length) throw new Refused("nobodyTicked");
    return api.hazard(ticked, /** @type {any} */ ({ amount: amount.value, dc: dc.value, ability: ability.value }));
  }
}

/** @param {HTMLElement} row */
const tickOf = row => /** @type {HTMLInputElement} */ (row.firstElementChild);

export function offerPanel() {
  /** @type {BreathPanel | undefined} */
  let panel;
  Hooks.on("getSceneControlButtons", (/** @type {any} */ { tokens: { tools } }) => {
    tools[ID] = {
      name: ID,
      title: "BATED_BREATH.Title",
      icon: "fa-solid fa-water",
      order: Object.keys(tools).length + 1,
      button: true,
      visible: game.user.isGM,
      onChange: () => (panel ??= new BreathPanel()).render({ force: true })
    };
  });
  Hooks.on("canvasReady", () => void (panel?.rendered && panel.render()));
  onChange(tokens => panel?.rendered && panel.follow(tokens));
}
