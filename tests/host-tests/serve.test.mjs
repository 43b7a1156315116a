import assert from "node:assert/strict";
import { it } from "node:test";
import { hostFiles } from "../host/browser/serve.mjs";

const serve = hostFiles({ modules: [new URL("probe", import.meta.url)], prefix: "game1" });

async function get(url) {
  const answer = {};
  const response = {
    writeHead: (status, headers) => Object.assign(answer, { type: headers["Content-Type"] }) && response,
    end: body => (answer.body = String(body))
  };
  return (await serve({ url }, response)) ? answer : null;
}

it("serves a module's files under the prefix only", async () => {
  assert.equal((await get("/game1/modules/probe/probe.mjs?v=1")).type, "text/javascript");
  assert.equal(await get("/modules/probe/probe.mjs"), null);
});

it("has a placeholder for Foundry's pictures, and none for a module's missing one", async () => {
  assert.equal((await get("/game1/icons/svg/skull.svg")).type, "image/svg+xml");
  assert.equal(await get("/game1/modules/probe/icons/missing.svg"), null);
});

it("leaves alone a path that is malformed or outside its folders", async () => {
  for (const path of ["%", "host", "host/%00", "host/..%2F..%2Fpackage.json", "modules/probe/../relay/relay.mjs"]) {
    assert.equal(await get(`/game1/${path}`), null, path);
  }
});

it("tells the browser no directory of this machine", async () => {
  const { system, modules } = JSON.parse((await get("/game1/packages")).body)[14];
  assert.deepEqual(
    [system.id, system.directory, modules[0].id, modules[0].directory],
    ["dnd5e", undefined, "probe", undefined]
  );
});
