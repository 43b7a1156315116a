/** The core's tests of what can bear on breathing. Every use of every item meets them, on dry land too. */
import { core } from "../core.mjs";
import { namesOf } from "./names.mjs";

/** @type {ReturnType<typeof compile> | undefined} */
let compiled;

function compile() {
  const { cues, grantingNames, ...types } = core.sieve();
  return { ...types, cues: new RegExp(cues, "i"), grantingNames: new RegExp(grantingNames, "i") };
}

export const sieve = () => (compiled ??= compile());

/**
 * What an item or an effect is called, and its description if that may concern breathing.
 * @param {any} document
 * @param {string | null | undefined} description
 */
export function wordingOf(document, description) {
  const { cues } = sieve();
  const names = namesOf(document);
  const relevant = description && (cues.test(description) || cues.test(names.join()));
  return { names, text: relevant ? description : "" };
}
