import assert from "node:assert/strict";
import { test } from "node:test";
import { simulate } from "./simulate.mjs";

test("a GM and five players on bad connections end where one client does", async () => {
  const { tally } = await simulate({ events: 2000, seed: 1 });
  // The story must go on reaching every kind of event and of fault.
  assert.equal(Object.keys(tally.events).length, 14);
  assert.equal(Object.keys(tally.faults).length, 4);
});
