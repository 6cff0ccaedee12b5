// The wall clock can jump or stand still, and the game must play on.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { COVE_MAP } from "./maps.js";
import { openPage } from "./page.js";
import { openWindow } from "./window.js";

/** A held key repeats only as time passes. @param {import("./app.js").TestApp} app @param {string} key @param {number} moves */
async function holdKeyUntilMoveCount(app, key, moves) {
  await app.driver.setKeyDown(key, true);
  await app.waitForMoveCount(moves);
  await app.driver.setKeyDown(key, false);
}

test("the page plays on when the clock stops, and when it jumps a century", { timeout: 120_000 }, async (t) => {
  const app = await openPage(t);
  const setClock = (/** @type {string} */ date) => app.driver.page.evaluate((date) => void (Date.now = () => Date.parse(date)), date);
  await setClock("2020-01-01");
  await app.driver.dropFile("cove.ber", COVE_MAP);
  await app.waitForText("Moves");
  await holdKeyUntilMoveCount(app, "ArrowRight", 4);
  await setClock("2130-01-01");
  await holdKeyUntilMoveCount(app, "ArrowLeft", 8);
});

test("the window plays on when the clock stops, and when it jumps a month", async (t) => {
  const directory = mkdtempSync(join(tmpdir(), "arcade-clock-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const clock = join(directory, "time");
  writeFileSync(clock, "2030-01-01 12:00:00");
  const env = {
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME_TIMESTAMP_FILE: clock,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  };
  const app = await openWindow(t, { args: ["cove.ber"], files: { "cove.ber": COVE_MAP }, env });
  await app.waitForText("Moves");
  await holdKeyUntilMoveCount(app, "ArrowRight", 4);
  writeFileSync(clock, "2030-02-05 12:00:00");
  await holdKeyUntilMoveCount(app, "ArrowLeft", 8);
});
