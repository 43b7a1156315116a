/** Writes a job's states to their tokens. */
import { ID } from "../constants.mjs";
import { signature } from "../relay/fence.mjs";
import { STATE_PATH, stateOf } from "../state.mjs";
import { exists } from "../swimmers.mjs";

/** @import { Draft } from "./plan.mjs" */

/**
 * As `Promise.all`, but no write is still on its way when a failure is thrown.
 * @param {Promise<unknown>[]} writes
 */
export const allOver = writes => Promise.allSettled(writes).then(() => Promise.all(writes));

/**
 * A token can be deleted while a write for it is on its way. The server then refuses the whole batch.
 * @param {TokenDocument[]} tokens
 * @param {(present: TokenDocument[]) => Promise<unknown>} write
 */
export async function whilePresent(tokens, write) {
  const present = tokens.filter(exists);
  try {
    if (present.length) await write(present);
  } catch (error) {
    if (present.every(exists)) throw error;
    await whilePresent(present, write);
  }
}

/**
 * One write for each scene. Its options carry what changed to every client.
 * @param {Draft[]} drafts
 */
export function writeStates(drafts) {
  /** @type {Map<any, Map<TokenDocument, Draft>>} */
  const scenes = new Map();
  for (const draft of drafts) {
    for (const token of [...draft.tokens].filter(it => isStale(it, draft))) {
      scenes.set(token.parent, (scenes.get(token.parent) ?? new Map()).set(token, draft));
    }
  }
  const writes = [...scenes].map(([scene, batch]) =>
    whilePresent([...batch.keys()], tokens => {
      const written = tokens.map(token => ({ token, .../** @type {Draft} */ (batch.get(token)) }));
      const updates = written.map(({ token, state }) => ({ _id: token.id, [STATE_PATH]: state }));
      const changes = written.map(({ token, lead, state, before, after, cause = "submerge" }) => {
        const joins = token !== lead && stateOf(token)?.id !== state.id;
        return [token.id, { before: joins ? null : before, after, cause }];
      });
      const options = { tab: signature(), changes: Object.fromEntries(changes) };
      return scene.updateEmbeddedDocuments("Token", updates, { [ID]: options });
    })
  );
  return allOver(writes);
}

/**
 * @param {TokenDocument} token
 * @param {Draft} draft
 */
function isStale(token, { tokens, state, changed }) {
  if (tokens.size === 1 || changed) return changed;
  return Boolean(state) && JSON.stringify(state) !== JSON.stringify(stateOf(token));
}
