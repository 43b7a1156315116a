/** A client in a browser: a real DOM, a PIXI canvas, and packages loaded from their manifests. */
import { renderMessage } from "./applications/chat-message.mjs";
import { createSheet } from "./applications/sheets.mjs";
import { drawScene, showChanges, startBoard } from "./canvas/board.mjs";
import { h } from "./dom.mjs";
import { installInterface } from "./namespace.mjs";
import { nextTask, track } from "./tasks.mjs";

const NOTIFICATION_MS = 5000;

const folderOf = ({ type, id }) => `${type}s/${id}`;

async function read(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} does not exist`);
  return response.text();
}

/** `load` does not wait for a script's top-level `await`, and neither does Foundry's `init`. */
const load = element =>
  new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new Error(`${element.src ?? element.textContent} did not load`));
    document.head.append(element);
  });

function loadStyles(owner, style) {
  const { src, layer = owner.type === "module" ? "modules" : "system" } = style.src ? style : { src: style };
  return load(h("style", {}, `@import "${folderOf(owner)}/${src}"${layer ? ` layer(${layer})` : ""};`));
}

function closeTopmost() {
  const windows = [...foundry.applications.instances.values()].filter(app => app.hasFrame);
  if (canvas.hud.token.rendered) canvas.hud.token.close();
  else if (windows.length) for (const app of windows) app.close({ closeKey: true });
  else canvas.tokens.releaseAll();
}

export const platform = {
  createSheet,
  drawScene,
  nextTask,
  renderMessage,
  install: installInterface,
  read: path => track(read(path)),
  createToken: document => new CONFIG.Token.objectClass(document),

  openPack(owner, pack) {
    let files = [];
    let opening;
    const open = async () => {
      const entries = JSON.parse(await platform.read(`packs/${owner.id}.${pack.name}`));
      files = entries.map(({ path, source }) => ({ path, summary: source, read: () => source }));
    };
    return { files: () => files, open: () => (opening ??= open()) };
  },

  async importPackages() {
    for (const owner of game.packages) {
      for (const style of owner.styles ?? []) await loadStyles(owner, style);
      // The double imports the host's files, and must get the very ones that this client runs.
      const folder = owner.isDouble ? "host/dnd5e" : folderOf(owner);
      for (const script of owner.esmodules) await load(h("script", { type: "module", src: `${folder}/${script}` }));
    }
  },

  async drawInterface() {
    for (const [name, Application] of Object.entries(CONFIG.ui)) ui[name] = new Application();
    startBoard();
    for (const name of Object.keys(CONFIG.ui)) await ui[name].render({ force: true });
    await drawScene();
    game.tooltip.activateEventListeners();
    addEventListener("keydown", event => event.key === "Escape" && closeTopmost());
  },

  documentsChanged(action, documents, entries, options) {
    if (!game.ready) return;
    showChanges(action, documents, entries);
    for (const document of documents) {
      if (document.documentName === "ChatMessage") ui.chat.showChange(action, document);
      if (action === "delete") for (const app of Object.values(document.apps)) app.close();
      else if (options.render) document.render();
    }
    if (options.render && documents.some(document => ui.combat.shows(document))) ui.combat.render();
  },

  notify({ type, message }) {
    const note = h(`li.notification.${type}`, {}, message);
    document.getElementById("notifications").append(note);
    setTimeout(() => note.remove(), NOTIFICATION_MS);
  }
};
