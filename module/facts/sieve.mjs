/** The core's tests of what can bear on breathing. Every use of every item meets them, on dry land too. */
import { core } from "../core.mjs";

/** @type {ReturnType<typeof compile> | undefined} */
let compiled;

function compile() {
  const { cues, grantingNames, ...types } = core.sieve();
  return { ...types, cues: new RegExp(cues, "i"), grantingNames: new RegExp(grantingNames, "i") };
}

export const sieve = () => (compiled ??= compile());
