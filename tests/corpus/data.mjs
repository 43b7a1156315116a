/** The labelled data, which is kept beside the repository. */
import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/project.mjs";

const pathOf = name => inRoot("../shared/data", `${name}.jsonl`);

export const rows = name => readFileSync(pathOf(name), "utf8").trim().split("\n").map(JSON.parse);

/** The options of a suite that is skipped without this file. */
export const needs = name => ({ skip: !existsSync(pathOf(name)) && `there is no ${pathOf(name)}` });

/** A caster's `system.spells`, with this many slots of every level. */
export const slots = count =>
  Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`spell${index + 1}`, { value: count, override: count }]));
