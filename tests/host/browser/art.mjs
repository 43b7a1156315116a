import { CONST_14 } from "../constants.mjs";
import { escapeHTML } from "../util/helpers.mjs";

const { ALWAYS, CONDITIONAL } = CONST_14.ACTIVE_EFFECT_SHOW_ICON;

/** The effects that are drawn on a token and in the tracker. Only on Foundry 14 has an effect a `showIcon`. */
export const iconsOf = actor =>
  (actor?.appliedEffects ?? []).filter(
    ({ showIcon = CONDITIONAL, isTemporary }) => showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary)
  );

/** A picture's address or, as the host has none of Foundry's or dnd5e's art, a coloured disc with the name's start. */
export function pictureOf(src, name) {
  if (src && !/^(icons|systems)\//.test(src)) return src;
  const letters = [...name.toWellFormed()];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100">
    <circle cx="50" cy="50" r="45" fill="hsl(${hue} 32% 34%)" stroke="#d9cfb8" stroke-width="4"/>
    <text x="50" y="62" font-family="serif" font-size="36" text-anchor="middle" fill="#f6f0e2"
    >${escapeHTML(letters.slice(0, 2).join(""))}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
