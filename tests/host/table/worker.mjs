/** The entry point of one client at a Table. */
import { parentPort, workerData } from "node:worker_threads";
import { boot } from "../client/boot.mjs";
import { connection } from "../client/connection.mjs";
import { log } from "../client/log.mjs";

// A browser logs a rejection that nobody handles and carries on.
process.on("unhandledRejection", error => {
  log.errors.push(error);
  console.error("Unhandled rejection:", error);
});

const ready = connection.open(text => parentPort.postMessage({ text })).then(welcome => boot(workerData, welcome));

parentPort.on("message", async ({ text, call, source, args }) => {
  if (text) return connection.receive(text);
  try {
    await ready;
    const result = await new Function(`return (${source});`)()(...args);
    parentPort.postMessage({ call, json: JSON.stringify(result) });
  } catch (error) {
    parentPort.postMessage({ call, error });
  }
});
