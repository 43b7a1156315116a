/** One drag can go up to the air and down again. The token's update shows only where it ended. */
import { core } from "../core.mjs";
import { factsOf } from "../diver.mjs";
import { placeOf } from "../facts/place.mjs";
import { look, observe } from "../relay/observe.mjs";
import { isWriter } from "../relay/writer.mjs";
import { isSwimmer } from "../swimmers.mjs";

/**
 * @param {TokenDocument} token
 * @param {any} movement
 */
function onMove(token, movement) {
  if (!isSwimmer(token) || !token.actor) return;
  /** @type {any[]} */
  const waypoints = movement.passed?.waypoints.slice(0, -1) ?? [];
  if (!waypoints.length || !isWriter([token])) return;
  const [state, creature, rules] = factsOf(token);
  const holdsAt = (/** @type {any} */ place) => core.gauge(state, { ...creature, place }, rules).status?.holding;
  const isHoldingAtBothEnds = holdsAt(creature.place) && holdsAt(placeOf(token, movement.origin));
  const place = isHoldingAtBothEnds && waypoints.map(it => placeOf(token, it)).find(it => !holdsAt(it));
  if (!place) return;
  observe([{ token, event: "look", place }]);
  look([token]);
}

export const listenForMoves = () => void Hooks.on("moveToken", onMove);
