// The page in Firefox and in WebKit, and the Windows build under Wine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBrowserWindow } from "./browsers.js";
import { GAMES, startSavedRun } from "./games.js";
import { COVE_MAP, ROUTE_TO_EXIT, ROUTE_TO_FISH, TOTAL_MOVE_COUNT, toArrowKeys } from "./maps.js";
import { openWine } from "./wine.js";

/** @param {import("./app.js").TestApp} app */
async function winAfterRestart(app) {
  await app.waitForText("Moves");
  await app.press(...toArrowKeys(ROUTE_TO_FISH));
  await app.waitForMoveCount(ROUTE_TO_FISH.length);
  await app.restart();
  await app.waitForText("Moves");
  await app.press(...toArrowKeys(ROUTE_TO_EXIT));
  await app.waitForMoveCount(TOTAL_MOVE_COUNT);
  await app.waitForControl("Play again");
}

for (const browser of ["Firefox", "WebKit"]) {
  test(`${browser} starts each game`, async (t) => {
    const app = await openBrowserWindow(t, browser);
    await app.waitForPaintedText("Mouse King");
    for (const game of GAMES) {
      await app.driver.evaluate(`location.hash = "${game.id}"`);
      await startSavedRun(app, game);
    }
    assert.doesNotMatch(app.driver.output, /preload/);
  });

  test(`${browser} resumes a map after a reload, and wins it`, async (t) => {
    const app = await openBrowserWindow(t, browser);
    await app.driver.dropFile("cove.ber", COVE_MAP);
    await winAfterRestart(app);
  });
}

test("Wine starts each game", async (t) => {
  const app = await openWine(t);
  await app.waitForPaintedText("Mouse King");
  for (const game of GAMES) {
    assert.equal(await app.driver.close(), 0);
    await app.driver.start(["play", game.id]);
    await startSavedRun(app, game);
  }
});

test("Wine resumes a map after the close button, and wins it", async (t) => {
  const app = await openWine(t, { args: ["cove.ber"], files: { "cove.ber": COVE_MAP } });
  await winAfterRestart(app);
});
