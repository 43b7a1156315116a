/** What lack of air left on a linked actor must not outlast the token whose state accounts for it. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { creatureOf, ourEffect, sightOf } from "../facts/creature.mjs";
import { rulesOf } from "../facts/rules.mjs";
import { hasDived } from "../facts/whereabouts.mjs";
import { enqueue } from "../relay/queue.mjs";
import { isWriter } from "../relay/writer.mjs";
import { findByState, stateOf } from "../state.mjs";
import { swimmersOf } from "../swimmers.mjs";
import { report } from "../text.mjs";
import { mend } from "../work/body.mjs";

/**
 * A creature whose last token is deleted has left the water.
 * @param {any} token
 */
function onDeleteToken(token) {
  const actor = token.actorLink && hasDived(token) && game.actors.get(token.actorId);
  if (!actor || !isWriter([actor])) return;
  const state = stateOf(token);
  enqueue(async () => {
    if (findByState(state.id) || !game.actors.has(actor.id)) return;
    const creature = { ...creatureOf(actor, sightOf(token)), exempt: true };
    const { body } = core.play(state, creature, { id: core.newId(), event: "look" }, rulesOf());
    await mend({ actor, sheet: creature.body, creature: { ...creature, body } });
  }).catch(report);
}

/**
 * @param {any} actor
 * @param {any} changes
 */
function onHealed(actor, changes) {
  if (!(changes.system?.attributes?.hp?.value > 0) || swimmersOf(actor).length) return;
  const ours = () => ["unconscious", "stable"].flatMap(status => ourEffect(actor, status)?.id ?? []);
  if (!ours().length || !isWriter([actor])) return;
  enqueue(() => actor.deleteEmbeddedDocuments("ActiveEffect", ours(), { [ID]: { ours: true } })).catch(report);
}

export function listenForAftermath() {
  Hooks.on("deleteToken", onDeleteToken);
  Hooks.on("deleteScene", scene => scene.tokens.forEach(onDeleteToken));
  Hooks.on("updateActor", onHealed);
}
