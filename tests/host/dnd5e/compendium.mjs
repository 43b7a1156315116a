/** A few entries of dnd5e's compendiums, at their paths there. They hold game statistics from the SRDs, in our own words. */
import { ACTORS } from "./srd/actors.mjs";
import { idOf } from "./srd/ids.mjs";
import { ITEMS } from "./srd/items.mjs";

export function registerPacks() {
  for (const [type, entries] of Object.entries({ Actor: ACTORS, Item: ITEMS })) {
    for (const name of new Set(Object.keys(entries).map(path => path.split("/")[0]))) {
      const files = () =>
        Object.keys(entries)
          .filter(path => path.startsWith(`${name}/`))
          .map(path => {
            const source = { ...entries[path](), _id: idOf(path) };
            return { path, summary: source, read: () => source };
          });
      const metadata = {
        id: `dnd5e.${name}`,
        name,
        label: name,
        type,
        flags: {},
        packageName: "dnd5e",
        packageType: "system"
      };
      game.packs.set(metadata.id, new foundry.documents.collections.CompendiumCollection(metadata, { files }));
    }
  }
}
