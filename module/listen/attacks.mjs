/** Weapon attacks underwater: disadvantage, and the miss beyond normal range. All of it travels in the roll's message. */
import { core } from "../core.mjs";
import { immersedToken } from "../diver.mjs";
import { attackOf } from "../facts/attack.mjs";

/**
 * For each attack being configured: its attacker and targets, the disadvantage that it came with, and whether we gave it.
 * @type {WeakMap<object, { token: TokenDocument, targets: TokenDocument[], had: boolean, gave: boolean }>}
 */
const attacks = new WeakMap();

export function listenForAttacks() {
  Hooks.on("dnd5e.preRollAttack", offerPenalty);
  Hooks.on("dnd5e.postAttackRollConfiguration", settleAttack);
  Hooks.on("dnd5e.renderChatMessage", showReasons);
}

/**
 * dnd5e cancels this flag against advantage, and makes the result the dialog's default.
 * Being a flag, it counts once however many modules set it.
 * @param {any} config
 */
function offerPenalty(config) {
  const { subject, attackMode } = config;
  const token = subject?.actor && immersedToken(subject.actor);
  if (!token) return;
  const targets = [...game.user.targets].map(({ document }) => document).filter(it => it.parent === token.parent);
  const gave = Boolean(core.hindrance(attackOf(subject, attackMode, token, [])).penalty);
  attacks.set(config, { token, targets, had: Boolean(config.disadvantage), gave });
  if (gave) config.disadvantage = true;
}

/**
 * @param {any[]} rolls
 * @param {any} config
 * @param {unknown} _dialog
 * @param {any} message
 */
function settleAttack([roll], config, _dialog, { data }) {
  const attack = attacks.get(config);
  if (!attack || !roll) return;
  const { token, targets, had, gave } = attack;
  const attackMode = roll.options.attackMode ?? config.attackMode;
  const { penalty, misses } = core.hindrance(attackOf(config.subject, attackMode, token, targets));

  // The dialog can change the attack mode, but not its default button.
  if (Boolean(penalty) !== gave) {
    roll.options.advantageMode = core.repick({
      picked: roll.options.advantageMode,
      advantage: Boolean(config.advantage || roll.options.advantage),
      disadvantage: had || Boolean(roll.options.disadvantage),
      penalty: !gave
    });
    roll.configureModifiers();
  }

  const missed = targets.filter((_, index) => misses[index]);
  const reasons = penalty ? [game.i18n.localize(PENALTIES[penalty])] : [];
  if (missed.length && missed.length === targets.length) {
    reasons.push(game.i18n.localize("BATED_BREATH.Attack.Misses"));
    // With no armour class to meet and no critical range, no total is shown as a hit.
    for (const { options } of [roll, roll.d20]) {
      delete options.target;
      delete options.criticalSuccess;
    }
  } else if (missed.length) {
    const counts = { missed: String(missed.length), targets: String(targets.length) };
    reasons.push(game.i18n.format("BATED_BREATH.Attack.MissesSome", counts));
  }
  if (!reasons.length) return;
  data.flavor = [data.flavor, ...reasons].filter(Boolean).join(" · ");
  // dnd5e 5 names a target by its actor, and 6 by its token.
  const uuids = missed.flatMap(({ actor, uuid }) => [actor?.uuid, uuid]);
  foundry.utils.setProperty(data, "flags.bated-breath.attack", { reasons, missed: uuids });
}

const PENALTIES = { melee: "BATED_BREATH.Attack.Melee", ranged: "BATED_BREATH.Attack.Ranged" };

/**
 * dnd5e replaces an attack's flavour with its own heading, and judges hits by the total alone.
 * @param {any} message
 * @param {HTMLElement} html
 */
function showReasons(message, html) {
  const attack = message.flags["bated-breath"]?.attack;
  if (!attack || !message.isContentVisible) return;
  for (const reason of attack.reasons) {
    if (html.textContent?.includes(reason)) continue;
    const note = Object.assign(document.createElement("p"), { className: "supplement", textContent: reason });
    (html.querySelector(".chat-card") ?? html.querySelector(".message-content"))?.append(note);
  }
  for (const row of html.querySelectorAll("li.target.hit")) {
    if (!attack.missed.includes(row.getAttribute("data-uuid"))) continue;
    row.classList.replace("hit", "miss");
    row.setAttribute("data-miss", "true");
    row.querySelector(".fa-check")?.classList.replace("fa-check", "fa-times");
  }
  for (const pill of html.querySelectorAll("target-pill[data-hit]")) {
    if (!attack.missed.includes(pill.querySelector("option")?.value)) continue;
    pill.removeAttribute("data-hit");
    pill.setAttribute("data-miss", "");
  }
}
