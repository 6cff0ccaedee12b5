// What miniquad gets wrong on Windows, under Wine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { getCenter } from "./app.js";
import { EXE, openWine, runWine } from "./wine.js";

/** Longer than the game waits before it stores a window's size. */
const SETTLE_MS = 2500;

test("the commands print, with no window", () => {
  const { status, stdout } = runWine(EXE, "--help");
  assert.equal(status, 0);
  assert.match(stdout, /solve/);
});

test("at 150% the window keeps its size through fullscreen and a minimised exit", async (t) => {
  const app = await openWine(t, { dpi: 144, width: 900, height: 600 });
  const { driver } = app;
  const waitForSize = (/** @type {string} */ size) => app.waitUntil(`a size of ${size}`, async () => (await driver.getSize()) === size);
  await app.waitForDocument("options", (options) => String(options.window_size) === "900,600");

  await app.press("F11");
  await waitForSize("1344x784");
  await app.press("F11");
  await waitForSize("900x600");

  await driver.display.run("xdotool", "getactivewindow", "windowminimize", "--sync");
  await sleep(SETTLE_MS);
  assert.equal(await driver.close(), 0);
  await driver.launch();
  await waitForSize("900x600");
});

test("the console that a double click opens is closed", async (t) => {
  // Like a double click, `start` gives a console program a console of its own.
  const app = await openWine(t, { command: ["wine", "start", "/wait", "/unix", EXE] });
  await app.waitForControl("Mouse King");
  await app.waitUntil("only the game's window", async () => {
    const windows = String(await app.driver.display.run("wmctrl", "-l"));
    return windows.trim().split("\n").length === 1;
  });
});

test("a mouse button that is released outside the window is up again", async (t) => {
  const [width, height] = [640, 300];
  const app = await openWine(t, { width, height });
  const { run } = app.driver.display;
  const { x, y } = getCenter(await app.waitForControl("Options"));
  const id = String(await run("xdotool", "getactivewindow")).trim();
  const moveTo = (/** @type {number[]} */ ...point) => ["mousemove", "--window", id, ...point.map(Math.round), "sleep", 0.3];
  await run("xdotool", ...moveTo(4, 4), "mousedown", 1, ...moveTo(width / 2, 4), ...moveTo(width + 200, 4), "mouseup", 1, "sleep", 1);
  // Only a mouse with no button down moves the focus.
  await run("xdotool", ...moveTo(x * width - 4, y * height), ...moveTo(x * width, y * height));
  await app.press("Enter");
  await app.waitForText("Fullscreen");
});
