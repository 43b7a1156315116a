/** Share Breath and Crush Breath, as the Token HUD and a sheet's features offer them. */
import { api } from "../api.mjs";
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { gaugeOf, tokenOf } from "../diver.mjs";
import { grappleOf, spacesOf } from "../facts/space.mjs";
import { isHidden, maySee, refusal } from "../secrecy.mjs";
import { allSwimmers } from "../swimmers.mjs";
import { Refused, report, t } from "../text.mjs";
import { rehearse } from "../work/orders.mjs";
import { Plan } from "../work/plan.mjs";
import { passage } from "./cards.mjs";
import { h } from "./dom.mjs";

/**
 * What an order would do. It throws what the order would.
 * @param {string} kind
 * @param {TokenDocument[]} tokens
 * @param {object} [details]
 */
export const trial = (kind, tokens, details) =>
  rehearse({ id: core.newId(), ticket: "", kind, uuids: tokens.map(({ uuid }) => uuid), ...details }, game.user);

/**
 * The sentence with which something is refused, if it is.
 * @param {() => unknown} attempt
 */
export function whyNot(attempt) {
  try {
    return void attempt();
  } catch (/** @type {any} */ error) {
    return /** @type {string} */ (error.message);
  }
}

/** @param {TokenDocument} token */
const isInSight = token => game.user.isGM || (!isHidden(token) && token.object?.visible !== false);

/**
 * The other swimmers on a token's scene that this user can see.
 * @param {TokenDocument} token
 */
const othersNear = token =>
  allSwimmers().filter(other => other.parent === token.parent && other.actor !== token.actor && isInSight(other));

/**
 * @param {TokenDocument} one
 * @param {TokenDocument} other
 */
const areAdjacent = (one, other) => core.adjacent(/** @type {any} */ (spacesOf(one, other)));

/** @returns {TokenDocument | undefined} */
const targeted = () => game.user.targets.first()?.document;

/**
 * A secret receiver's side is left out: its refusals would give its Breath away.
 * @param {TokenDocument} giver
 * @param {TokenDocument} receiver
 * @param {number} amount
 */
function tryShare(giver, receiver, amount) {
  if (!Number.isInteger(amount) || amount < 1) throw new Refused("amount");
  if (maySee(receiver)) return trial("share", [giver, receiver], { amount });
  const plan = new Plan(core.newId());
  plan.play(giver, { give: { amount, partner: "", adjacent: true } });
  return plan;
}

/**
 * Those with whom a token can share. Throws the reason if there are none.
 * @param {TokenDocument} giver
 */
export function receiversOf(giver) {
  if (!gaugeOf(giver)?.status) throw refusal("notTracked", giver);
  const beside = othersNear(giver).filter(
    other => areAdjacent(giver, other) && (!maySee(other) || gaugeOf(other)?.status)
  );
  if (!beside.length) throw new Refused("nobodyBeside");
  const willing = beside.filter(other => !whyNot(() => tryShare(giver, other, 1)));
  if (!willing.length) tryShare(giver, beside[0], 1);
  return willing;
}

/**
 * @param {TokenDocument} giver
 * @param {TokenDocument[]} receivers
 * @param {any} dialog
 */
function previewShare(giver, receivers, { element }) {
  const { elements } = element.querySelector("form");
  const results = element.querySelector(".bated-breath-card");
  const preview = () => {
    const receiver = /** @type {TokenDocument} */ (receivers.find(({ id }) => id === elements.receiver.value));
    const why = whyNot(() => {
      const plan = tryShare(giver, receiver, elements.amount.valueAsNumber);
      const result = (/** @type {TokenDocument} */ token) =>
        maySee(token)
          ? passage(token.name, { before: gaugeOf(token)?.status, after: plan.draft(token).after })
          : passage(t("Share.secret", { name: token.name }), {});
      results.replaceChildren(result(giver), result(receiver));
    });
    if (why) results.replaceChildren(h("p.failed", {}, why));
    element.querySelector("[data-action=ok]").disabled = Boolean(why);
  };
  element.addEventListener("input", preview);
  preview();
}

/** @param {TokenDocument} giver */
export async function share(giver) {
  // Whoever needs it most comes first, as far as this user knows.
  const need = (/** @type {TokenDocument} */ token) =>
    (maySee(token) ? gaugeOf(token)?.status?.breath : undefined) ?? Number.MAX_SAFE_INTEGER;
  const receivers = receiversOf(giver).sort((a, b) => need(a) - need(b));
  const content = await foundry.applications.handlebars.renderTemplate(`modules/${ID}/templates/share.hbs`, {
    receivers: receivers.map(token => ({ id: token.id, name: token.name, chosen: token === targeted() })),
    most: maySee(giver) ? gaugeOf(giver)?.mostToGive : ""
  });
  const answer = await /** @type {any} */ (foundry.applications.api.DialogV2).input({
    classes: [ID],
    window: { title: "BATED_BREATH.Share.Title", icon: "fa-solid fa-people-arrows" },
    content,
    ok: { label: "BATED_BREATH.Share.Title" },
    render: (/** @type {any[]} */ ...[, dialog]) => previewShare(giver, receivers, dialog)
  });
  const receiver = answer && receivers.find(({ id }) => id === answer.receiver);
  if (receiver) await api.share(giver, receiver, answer.amount);
}

/**
 * @param {TokenDocument} attacker
 * @param {TokenDocument} target
 */
const objectionTo = (attacker, target) => core.squeeze(grappleOf(attacker, target, game.user)).objection;

/**
 * The user's target or, with none, those whom the attacker may be holding.
 * @param {TokenDocument} attacker
 */
export function victimsOf(attacker) {
  const target = targeted();
  if (target?.actor && target.actor !== attacker.actor && isInSight(target)) return [target];
  const isHeld = (/** @type {any} */ other) =>
    other.actor.statuses.has("grappled") && objectionTo(attacker, other) !== "outOfReach";
  return /** @type {any} */ (attacker.actor)?.system.isCreature ? othersNear(attacker).filter(isHeld) : [];
}

/**
 * @param {TokenDocument} attacker
 * @param {TokenDocument} target
 */
export async function crush(attacker, target) {
  trial("crush", [attacker, target]);
  // Only the GM gets this far with an objection.
  const objection = objectionTo(attacker, target);
  if (objection) {
    const question = `${t(`Refusal.${objection}`, { name: target.name })} ${t("Crush.anyway")}`;
    const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
    if (!(await foundry.applications.api.DialogV2.confirm({ window: { title: "BATED_BREATH.Crush.Title" }, content })))
      return;
  }
  await api.crush(attacker, target);
}

/** @type {Record<string, (token: TokenDocument) => Promise<void>>} By the identifier of the feature. */
const FEATURES = {
  "share-breath": share,
  async "crush-breath"(attacker) {
    const victims = victimsOf(attacker);
    if (victims.length !== 1) throw new Refused("nobodyHeld");
    await crush(attacker, victims[0]);
  }
};

/** @param {any} activity */
const isFeature = ({ item }) => item.type === "feat" && Object.hasOwn(FEATURES, item.system.identifier);

/** @param {any} activity */
async function useFeature({ actor, item }) {
  const tokens = actor.getActiveTokens(false, true);
  const chosen = tokens.find((/** @type {any} */ token) => token.object?.controlled);
  const token = actor.token ?? chosen ?? tokenOf(actor) ?? tokens[0];
  if (!token) throw new Refused("noToken", { name: actor.name });
  await FEATURES[item.system.identifier](token);
}

export function listenForFeatures() {
  Hooks.on("dnd5e.preUseActivity", (/** @type {any[]} */ ...[activity, , , message]) => {
    // The event has a card of its own.
    if (isFeature(activity)) message.create = false;
  });
  Hooks.on("dnd5e.postUseActivity", (/** @type {any} */ activity) => {
    if (isFeature(activity)) useFeature(activity).catch(report);
  });
}
