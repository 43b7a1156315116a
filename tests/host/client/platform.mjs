/**
 * What differs between Node and a browser. `boot` fills it from node/platform.mjs or browser/platform.mjs.
 * - `nextTask()`, `read(path)`, `openPack(package, pack)`
 * - `install()` adds what draws to the globals; `importPackages()` runs their scripts; `drawInterface()`
 * - `createSheet(document)`, `createToken(document)`, `renderMessage(message)`, `drawScene()`
 * - `notify(notification)`, `documentsChanged(action, documents, entries, options)`
 */
export const platform = {};
