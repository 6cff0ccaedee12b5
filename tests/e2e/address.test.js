// The page's address follows the game, and the browser's Back, Forward and Reload lead where they should.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playFromTitle } from "./games.js";
import { COVE_MAP } from "./maps.js";
import { openPage } from "./page.js";
import { openWindow } from "./window.js";

/** @param {Awaited<ReturnType<typeof openPage>>} app @param {RegExp} hash */
const waitForHash = (app, hash) => app.waitUntil(`the address ${hash}`, () => hash.test(new URL(app.driver.page.url()).hash));

test("Back and Forward move between the launcher and a game", async (t) => {
  const app = await openPage(t);
  const { page } = app.driver;
  await app.activate("Timber");
  await waitForHash(app, /^#timber$/);
  await page.goBack();
  await app.waitForControl("Mouse King");
  await page.goForward();
  await app.waitForControl("Start");
});

test("exiting a game leaves no history entry behind the launcher", async (t) => {
  const app = await openPage(t);
  const { page } = app.driver;
  for (const game of ["Timber", "Dot", "Timber"]) {
    await app.activate(game);
    await waitForHash(app, new RegExp(game, "i"));
    await app.press("Backspace");
    await waitForHash(app, /^$/);
  }
  assert.equal(await page.evaluate("navigation.currentEntry.index"), 0);
});

test("a typed address opens its screen, and Back from it changes the screen too", async (t) => {
  const app = await openPage(t);
  await app.driver.page.evaluate(() => (location.hash = "timber/Daily/"));
  await waitForHash(app, /^#timber\/today\/\d{4}-\d\d-\d\d$/);
  await app.driver.page.goBack();
  await app.waitForControl("Calendar");
});

test("a reload opens what is on the screen, and not an earlier map", async (t) => {
  const app = await openPage(t, { link: "#editor", device: { permissions: ["clipboard-read", "clipboard-write"] } });
  const { page } = app.driver;
  await app.waitForText("my-reef");
  await app.press("p", "Space", "ArrowRight", "c", "Space", "ArrowDown", "e", "Space", "l");
  await app.waitForNotice("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.restart();
  await app.waitForText("my-reef");

  await page.goto(link);
  await app.waitForText("Shared map");
  await app.press("Escape");
  await app.activate("Save and exit");
  await waitForHash(app, /^$/);
  await app.restart();
  await app.waitForControl("Mouse King");
});

test("a dropped map is still being played after a reload", async (t) => {
  const app = await openPage(t);
  await app.driver.dropFile("cove.ber", COVE_MAP);
  await waitForHash(app, /^#map\//);
  await app.restart();
  await app.waitForText("cove");
});

test("the desktop opens the page's links", async (t) => {
  const app = await openWindow(t, { args: ["https://arcade.example/play/#timber/seed/old%20oak"] });
  await playFromTitle(app, "ArrowLeft");
  await app.waitForDocument("timber-run", (run) => run.setup.seed === "old oak");
});
