/** Draws a card's numbers and buttons for this viewer. Its author may have forged its flags, so none is trusted. */
import { ID } from "../constants.mjs";
import { gaugeOf } from "../diver.mjs";
import { previewCasting, refundCasting, refundId } from "../listen/casts.mjs";
import { hasSeen, markOf } from "../marks.mjs";
import { submit } from "../relay/orders.mjs";
import { maySee } from "../secrecy.mjs";
import { stateHas, stateOf } from "../state.mjs";
import { hasSwimmers } from "../swimmers.mjs";
import { t } from "../text.mjs";
import { tokenOnCard } from "../work/messages.mjs";
import { answerSave } from "../work/saves.mjs";
import { badge } from "./badge.mjs";
import { button, h, icon } from "./dom.mjs";
import { live } from "./live.mjs";
import { describe } from "./reading.mjs";

/** @import { Card, Row } from "../work/messages.mjs" */
/** @import { Child } from "./dom.mjs" */

/** How many later messages an offer of a death save outlasts. */
const OFFER_LASTS = 50;

/** @param {any} status */
const isStatus = status =>
  [status?.breath, status?.full, status?.dc].every(Number.isInteger) &&
  (status.secondsLeft === null || Number.isInteger(status.secondsLeft));

/**
 * Beside a roll or a spell, a DC by itself would be taken for theirs.
 * @param {any} status
 */
function onCard(status) {
  const reading = describe(status);
  return reading.tone === "out" && status.secondsLeft === null ? { ...reading, text: `0 · ${reading.text}` } : reading;
}

/**
 * One line: a creature's air before and after.
 * @param {Child | Child[]} title
 * @param {Pick<Row, "before" | "after">} row
 */
export function passage(title, { before, after }) {
  const [from, to] = [before, after].map(status => isStatus(status) && onCard(status));
  const differs = from && to && from.text !== to.text;
  return h(
    "div.bated-breath-passage",
    {},
    h("span", {}, title),
    differs && [h("b", {}, from.text), icon("arrow-right")],
    to && badge(to)
  );
}

/** @param {Card} card */
function verdictOf({ kind, passed, total, save }) {
  if (typeof passed !== "boolean") return kind === "refusal" ? t("Result.refused") : t("Hud.Title");
  const words =
    kind === "crush"
      ? passed
        ? t("Result.held")
        : t("Result.crushed")
      : passed
        ? t("Result.passed")
        : t("Result.failed");
  const rolled = Number.isFinite(total) && Number.isFinite(save?.dc);
  return [
    h(passed ? "b.passed" : "b.failed", {}, icon(passed ? "check" : "xmark"), " ", words),
    rolled && h("small", {}, t("Result.against", { total, dc: save?.dc }))
  ];
}

/**
 * Whether a card's death save is still to be rolled.
 * @param {any} message
 * @param {any} token
 */
function owesDeathSave(message, token) {
  const { actor } = token;
  if (!gaugeOf(token)?.dying) return false;
  /** @type {any[]} */
  const recent = game.messages.contents.slice(-OFFER_LASTS);
  // dnd5e 5 marks a death save in the flags, and 6 in the data.
  const supersedes = (/** @type {any} */ { flags, system }) =>
    flags[ID]?.card?.deathSave || (flags.dnd5e?.roll ?? system).type === "death";
  return recent.findLast(later => supersedes(later) && later.getAssociatedActor() === actor) === message;
}

/**
 * @param {any} message
 * @param {any} token
 * @param {NonNullable<Card["casting"]>} casting
 */
function waiverButton(message, token, { item, activity, waivable, mark }) {
  // The offer stands until something else happens to the caster.
  const [state, count] = markOf(token);
  if (state !== mark?.[0] || count !== mark?.[1]) {
    return count - 1 === mark?.[1] && stateOf(token).waiver && h("small", {}, t("Result.allowed"));
  }
  const allow = async () => {
    await submit("waive", [token], { item, activity });
    if (message.isAuthor) await token.actor.items.get(item)?.system.activities?.get(activity)?.use();
  };
  if (game.user.isGM) return button("unlock", t("Button.allow"), allow);
  return waivable && button("comment-slash", t("Button.silent"), allow);
}

/**
 * The buttons that an owner of this token has on a card, as things stand now.
 * @param {any} message
 * @param {Card} card
 * @param {any} token
 */
function buttonsOf(message, { kind, save, passed, deathSave, casting }, token) {
  const due = kind === "ask" && gaugeOf(token)?.due;
  const amend = () => submit("amend", [token], { save: message.id, passed: !passed });
  return [
    due && due.id === save?.id && button("dice-d20", t("Button.save"), () => answerSave(token, due)),
    deathSave &&
      owesDeathSave(message, token) &&
      button("skull", t("Button.deathSave"), () => token.actor.rollDeathSave()),
    kind === "refusal" && casting && waiverButton(message, token, casting),
    game.user.isGM &&
      kind === "save" &&
      stateHas(token, "receipts", message.id) &&
      button("rotate", passed ? t("Button.fail") : t("Button.pass"), amend)
  ];
}

/**
 * Undoing a card undoes it for every creature to which nothing has happened since. The core undoes both sides of a share.
 * @param {Card} card
 * @param {TokenDocument[]} tokens
 */
function gmButtonsOf({ kind, step }, tokens) {
  const isNewest = (/** @type {TokenDocument} */ token) =>
    Boolean(step) && stateOf(token)?.history?.at?.(-1)?.id === step;
  const isSpent = (/** @type {TokenDocument} */ token) => stateOf(token)?.standing?.air === "spent";
  const resolve = (/** @type {boolean} */ cameUp) => () => submit("resolve", tokens.filter(isSpent), { cameUp });
  const undo = async () => {
    for (const token of tokens) if (isNewest(token)) await submit("undo", [token], { step });
  };
  if (kind === "spent" && tokens.some(isSpent)) {
    return [button("wind", t("Button.cameUp"), resolve(true)), button("lungs", t("Button.outOfAir"), resolve(false))];
  }
  return [tokens.some(isNewest) && button("rotate-left", t("Button.undo"), undo)];
}

/**
 * Each row with its token, if that still has an actor.
 * @param {unknown} rows
 * @returns {{row: Row, token: any}[]}
 */
const entriesOf = rows =>
  (Array.isArray(rows) ? rows : [])
    .filter(row => typeof row?.token === "string" && typeof row.name === "string")
    .map(row => {
      const token = tokenOnCard(row);
      return { row, token: token?.actor ? token : undefined };
    });

/** @param {any} token  The numbers of one that has gone are the GM's alone. */
const isShown = token => (token ? maySee(token) : game.user.isGM);

/**
 * @param {any} message
 * @param {Card} card
 */
function drawCard(message, card) {
  const entries = entriesOf(card.rows);
  const tokens = entries.flatMap(({ token }) => token ?? []);
  const lines = entries.map(({ row, token }) => {
    const draw = () => {
      const title = entries.length > 1 ? row.name : verdictOf(card);
      if (isShown(token) && row.after) return passage(title, row);
      return typeof card.passed === "boolean" && passage(title, {});
    };
    return live(token ? [token] : [], draw, () => isShown(token));
  });
  const buttons = () => [
    ...(tokens[0]?.isOwner && tokens[0].actor ? buttonsOf(message, card, tokens[0]) : []),
    ...(game.user.isGM ? gmButtonsOf(card, tokens) : [])
  ];
  return h(
    "div.bated-breath-card",
    { "data-undone": Boolean(card.undone) },
    lines,
    h("footer", {}, card.undone ? h("small", {}, t("Result.undone")) : live(tokens, buttons))
  );
}

/**
 * What a casting cost, on dnd5e's own card.
 * @param {any} message
 * @param {{id: string, row: Row, doubtful: boolean}} charge
 */
function drawCharge(message, { id, row, doubtful }) {
  const token = entriesOf([row])[0]?.token;
  const isRefundable = () => token?.isOwner && (game.user.isGM || doubtful) && stateHas(token, "receipts", id);
  const refund = refundId(message);
  const isRefunded = () => hasSeen(token, refund);
  const draw = () => [
    isShown(token) && (isRefunded() ? passage(t("Result.refunded"), {}) : passage(t("Result.verbal"), row ?? {})),
    h("footer", {}, isRefundable() && button("comment-slash", t("Button.silent"), () => refundCasting(message, token)))
  ];
  const stamp = () => `${isShown(token)} ${isRefundable()} ${isRefunded()}`;
  return h("div.bated-breath-card", {}, live(token ? [token] : [], draw, stamp));
}

/**
 * @param {any} message
 * @param {HTMLElement} element
 */
function onRenderMessage(message, element) {
  const { card, charge } = message.flags[ID] ?? {};
  if (!(card || charge) || !message.isContentVisible) return;
  element.classList.toggle("bated-breath-event", Boolean(card));
  element.querySelector(".message-content")?.append(card ? drawCard(message, card) : drawCharge(message, charge));
}

/**
 * dnd5e's spell dialog says what the casting will leave.
 * @param {any} dialog
 * @param {HTMLElement} element
 */
function onRenderUsage({ activity, config }, element) {
  element.querySelector(".bated-breath-card")?.remove();
  const preview = hasSwimmers() && previewCasting(activity, config);
  if (!preview || !maySee(preview.token)) return;
  const { before, after, refused } = preview;
  if (!refused && before?.breath === after?.breath) return;
  const title = refused ? h("b.failed", {}, icon("xmark"), t("Result.tooLittle")) : t("Result.verbal");
  const note = h("div.bated-breath-card", { role: "status" }, passage(title, preview));
  element.querySelector("[data-application-part=footer]")?.before(note);
}

export function showCards() {
  Hooks.on("dnd5e.renderChatMessage", onRenderMessage);
  Hooks.on("renderActivityUsageDialog", onRenderUsage);
}
