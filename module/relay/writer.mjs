/** Who writes: the active GM or, with no GM on, one owner of the document. */
import { isLeadingTab, watchLeader } from "./tabs.mjs";

/**
 * @param {any[]} documents  Tokens or actors.
 * @returns {User | undefined}  Nobody, if they have different writers.
 */
export function writerOf(documents) {
  const gm = game.users.activeGM;
  if (gm) return gm;
  const [first, ...others] = documents.map(document =>
    game.users.getDesignatedUser(user => user.active && document.testUserPermission(user, "OWNER"))
  );
  return first && others.every(user => user === first) ? first : undefined;
}

/**
 * Whether this tab writes for these documents. If another tab of this user does, it is watched.
 * @param {any[]} documents
 */
export function isWriter(documents) {
  if (!writerOf(documents)?.isSelf) return false;
  watchLeader();
  return isLeadingTab();
}
