/** The core of `ChatMessage#renderHTML`. */
import { cleanHTML, h, iconButton, parse } from "../dom.mjs";

/** Dice are drawn only for a message with no markup of its own. Those who may not see them get question marks. */
async function contentOf(message) {
  const isPrivate = !message.isContentVisible;
  const { TextEditor } = CONFIG.ux;
  const content = isPrivate ? "" : await TextEditor.enrichHTML(cleanHTML(message.content), { relativeTo: message });
  if (!message.isRoll || parse(content).childElementCount) return content;
  return (await Promise.all(message.rolls.map(roll => roll.render({ isPrivate })))).join("");
}

export async function renderMessage(message, { canDelete = game.user.isGM } = {}) {
  const { author, blind, isContentVisible, timestamp, whisper } = message;
  const alias = isContentVisible ? message.alias : author.name;
  const flavor = isContentVisible ? parse(cleanHTML(message.flavor)) : `${author.name} privately rolled some dice`;
  const whisperTo = whisper.map(id => game.users.get(id)?.name).filterJoin(", ");
  const isWhisper = whisper.length > 0;
  const cssClass = [isWhisper && "whisper", blind && "blind"].filterJoin(" ");
  const time = new Date(timestamp).toLocaleTimeString("en", { timeStyle: "short" });
  const element = h(
    "li.chat-message.message.flexcol",
    { class: cssClass, "data-message-id": message.id },
    h(
      "header.message-header.flexrow",
      {},
      h("h4.message-sender", {}, alias),
      h(
        "span.message-metadata",
        {},
        h("time.message-timestamp", {}, time),
        canDelete && iconButton(".message-delete", "deleteMessage", "Delete Message", "fa-solid fa-trash")
      ),
      isWhisper && isContentVisible && h("span.whisper-to", {}, `To: ${whisperTo}`),
      (message.flavor || !isContentVisible) && h("span.flavor-text", {}, flavor)
    ),
    h("div.message-content", {}, parse(await contentOf(message)))
  );
  const context = { message: message.toObject(false), user: game.user, author, alias, cssClass, isWhisper, whisperTo };
  Hooks.callAll("renderChatMessageHTML", message, element, { ...context, canDelete });
  return element;
}
