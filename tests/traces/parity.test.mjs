/** Compares the double with real dnd5e side by side, where the recorded hooks do not reach. */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { ACTORS } from "../host/dnd5e/srd/actors.mjs";
import { ITEMS } from "../host/dnd5e/srd/items.mjs";
import { Table } from "../host/index.mjs";
import { entryFacts, PROBES } from "./probes.mjs";

const { DND5E_DIR } = process.env;

describe("the double answers as dnd5e does", { skip: !DND5E_DIR && "DND5E_DIR is not set" }, () => {
  let tables, seats;

  before(async () => {
    tables = ["", DND5E_DIR].map(dnd5eDir => new Table({ dnd5eDir }));
    seats = await Promise.all(tables.map(table => table.join("GM", { role: "GAMEMASTER" })));
  });

  after(() => Promise.all(tables.map(table => table.close())));

  async function compare(probe, argument) {
    const [double, real] = await Promise.all(seats.map(seat => seat.run(probe, argument)));
    assert.deepEqual(double, real);
  }

  for (const [name, probe] of Object.entries(PROBES)) test(name, () => compare(probe, { configure: false }));
  for (const path of Object.keys({ ...ACTORS, ...ITEMS })) test(path, () => compare(entryFacts, path));
});
