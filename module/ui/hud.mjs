/** One button in the Token HUD. It opens the token's odds, its water and its actions. */
import { api } from "../api.mjs";
import { gaugeOf } from "../diver.mjs";
import { isInMappedWater } from "../facts/place.mjs";
import { isSwimmer } from "../swimmers.mjs";
import { t } from "../text.mjs";
import { button, h, icon, named } from "./dom.mjs";
import { live } from "./live.mjs";
import { oddsOf } from "./odds.mjs";
import { crush, receiversOf, share, trial, victimsOf, whyNot } from "./partners.mjs";

/**
 * @param {TokenDocument} token
 * @param {HTMLElement} menu
 */
function drawMenu(token, menu) {
  /**
   * One that is not possible keeps its place in the order of focus, and says why.
   * @param {string} glyph
   * @param {string} label
   * @param {() => unknown} work
   * @param {{why?: string, pressed?: boolean}} state
   */
  const entry = (glyph, label, work, { why, pressed }) => {
    const attributes = { "aria-disabled": Boolean(why), "aria-pressed": pressed?.toString() };
    const element = button(glyph, label, () => why || (menu.hidePopover(), work()), attributes);
    if (why) element.append(h("small", {}, why));
    return element;
  };
  // Like Foundry's own controls, the water is set for every selected token.
  const selected = () => [token, ...(canvas.tokens?.controlled ?? []).filter(({ actor }) => actor)];
  const gauge = gaugeOf(token);
  const hand = gauge?.hand ?? null;
  const mapped = isInMappedWater(token);
  const victims = victimsOf(token);
  const crushing = (/** @type {TokenDocument} */ victim) =>
    entry("hand-fist", t("Crush.named", { name: victim.name }), () => crush(token, victim), {
      why: whyNot(() => trial("crush", [token, victim]))
    });

  return [
    oddsOf(token) ??
      (gauge?.under &&
        !gauge.dead &&
        !gauge.status &&
        h("p", {}, api.breathing(/** @type {Actor} */ (token.actor)).reason)),
    h(
      "div",
      { role: "group", "aria-label": t("Hud.water") },
      entry(mapped ? "map" : "sun", mapped ? t("Hud.mapped") : t("Hud.dry"), () => api.surface(selected()), {
        pressed: !hand
      }),
      entry("person-swimming", t("Hud.near"), () => api.submerge(selected(), { nearSurface: true }), {
        pressed: hand === "near",
        why: whyNot(() => trial("submerge", [token], { nearSurface: true }))
      }),
      entry("angles-down", t("Hud.deep"), () => api.submerge(selected()), { pressed: hand === "deep" })
    ),
    h(
      "div",
      {},
      entry("people-arrows", t("Share.Title"), () => share(token), { why: whyNot(() => receiversOf(token)) }),
      victims.length
        ? victims.map(crushing)
        : entry("hand-fist", t("Crush.Title"), () => {}, { why: t("Refusal.nobodyHeld") })
    )
  ];
}

/**
 * @param {any} hud
 * @param {HTMLElement} element
 */
function addButton({ document: token }, element) {
  element.querySelectorAll(".bated-breath-hud, .bated-breath-menu").forEach(old => old.remove());
  if (!token.actor?.system.isCreature) return;
  // A popover is not scaled with the map, so it can be read at any zoom.
  const menu = h("div.bated-breath-menu", { popover: "auto" });
  const control = h(
    "button.control-icon.bated-breath-hud",
    { type: "button", ...named(t("Hud.Title")) },
    icon("water")
  );
  control.classList.toggle("active", isSwimmer(token));
  Object.assign(control, { popoverTargetElement: menu });
  menu.addEventListener("beforetoggle", (/** @type {any} */ { newState }) => {
    if (newState !== "open") return menu.replaceChildren();
    game.tooltip.deactivate();
    const { left, top } = control.getBoundingClientRect();
    menu.style.cssText = `--x:${left}px;--y:${top}px`;
    menu.append(live([token], () => drawMenu(token, menu)));
  });
  element.querySelector(".col.left")?.append(control, menu);
}

export const showInHud = () => void Hooks.on("renderTokenHUD", addButton);
