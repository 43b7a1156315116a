/** Waiting without timers, which a browser slows down. */

const { port1, port2 } = new MessageChannel();
const waiting = [];
port1.onmessage = () => waiting.shift()();

export const nextTask = () =>
  new Promise(resolve => {
    waiting.push(resolve);
    port2.postMessage(null);
  });

/** Work under way in this window that nobody may be awaiting: drawing, fetching, messages on their way. */
export const unfinished = new Set();

/** The set holds a stand-in for the promise, so that waiting on it does not swallow an error. */
export function track(promise) {
  const { promise: done, resolve } = Promise.withResolvers();
  unfinished.add(done);
  return promise.finally(() => {
    unfinished.delete(done);
    resolve();
  });
}
