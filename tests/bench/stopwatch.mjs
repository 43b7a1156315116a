/** Times the module's own code: its listeners, its API, and whatever they continue with after an `await`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promiseHooks } from "node:v8";
import { BUILT, ID } from "../../scripts/lib/project.mjs";

/** Whether each piece of code now running is the module's, innermost last. */
const running = [false];
let [ours, since] = [0, 0];

function lap() {
  const now = performance.now();
  if (running.at(-1)) ours += now - since;
  since = now;
}

function enter(isOurs) {
  if (isOurs !== running.at(-1)) lap();
  running.push(isOurs);
}

function leave() {
  if (running.at(-1) !== running.at(-2)) lap();
  running.pop();
}

export const counted = (isOurs, action) =>
  function (...args) {
    enter(isOurs);
    try {
      return action.apply(this, args);
    } finally {
      leave();
    }
  };

/** Times the module's listeners, and returns its API, timed. Rolls and writes are dnd5e's and Foundry's time. */
export function timeModule() {
  const script = readFileSync(join(BUILT, `${ID}.mjs`), "utf8");
  for (const listener of Object.values(Hooks.events).flat()) {
    if (script.includes(listener.fn.toString())) listener.fn = counted(true, listener.fn);
  }
  const [actor, message, scene] = ["Actor", "ChatMessage", "Scene"].map(getDocumentClass);
  const theirs = [
    [actor.prototype, "rollSavingThrow"],
    [scene.prototype, "updateEmbeddedDocuments"],
    [message, "createDocuments"]
  ];
  for (const [owner, name] of theirs) owner[name] = counted(false, owner[name]);
  const calls = Object.entries(game.modules.get(ID).api);
  return Object.fromEntries(calls.map(([name, call]) => [name, counted(true, call)]));
}

/** Follows the module past its `await`s too. This slows every promise, so it would flatter a share of the total. */
export function followPromises() {
  const promises = new WeakSet();
  let hasStarted = false;
  promiseHooks.createHook({
    init: promise => running.at(-1) && promises.add(promise),
    before(promise) {
      hasStarted = true;
      enter(promises.has(promise));
    },
    after: () => hasStarted && leave()
  });
}

/** The milliseconds that something takes: in all, and in the module. */
export async function time(action) {
  const [start, before] = [performance.now(), ours];
  await action();
  return { total: performance.now() - start, ours: ours - before };
}
