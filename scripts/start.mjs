/** Serves, to this machine only, the practice table and a manifest that Foundry can install from. */
import { once } from "node:events";
import { createServer } from "node:http";
import { hostFiles } from "../tests/host/browser/serve.mjs";
import { BUILT, fail, inRoot } from "./lib/project.mjs";
import { releaseFiles } from "./lib/release.mjs";

// Not "localhost", which Foundry's server may take for the IPv6 address.
const LOOPBACK = "127.0.0.1";
const TYPES = { "module.json": "application/json", "module.zip": "application/zip" };

const port = process.env.PORT || "30080";
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`PORT must be a number from 0 to 65535, not "${port}".`);

const practiceTable = hostFiles({ modules: [BUILT], site: inRoot("tests/table") });
const server = createServer().listen(Number(port), LOOPBACK);
await once(server, "listening").catch(error => {
  const reason = error.code === "EADDRINUSE" ? "is taken" : `cannot be used (${error.code})`;
  fail(`Port ${port} ${reason}. Set PORT to another, or to 0 for any free one.`);
});

const origin = `http://${LOOPBACK}:${server.address().port}`;
const manifest = `${origin}/module.json`;
const files = releaseFiles({ manifest, download: `${origin}/module.zip` });

server.on("request", async (request, response) => {
  const name = request.url.slice(1).split("?")[0];
  try {
    if (Object.hasOwn(files, name)) response.writeHead(200, { "Content-Type": TYPES[name] }).end(files[name]);
    else if (!(await practiceTable(request, response))) response.writeHead(404).end("Not found");
  } catch (error) {
    console.error(`${request.url}: ${error.message}`);
    response.statusCode = 500;
    response.end();
  }
});

console.log(`
Practice table: ${origin}/
Manifest URL:   ${manifest}
  In a Foundry on this machine: Add-on Modules > Install Module > Manifest URL.
Ctrl+C stops the server.`);
