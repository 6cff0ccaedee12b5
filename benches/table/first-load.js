// A first visit over a slow line, from a host that gzips everything.
/* global gl */

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { PHONE, openBrowser } from "../../tests/e2e/page.js";
import { readBuiltFiles, startServer } from "../../tests/e2e/server.js";

/** 1.6 Mbit/s, with 150 ms for each request. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

export const gzippedFiles = () => new Map([...readBuiltFiles()].map(([name, body]) => [name, gzipSync(body, { level: 9 })]));

/** In the page: prints the time and the files that have been fetched, once the notice has gone and the game is drawn. */
function reportWhenPlayable() {
  new MutationObserver((_, observer) => {
    if (!document.getElementById("notice")?.hidden) return;
    observer.disconnect();
    // Reading a pixel waits until the frame is really drawn.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1));
    console.info(JSON.stringify({ milliseconds: performance.now(), fetched }));
  }).observe(document, { attributeFilter: ["hidden"], subtree: true });
}

/**
 * Gives a function that opens a link on a phone with empty caches, and answers with what it took to play.
 * @param {import("../../tests/e2e/app.js").Scope} scope
 */
export async function createVisitor(scope) {
  const files = gzippedFiles();
  const site = Object.assign(await startServer(scope, files), { headers: { "content-encoding": "gzip" } });
  const browser = (await openBrowser(scope)).browser() ?? assert.fail();
  return async (/** @type {string} */ link) => {
    const page = await browser.newPage(PHONE);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await page.addInitScript(reportWhenPlayable);
    const [message] = await Promise.all([page.waitForEvent("console", (it) => it.type() === "info"), page.goto(site.url + link)]);
    await page.close();
    /** @type {{ milliseconds: number, fetched: string[] }} */
    const { milliseconds, fetched } = JSON.parse(message.text());
    // The browser fetches the manifest by itself, and does not list it.
    const names = new Set(["index.html", "manifest.json", ...fetched]);
    return { milliseconds, bytes: [...names].reduce((total, name) => total + (files.get(name) ?? assert.fail(name)).length, 0) };
  };
}
