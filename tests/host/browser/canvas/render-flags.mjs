import { nextTask, track } from "../tasks.mjs";

/** The flags that each of a token's flags sets with it. */
const PROPAGATES = {
  redraw: ["refresh"],
  redrawEffects: [],
  refresh: ["refreshState", "refreshTransform", "refreshMesh", "refreshNameplate", "refreshElevation"],
  refreshState: ["refreshVisibility", "refreshTarget"],
  refreshTransform: ["refreshPosition", "refreshRotation", "refreshSize"],
  refreshSize: [
    "refreshPosition",
    "refreshShape",
    "refreshBars",
    "refreshEffects",
    "refreshNameplate",
    "refreshTarget",
    "refreshTooltip"
  ],
  refreshElevation: ["refreshTooltip"],
  refreshShape: ["refreshVisibility", "refreshPosition", "refreshBorder", "refreshEffects"]
};

const KNOWN = new Set(Object.entries(PROPAGATES).flat(2));

/** These only stand for others. */
const ALIASES = ["refresh", "refreshTransform"];

/** What a token has yet to draw. Flags are gathered, and applied together in a later task. */
export class RenderFlags extends Set {
  #apply;

  constructor(apply) {
    super();
    this.#apply = apply;
  }

  set(changes) {
    const wasEmpty = !this.size;
    for (const [flag, on] of Object.entries(changes)) if (on) this.#raise(flag);
    if (wasEmpty && this.size) track(nextTask().then(() => this.#flush()));
  }

  #raise(flag) {
    if (!KNOWN.has(flag)) throw new Error(`"${flag}" is not defined as a supported RenderFlag option.`);
    if (!ALIASES.includes(flag)) this.add(flag);
    for (const next of PROPAGATES[flag] ?? []) this.#raise(next);
  }

  #flush() {
    const flags = Object.fromEntries([...this].map(flag => [flag, true]));
    this.clear();
    return this.#apply(flags);
  }
}
