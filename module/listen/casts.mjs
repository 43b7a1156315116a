/** Verbal spells, on the caster's own client: refused before anything is spent, and charged once they have happened. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { tokenOf } from "../diver.mjs";
import { castingOf, isSubtleSpell, noteCasting } from "../facts/casting.mjs";
import { seatOf, turnName } from "../facts/fight.mjs";
import { grantOf } from "../grants.mjs";
import { isMissed, markOf } from "../marks.mjs";
import { submit, unanswered } from "../relay/orders.mjs";
import { track } from "../relay/queue.mjs";
import { gmIds } from "../secrecy.mjs";
import { stateHas, stateOf } from "../state.mjs";
import { report, t } from "../text.mjs";
import { isByOwner, messageOf, rowOf } from "../work/messages.mjs";
import { Plan } from "../work/plan.mjs";
import { isRefunded } from "../work/spells.mjs";

/** How far back in the chat log a new writer looks for castings that were never charged. */
const CARDS_SEARCHED = 30;

/** Marks a use's configuration: with null as it starts, then with its casting. A card's Consume button has no mark. */
const USE = Symbol();

/** @param {TokenDocument | undefined} token */
function turnOf(token) {
  const seat = token && seatOf(token);
  return seat ? turnName(seat.combat) : null;
}

/**
 * What a use would do to its caster's Breath, or null if it is no verbal casting by a creature in a fight underwater.
 * @param {any} activity
 * @param {any} usageConfig
 * @param {any} [updates]  What it spends, once that is known.
 */
export function previewCasting(activity, usageConfig, updates) {
  const token = tokenOf(activity.actor);
  const turn = turnOf(token);
  const casting = turn && castingOf(activity, usageConfig, { turn, updates });
  if (!token || !casting) return null;
  const plan = new Plan(core.newId());
  // The flag does not show yet what this client has only just done.
  for (const { id, kind, silent } of unanswered().filter(({ uuids }) => uuids[0] === token.uuid)) {
    if (kind === "cast") plan.offer(token, silent ? "castSilently" : { cast: { turn, done: true } }, { id });
    if (kind === "subtle") plan.offer(token, { subtle: { turn } }, { id });
  }
  const { before, after, refusal } = plan.offer(token, { cast: { turn, done: false } });
  return { token, casting, before, after, id: plan.id, refused: refusal === "tooLittleToCast" };
}

/**
 * This comes after the usage dialog, where other modules offer Subtle Spell, and before anything is spent.
 * @param {any} activity
 * @param {any} usageConfig
 * @param {any} messageConfig
 * @param {any} updates
 */
function onConsumption(activity, usageConfig, messageConfig, updates) {
  if (usageConfig[USE] === undefined) return true;
  const turn = turnOf(tokenOf(activity.actor));
  const preview = turn ? previewCasting(activity, usageConfig, updates) : null;
  if (preview?.refused) return refuse(activity, preview);
  noteCasting(activity, usageConfig, messageConfig, { turn, updates });
  if (!preview) return true;

  const { token, casting, before, after, id } = preview;
  const noted = before?.breath !== after?.breath;
  usageConfig[USE] = { id, noted };
  if (!noted) return true;
  const { flags } = messageConfig.data;
  const spent = flags[ID]?.casting?.spends;
  flags[ID].charge = { id, mark: markOf(token), row: rowOf(token, preview), doubtful: casting.doubtful, spent };
  return true;
}

/**
 * @param {any} activity
 * @param {NonNullable<ReturnType<typeof previewCasting>>} preview
 */
function refuse(activity, preview) {
  const { token, casting, id } = preview;
  const text = t("Card.refusal", { name: token.name, spell: casting.name });
  const card = {
    kind: "refusal",
    rows: [rowOf(token, preview)],
    casting: { item: activity.item.id, activity: activity.id, waivable: casting.waivable, mark: markOf(token) }
  };
  ui.notifications.warn(foundry.utils.escapeHTML(text));
  const owners = game.users.filter(user => !token.hidden && token.testUserPermission(user, "OWNER"));
  const whisper = [...new Set([...gmIds(), ...owners.map(user => user.id)])];
  const message = { ...messageOf(id, [token], text, card), whisper };
  track(getDocumentClass("ChatMessage").create(message, { keepId: true })).catch(report);
  return false;
}

/**
 * @param {any} activity
 * @param {any} usageConfig
 */
function onUsed(activity, usageConfig) {
  const { actor } = activity;
  const casting = usageConfig[USE];
  usageConfig[USE] = undefined;
  const token = tokenOf(actor);
  if (token && casting) submit("cast", [token], casting).catch(report);
  else if (token && turnOf(token)) {
    if (isSubtleSpell(activity)) submit("subtle", [token]).catch(report);
    else if (isSilentCasting(activity, token)) submit("cast", [token], { silent: true }).catch(report);
  }

  const grant = actor && grantOf(activity);
  if (!grant) return;
  const targets = grant.to === "targets" ? [...game.user.targets].flatMap(target => target.actor ?? []) : [];
  for (const target of new Set(targets.length ? targets : [actor])) {
    submit("grant", [actor, target], { grant }).catch(report);
  }
}

/** @param {any} message  A usage card. */
export const refundId = message => core.deriveId(`refund ${message.id}`);

/**
 * Subtle Spell is used up by a spell with no verbal component too, which is how some modules apply it.
 * @param {any} activity
 * @param {TokenDocument} token
 */
function isSilentCasting({ item, consumption }, token) {
  const mayBeWaived = stateOf(token)?.waiver || unanswered().some(({ kind }) => kind === "subtle");
  return mayBeWaived && item.type === "spell" && consumption.spellSlot && !item.system.properties.has("vocal");
}

/**
 * Gives back what the casting on a usage card cost.
 * @param {any} message
 * @param {TokenDocument} token
 */
export const refundCasting = (message, token) => submit("refund", [token], { id: refundId(message), card: message.id });

/**
 * dnd5e's Refund has no hook. It clears the card's record of what was spent.
 * @param {any} message
 * @param {any} changes
 * @param {unknown} _options
 * @param {string} userId
 */
function onRefund(message, changes, _options, userId) {
  if (userId !== game.user.id || !changes.system || !isRefunded(message)) return;
  const token = tokenOf(message.getAssociatedActor());
  const { id } = message.flags[ID].charge;
  if (!token || !(stateHas(token, "receipts", id) || unanswered().some(order => order.id === id))) return;
  refundCasting(message, token).catch(report);
}

/**
 * The castings that no writer charged. Their cards were written by the token's owner.
 * @param {TokenDocument} token
 * @returns {import("./turns.mjs").Missed[]}
 */
export function missedCastings(token) {
  if (!stateOf(token)) return [];
  return game.messages.contents.slice(-CARDS_SEARCHED).flatMap((/** @type {any} */ message) => {
    const { id, mark } = message.flags[ID]?.charge ?? {};
    if (!id || !isByOwner(message, token) || isRefunded(message) || !isMissed(token, id, mark)) return [];
    const observe = (/** @type {string} */ turn) => ({ token, event: { cast: { turn, done: true } }, id, noted: true });
    return [{ mark, observe }];
  });
}

/** Called at `setup`, so that these come after Midi-QOL's listeners. */
export function listenForCasts() {
  Hooks.on("dnd5e.preUseActivity", (_activity, /** @type {any} */ usageConfig) => void (usageConfig[USE] = null));
  Hooks.on("dnd5e.activityConsumption", onConsumption);
  Hooks.on("dnd5e.postUseActivity", onUsed);
  Hooks.on("updateChatMessage", onRefund);
}
