/**
 * Guards against a writer that was replaced while it slept or lagged. Its write, worked out from an old state, can land
 * on top of the new writer's. The server cannot be asked to refuse it, so the new writer puts its own back.
 */
import { ID } from "../constants.mjs";
import { stateOf } from "../state.mjs";
import { isWriter } from "./writer.mjs";

/** @type {string | undefined} */
let tab;
/** @type {WeakMap<TokenDocument, {state: unknown, overwritten?: boolean}>} What this tab last wrote, as the writer. */
let written = new WeakMap();

/** Names this tab in the options of its writes. */
export const signature = () => (tab ??= foundry.utils.randomID());

/** Called when this tab may have become the writer. What it wrote in an earlier spell is out of date. */
export const forgetWrites = () => void (written = new WeakMap());

/**
 * Takes note of an update, and says whether it has to be overruled.
 * @param {TokenDocument} token
 * @param {any} changes
 * @param {any} options
 */
export function isLateWrite(token, changes, options) {
  const [writer, own] = [options[ID]?.tab, written.get(token)];
  if (writer === signature()) written.set(token, { state: foundry.utils.deepClone(stateOf(token)) });
  else if (writer && own && isWriter([token])) return (own.overwritten = true);
  else if (changes.flags) written.delete(token);
  return false;
}

/**
 * The state to put back on a token, if a late write has replaced it.
 * @param {TokenDocument} token
 */
export function overwrittenState(token) {
  const own = written.get(token);
  return own?.overwritten ? own.state : undefined;
}
