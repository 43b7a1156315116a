import { h, icon } from "../dom.mjs";

const enrichers = () => CONFIG.TextEditor.enrichers;

const CONTENT_LINK = {
  pattern: /@UUID\[([^\]]+)](?:{([^}]+)})?/g,
  async enricher([, uuid, label], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo });
    return h(
      target ? "a.content-link" : "a.content-link.broken",
      { "data-link": true, "data-uuid": target?.uuid },
      icon(target ? "fa-solid fa-file-lines" : "fa-solid fa-link-slash"),
      label ?? target?.name ?? uuid
    );
  }
};

/** Wraps the work of an enricher that has an `id` and an `onRender`, and calls that whenever it reaches the page. */
class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback() {
    const config = enrichers().find(({ id }) => id === this.getAttribute("enricher"));
    config?.onRender(this);
  }
}
customElements.define("enriched-content", HTMLEnrichedContentElement);

document.addEventListener("click", async ({ target }) => {
  const uuid = target.closest("a[data-link]")?.dataset.uuid;
  if (uuid) (await fromUuid(uuid)).sheet.render({ force: true });
});

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

async function enrich(root, { id, pattern, enricher, onRender }, options) {
  for (const node of textNodes(root)) {
    // From the end, so that earlier matches keep their places.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

/** Content links and the packages' enrichers. The result is text, so listeners added by an enricher are lost. */
export class TextEditor {
  static get implementation() {
    return CONFIG.ux.TextEditor;
  }

  static async enrichHTML(content, options = {}) {
    const holder = Object.assign(h("template"), { innerHTML: content ?? "" });
    const root = holder.content;
    if (!options.secrets) root.querySelectorAll("section.secret:not(.revealed)").forEach(secret => secret.remove());
    for (const config of [CONTENT_LINK, ...enrichers()]) await enrich(root, config, options);
    return holder.innerHTML;
  }
}
