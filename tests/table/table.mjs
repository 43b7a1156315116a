/** The practice table: a GM and a player on the stand-in, with the built module. `?generation=14` picks Foundry 14. */
import { Table } from "./host/browser/table.mjs";

const status = document.querySelector("[role=status]");
const seats = document.getElementById("seat");
const themes = document.getElementById("theme");

async function setScene() {
  const cave = await fromUuid("Compendium.bated-breath.scenes.Scene.bbFloodedCave000");
  await Scene.create({ ...cave.toObject(), active: true });
}

try {
  const generation = new URLSearchParams(location.search).get("generation") ?? undefined;
  const table = await Table.open({ container: document.querySelector("main"), generation });
  const [gm] = await Promise.all([table.join("Gamemaster", { role: "GAMEMASTER" }), table.join("Player")]);
  await gm.run(setScene);
  await table.settle();

  for (const { name } of table.seats) seats.add(new Option(name));
  seats.addEventListener("change", () => table.show(seats.value));
  themes.addEventListener("change", () => table.setTheme(themes.value));
  table.show(gm.name);
  status.textContent = "";
  window.table = table;
} catch (error) {
  status.textContent = error.message;
  throw error;
}
