/** Who may change what, with Foundry's default permissions. */
import { CONST } from "../constants.mjs";
import { lookUp } from "./store.mjs";

const only = (changes, keys) => Object.keys(changes).every(key => key === "_id" || keys.includes(key));

export function mayModify(store, user, { action, type }, chain, entry) {
  if (user.role >= CONST.USER_ROLES.ASSISTANT) return true;
  const owns = source =>
    (source?.ownership?.[user._id] ?? source?.ownership?.default) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const ownsToken = ({ actorId, actorLink, delta }) => {
    const ownership = { ...lookUp(store.world.actors, actorId)?.ownership, ...(!actorLink && delta?.ownership) };
    return owns({ ownership });
  };
  const ownsCombatant = ({ actorId, sceneId, tokenId }) =>
    ownsToken(lookUp(lookUp(store.world.scenes, sceneId)?.tokens, tokenId) ?? { actorId });
  const source = action === "create" ? entry : store.child(chain.at(-1), type, entry._id ?? entry);
  const holder = chain.find(link => ["Actor", "Item", "JournalEntry"].includes(link.type));
  if (holder) return owns(holder.source);

  switch (type) {
    case "ChatMessage":
      return source.author === user._id;
    case "Setting":
      return source.user === user._id;
    case "User":
      return action === "update" && source._id === user._id && !("role" in entry) && !("permissions" in entry);
    case "Token":
      return action === "update" && ownsToken(source);
    case "Combat":
      return action === "update" && only(entry, ["round", "turn"]) && source.combatants.some(ownsCombatant);
    case "Combatant":
      if (action === "update")
        return ownsCombatant(source) && only(entry, ["initiative", "flags", "defeated", "system"]);
      return action === "create" && ownsCombatant(source);
    default:
      return action === "update" && owns(source);
  }
}
