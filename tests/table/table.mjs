/** The practice table: a GM and a player on the stand-in, with the built module. `?generation=14` picks Foundry 14. */
import { Table } from "./host/browser/table.mjs";
import { MOVES, lookAtParty, setScene } from "./moves.mjs";

const status = document.querySelector("[role=status]");
const moves = document.querySelector("nav");
const [seats, themes, tokens] = ["seat", "theme", "token"].map(id => document.getElementById(id));

const seatOf = table => [...table.seats].find(({ name }) => name === seats.value);

/** A seat picks among the tokens that its user owns. */
function takeSeat(table) {
  const seat = seatOf(table);
  const owned = seat.window.canvas.scene.tokens.filter(({ isOwner }) => isOwner);
  const picked = tokens.value;
  tokens.replaceChildren(...owned.map(({ id, name }) => new Option(name, id, false, id === picked)));
  table.show(seat.name);
  pickToken(table);
}

const pickToken = table => seatOf(table).window.canvas.scene.tokens.get(tokens.value).object.control();

async function play(table, move) {
  const seat = seatOf(table);
  try {
    await seat.run(`async id => void (await (${move})(canvas.scene.tokens.get(id)))`, tokens.value);
  } catch (error) {
    seat.window.ui.notifications.warn(error.message);
  }
}

try {
  const generation = new URLSearchParams(location.search).get("generation") ?? undefined;
  const table = await Table.open({ container: document.querySelector("main"), generation });
  const [gm] = await Promise.all([table.join("Gamemaster", { role: "GAMEMASTER" }), table.join("Player")]);
  await gm.run(setScene);
  await table.settle();

  for (const seat of table.seats) {
    seats.add(new Option(seat.name));
    await seat.run(lookAtParty);
    seat.window.Hooks.on("controlToken", ({ id }, controlled) => void (controlled && (tokens.value = id)));
  }
  for (const [label, move] of Object.entries(MOVES)) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    moves.appendChild(button).addEventListener("click", () => play(table, move));
  }
  seats.addEventListener("change", () => takeSeat(table));
  tokens.addEventListener("change", () => pickToken(table));
  themes.addEventListener("change", () => table.setTheme(themes.value));
  takeSeat(table);
  moves.inert = false;
  status.textContent = "Right-click a token, or point at a meter in the tracker.";
  window.table = table;
} catch (error) {
  status.textContent = error.message;
  throw error;
}
