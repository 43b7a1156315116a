/** Tokens that come, go or move, and water that is drawn or edited over them. */
import { ID } from "../constants.mjs";
import { bodyOf } from "../facts/creature.mjs";
import { isLateWrite } from "../relay/fence.mjs";
import { look } from "../relay/observe.mjs";
import { forget, isSwimmer, note, swimmersFrom, swimmersOf } from "../swimmers.mjs";
import { setAlarm } from "./clock.mjs";

/** @param {Iterable<TokenDocument>} tokens */
export function notice(tokens) {
  const swimmers = [...tokens].filter(note);
  swimmers.forEach(setAlarm);
  look(swimmers);
}

/** @param {any} document  A Scene, a Region or a behaviour. */
function noticeScene(document) {
  const scene = [document, document.parent, document.parent?.parent].find(it => it?.documentName === "Scene");
  if (!scene.pack) notice(scene.tokens);
}

/** @param {any} document  An Actor, or an Item or an effect on one. */
function noticeActor(document) {
  const actor = [document, document.parent, document.parent?.parent].find(it => it?.documentName === "Actor");
  const tokens = !actor ? [] : actor.isToken ? swimmersOf(actor) : swimmersFrom(actor);
  if (tokens.length) notice(tokens);
}

/**
 * @param {TokenDocument} token
 * @param {any} changes
 * @param {any} options
 */
function onUpdateToken(token, changes, options) {
  // Most updates are moves on dry land.
  if (!(changes.flags || changes["==flags"] || changes.actorId || token.regions?.size || isSwimmer(token))) return;
  if (isLateWrite(token, changes, options)) return look([token]);
  const change = options[ID]?.changes?.[token.id ?? ""];
  if (options[ID]?.hpToFollow && bodyOf(token.actor).hp) return void note(token);
  if (!change) return void (note(token) && notice([token]));
  note(token);
  setAlarm(token);
  const { before, after, cause } = change;
  if (before && !after) lookAtTwins(token);
  if (JSON.stringify(before) !== JSON.stringify(after)) Hooks.callAll(`${ID}.change`, token, before, after, cause);
}

/**
 * Where one token of a linked actor goes bears on its others.
 * @param {TokenDocument} token
 */
function lookAtTwins(token) {
  if (token.actorLink) look(swimmersOf(token.actor).filter(other => other !== token));
}

/** @param {TokenDocument} token */
function onCreateToken(token) {
  notice([token]);
  lookAtTwins(token);
}

/** @param {TokenDocument} token */
function onDeleteToken(token) {
  forget(token);
  setAlarm(token);
  lookAtTwins(token);
}

export function listenForWater() {
  Hooks.on("createToken", onCreateToken);
  Hooks.on("updateToken", onUpdateToken);
  Hooks.on("deleteToken", onDeleteToken);
  Hooks.on("createScene", noticeScene);
  Hooks.on("deleteScene", scene => scene.tokens.forEach(onDeleteToken));
  Hooks.on("updateScene", (scene, changes) => {
    if (changes.flags || changes.grid || changes.tokens || changes.regions) noticeScene(scene);
  });
  for (const action of /** @type {const} */ (["create", "update", "delete"])) {
    for (const type of /** @type {const} */ (["Region", "RegionBehavior"])) Hooks.on(`${action}${type}`, noticeScene);
    for (const type of /** @type {const} */ (["Actor", "Item", "ActiveEffect"]))
      Hooks.on(`${action}${type}`, noticeActor);
  }
}
