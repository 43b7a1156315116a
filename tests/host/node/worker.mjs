/** The entry point of one client at a Table. A string is from the server; anything else is from the test. */
import { parentPort, workerData } from "node:worker_threads";
import { connection } from "../client/connection.mjs";
import { log } from "../client/log.mjs";
import { bootInNode } from "./platform.mjs";

// A browser logs a rejection that nobody handles and carries on.
process.on("unhandledRejection", error => {
  log.errors.push(error);
  console.error("Unhandled rejection:", error);
});

const revive = source => new Function(`return (${source});`)();

const { packages, beforeInit } = workerData;
const ready = connection
  .open(text => parentPort.postMessage(text))
  .then(welcome => bootInNode(packages, welcome, { beforeInit: revive(beforeInit) }));

parentPort.on("message", async message => {
  if (typeof message === "string") return connection.receive(message);
  const { call, source, args } = message;
  try {
    const result = source ? await ready.then(() => revive(source)(...args)) : await connection.idle();
    parentPort.postMessage({ call, json: JSON.stringify(result) });
  } catch (error) {
    parentPort.postMessage({ call, error });
  }
});
