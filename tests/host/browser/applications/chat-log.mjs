import { Semaphore } from "../../util/helpers.mjs";
import { h } from "../dom.mjs";
import { track } from "../tasks.mjs";
import { HostPanel } from "./parts.mjs";

/** `ui.chat` */
export class ChatLog extends HostPanel {
  static DEFAULT_OPTIONS = {
    id: "chat",
    tag: "section",
    classes: ["sidebar-tab", "chat-sidebar"],
    container: "sidebar",
    actions: {
      deleteMessage: (event, target) => game.messages.get(target.closest(".message").dataset.messageId).delete(),
      expandRoll: (event, target) => target.classList.toggle("expanded")
    }
  };

  static PARTS = { log: {} };

  #queue = new Semaphore();

  /** Cards stay light in the dark theme. */
  async _drawLog() {
    const cards = await Promise.all(game.messages.filter(({ visible }) => visible).map(each => each.renderHTML()));
    return h("div.chat-scroll", {}, h("ol.chat-log.plain.themed.theme-light", { "aria-label": "Chat" }, cards));
  }

  async _onRender() {
    this.scrollBottom();
  }

  scrollBottom() {
    this.parts.log.scrollTop = this.parts.log.scrollHeight;
  }

  /** The host's own. Cards are drawn one at a time, which keeps them in order. */
  showChange(action, message) {
    return track(this.#queue.add(() => this.#show(message, action !== "delete" && message.visible)));
  }

  async #show(message, visible) {
    const card = visible && (await message.renderHTML());
    const scroll = this.parts.log;
    const following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 20;
    const prior = scroll.querySelector(`.chat-log > [data-message-id="${message.id}"]`);
    if (!card) prior?.remove();
    else if (prior) prior.replaceWith(card);
    else scroll.querySelector(".chat-log").append(card);
    if (following || (card && !prior)) this.scrollBottom();
  }
}
