// The published page's chunks: what each link fetches, and what happens when a chunk is slow or lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { createVisitor } from "../../benches/table/first-load.js";
import { GAMES, playFromTitle, startSavedRun } from "./games.js";
import { COVE_MAP } from "./maps.js";
import { attachToPage, openBrowser, openTab, waitForStart } from "./page.js";
import { waitUntil } from "./app.js";
import { readBuiltFiles, parseChunkName, startServer } from "./server.js";

const CHUNK_NAMES = [...readBuiltFiles().keys()].flatMap((name) => parseChunkName(name) ?? []);
const GAME_IDS = GAMES.map((game) => game.id);
/** The smallest game would add half as much again. */
const MAX_CORE_BYTES = 140_000;
/** The gzipped bytes that any link may transfer before play. */
const MAX_FIRST_LOAD_BYTES = 315_000;
const MAP_LINK = "#map/6x3-open/fvb/6392c2d5";
/** Long enough for the game to run many frames. */
const OBSERVATION_MS = 1500;

/**
 * A browser in which every chunk but these waits until the test lets it through.
 * @param {import("./app.js").Scope} scope
 * @param {string[]} allowed
 */
async function openWithHeldChunks(scope, allowed) {
  const [site, browser] = [await startServer(scope), await openBrowser(scope, { serviceWorkers: "block" })];
  /** @type {Map<string, import("playwright-core").Route>} */
  const held = new Map();
  await browser.route("**/*.lzma", (route) => {
    const chunk = parseChunkName(route.request().url());
    return chunk && !allowed.includes(chunk) ? void held.set(chunk, route) : route.continue();
  });
  /** Waits for a request for this chunk. @param {string} chunk */
  async function takeRequest(chunk) {
    const route = await waitUntil(`a request for ${chunk}`, () => held.get(chunk));
    held.delete(chunk);
    return route;
  }
  return { site, browser, takeRequest };
}

test("the build has a chunk for the menus, the editor and each game", () => {
  assert.deepEqual([...GAME_IDS, "editor", "menus"].filter((chunk) => !CHUNK_NAMES.includes(chunk)), []);
});

test("no game has leaked into the core, which every link fetches", () => {
  const [, core] = [...readBuiltFiles()].find(([name]) => name.endsWith("-core.lzma")) ?? assert.fail();
  assert.ok(core.length < MAX_CORE_BYTES, `it has ${core.length} bytes; docs/contributing/parts.md says how to find out why`);
});

test("every link is playable within the download limit", async (t) => {
  const visit = await createVisitor(t);
  for (const link of ["", "#today", "#editor", "#options", MAP_LINK, ...GAME_IDS.map((id) => `#${id}`)]) {
    await t.test(link || "the launcher", async () => {
      const { bytes } = await visit(link);
      assert.ok(bytes <= MAX_FIRST_LOAD_BYTES, `${bytes} gzipped bytes before play, expected at most ${MAX_FIRST_LOAD_BYTES}`);
    });
  }
});

for (const game of GAMES) {
  test(`a link to ${game.id} is played, saved and resumed with no other chunk`, async (t) => {
    const { site, browser } = await openWithHeldChunks(t, [game.id]);
    const app = await openTab(browser, `${site.url}#${game.id}`);
    await startSavedRun(app, game);
    await app.driver.page.goto(`${site.url}?again#${game.id}`);
    await waitForStart(app.driver.page);
    assert.doesNotMatch(app.driver.stderr, /damaged/);
    await app.waitForControl("Continue");
  });
}

test("a map's link needs only So Long", async (t) => {
  const author = await openWithHeldChunks(t, ["editor"]);
  await author.browser.grantPermissions(["clipboard-read", "clipboard-write"]);
  const editor = await openTab(author.browser, `${author.site.url}#editor`);
  await editor.driver.dropFile("cove.ber", COVE_MAP);
  await editor.waitForText("cove");
  await editor.press("l");
  await editor.waitForNotice("Copied");
  const { hash } = new URL(await editor.driver.page.evaluate(() => navigator.clipboard.readText()));

  const { site, browser } = await openWithHeldChunks(t, ["maze"]);
  await (await openTab(browser, site.url + hash)).waitForText("Moves");
  const cut = await openTab((await openWithHeldChunks(t, ["maze", "menus"])).browser, site.url + hash.slice(0, -3));
  await cut.waitForNotice("damaged or cut short");
});

test("the notice stays up until the linked game is there", async (t) => {
  const { site, browser, takeRequest } = await openWithHeldChunks(t, ["menus"]);
  const page = await browser.newPage();
  const app = await attachToPage(page);
  await page.goto(`${site.url}#dot`);
  const dot = await takeRequest("dot");
  await sleep(OBSERVATION_MS);
  assert.ok(await page.getByText("Loading Pocket Arcade").isVisible());
  await dot.continue();
  await waitForStart(page);
  await playFromTitle(app);
  await app.waitForText("Seeing Red");
});

test("a link whose chunk is lost says so, and works after Reload", async (t) => {
  const { site, browser, takeRequest } = await openWithHeldChunks(t, []);
  const page = await browser.newPage();
  await page.goto(`${site.url}#dot`);
  await (await takeRequest("dot")).abort();
  await page.getByText("could not be loaded").waitFor();
  await page.getByRole("button", { name: "Reload" }).click();
  await (await takeRequest("dot")).continue();
  await waitForStart(page);
});

test("a slow chunk shows as loading, a lost or damaged one is tried again, and the saves stay", async (t) => {
  const { site, browser, takeRequest } = await openWithHeldChunks(t, ["dot"]);
  const app = await openTab(browser, `${site.url}#dot`);
  await playFromTitle(app, "ArrowUp", "3");
  const before = await app.waitForRunState("dot", (dot) => dot.background === "green");

  await app.driver.page.evaluate(() => (location.hash = "timber"));
  await app.waitForText("Loading");
  await (await takeRequest("timber")).abort();
  await app.activate("Try again");
  const [, body] = [...site.files].find(([name]) => parseChunkName(name) === "timber") ?? assert.fail();
  await (await takeRequest("timber")).fulfill({ body: Buffer.from(body).subarray(0, body.length / 2) });
  await app.activate("Try again");
  await (await takeRequest("timber")).continue();
  await app.waitForControl("Start");
  assert.equal(new URL(app.driver.page.url()).hash, "#timber");
  assert.deepEqual(await app.waitForRunState("dot"), before);
});

test("the player can leave a chunk that never arrives", async (t) => {
  const { site, browser } = await openWithHeldChunks(t, ["menus"]);
  const app = await openTab(browser, site.url);
  await app.activate("Timber");
  await app.waitForText("Loading");
  await app.press("Escape");
  await app.waitForControl("Mouse King");
});

test("a chunk that a newer release has replaced is not mixed in: the page reloads", async (t) => {
  const { site, browser, takeRequest } = await openWithHeldChunks(t, ["menus"]);
  const app = await openTab(browser, site.url);
  await app.activate("Timber");
  await (await takeRequest("timber")).fulfill({ status: 404 });
  await Promise.all([app.driver.page.waitForEvent("load"), app.activate("Try again")]);
  await (await takeRequest("timber")).continue();
  await waitForStart(app.driver.page);
  await app.waitForControl("Start");
});

test("one visit to one game makes every chunk work offline, and never fetches the preview", async (t) => {
  const [site, browser] = [await startServer(t), await openBrowser(t)];
  site.files.delete("preview.png");
  const app = await openTab(browser, `${site.url}#dot`);
  await app.driver.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  site.stop();
  for (const game of GAMES) await (await openTab(browser, `${site.url}#${game.id}`)).waitForControl("Start");
  await openTab(browser, `${site.url}#editor`);
  await (await openTab(browser, site.url)).waitForControl("Mouse King");
});
