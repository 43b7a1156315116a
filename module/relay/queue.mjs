/** Runs this client's jobs one at a time, so that each reads what the last one wrote. */

/** @type {Promise<unknown>} */
let last = Promise.resolve();
/** @type {Set<Promise<unknown>>} */
const unfinished = new Set();

/**
 * Counts something as Breath work until it settles.
 * @template T
 * @param {Promise<T>} work
 */
export function track(work) {
  const done = () => unfinished.delete(settled);
  /** @type {Promise<unknown>} */
  const settled = work.then(done, done);
  unfinished.add(settled);
  return work;
}

/**
 * @template T
 * @param {() => Promise<T>} job
 */
export function enqueue(job) {
  const result = last.then(job);
  last = result.catch(() => {});
  return track(result);
}

/** Changes whenever a job is added, and resolves when that job is over. */
export const tail = () => last;

/** Resolves when this client has no Breath work left. */
export async function idle() {
  while (unfinished.size) await Promise.all(unfinished);
}
