/** Serves the host on the loopback address and opens it in Chromium. */
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/lib/chromium.mjs";
import { hostFiles } from "../host/browser/serve.mjs";

const LOOPBACK = "127.0.0.1";

/** A browser trusts the loopback address. Under this name for it, the page is no secure context, as in many games. */
const PLAIN_HOST = "foundry.test";

const EMPTY_PAGE =
  '<!doctype html><link rel="icon" href="data:,"><style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>';

/**
 * Takes the options of `hostFiles`. Without a `site` the page is empty but for a `table` with no seats, made from
 * `generation` and `settings`.
 * @returns `errors` gathers console errors, uncaught exceptions and failed requests, from every seat.
 */
export async function openBrowser(options = {}) {
  const { site, prefix = "", query = "", generation = process.env.HOST || 13, settings } = options;
  const { colorScheme = "dark", viewport = { width: 1280, height: 800 } } = options;
  const root = prefix ? `/${prefix}/` : "/";
  const serve = hostFiles(options);
  const server = createServer(async (request, response) => {
    if (!site && request.url === root) response.writeHead(200, { "Content-Type": "text/html" }).end(EMPTY_PAGE);
    else if (!(await serve(request, response))) response.writeHead(404).end();
  });
  let browser;
  const close = async () => {
    await browser?.close();
    server.close();
  };

  try {
    await once(server.listen(0, LOOPBACK), "listening");
    browser = await chromium.launch({
      executablePath: await findChromium(),
      args: [`--host-resolver-rules=MAP ${PLAIN_HOST} ${LOOPBACK}, MAP * ~NOTFOUND`, "--no-proxy-server"]
    });
    const page = await browser.newPage({ colorScheme, viewport });
    const errors = [];
    page.on("pageerror", error => errors.push(error.stack || error.message));
    page.on("console", note => note.type() === "error" && errors.push(`${note.text()} (${note.location().url})`));
    await page.goto(`http://${PLAIN_HOST}:${server.address().port}${root}${query}`);
    if (!site) await page.evaluate(openTable, { generation, settings });
    return { page, errors, close, ...tableControls(page) };
  } catch (error) {
    await close();
    throw error;
  }
}

async function openTable(options) {
  const { Table } = await import("./host/browser/table.mjs");
  window.table = await Table.open(options);
}

/** For a page that keeps its Table in `window.table`. A seat is a Playwright Frame. */
function tableControls(page) {
  const settle = () => page.evaluate(() => window.table.settle());

  /** Bring this user's seat to the front, where it can be clicked. */
  async function show(name) {
    await page.evaluate(name => window.table.show(name), name);
    return page.frame(name);
  }

  async function join(name, options) {
    await page.evaluate(async args => void (await window.table.join(...args)), [name, options]);
    return show(name);
  }

  /** Use the mouse on the token with this name. `{button: "right"}` opens its HUD. */
  async function clickToken(seat, name, options) {
    const position = await seat.evaluate(name => {
      const { x, y } = window.rig.pointOf(canvas.scene.tokens.getName(name, { strict: true }));
      return { x, y };
    }, name);
    await seat.locator("#board").click({ position, ...options });
    await settle();
  }

  return { clickToken, join, settle, show };
}
