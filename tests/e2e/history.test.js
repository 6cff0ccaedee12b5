// The browser's history follows the scene stack, and keys that the game has not bound reach the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./page.js";

/** Waits until the history entry at `entryIndex` is current and has `hash`, and the screen has a node with `label`. */
async function waitForScreen(app, entryIndex, hash, label) {
  const matches = ([entryIndex, hash, label]) =>
    window.navigation.currentEntry.index === entryIndex && location.hash === hash && window.arcadeNodes().some((node) => node.label === label);
  await app.waitUntil(`"${label}" at entry ${entryIndex} with "${hash}"`, () => app.driver.page.evaluate(matches, [entryIndex, hash, label]));
}

/** Dispatches a keydown event, and returns whether the page left its default action to the browser. */
function reachesBrowser(app, init) {
  const dispatch = (canvas, init) => {
    const isAllowed = canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
    canvas.dispatchEvent(new KeyboardEvent("keyup", init));
    return isAllowed;
  };
  return app.driver.page.locator("canvas").evaluate(dispatch, init);
}

/** Returns an app in which a run of Timber has one chop. */
async function startRun(t) {
  const app = await openPage(t, { link: "#timber/seed/oak" });
  await app.activate("Start");
  await app.driver.page.waitForFunction("navigation.currentEntry.index === 2");
  await app.press("ArrowLeft");
  return app;
}

test("Back closes one scene at a time", async (t) => {
  const app = await openPage(t, { link: "#options" });
  await app.activate("Controls");
  await waitForScreen(app, 2, "#options", "Game");
  await app.driver.page.goBack();
  await waitForScreen(app, 1, "#options", "Fullscreen");
  await app.driver.page.goBack();
  await waitForScreen(app, 0, "", "Pocket Arcade");
  await app.driver.page.goForward();
  await waitForScreen(app, 1, "#options", "Fullscreen");
});

test("Back from a run saves it, and Forward does not start another", async (t) => {
  const app = await startRun(t);
  await app.driver.page.goBack();
  await waitForScreen(app, 1, "#timber/seed/oak", "Continue");
  await app.driver.page.goForward();
  await waitForScreen(app, 1, "#timber/seed/oak", "Continue");
});

test("a reload during a run shows its title, one entry above the launcher", async (t) => {
  const app = await startRun(t);
  await app.restart();
  await waitForScreen(app, 1, "#timber/seed/oak", "Continue");
  await app.driver.page.goBack();
  await waitForScreen(app, 0, "", "Pocket Arcade");
});

test("Exit goes back in the history too", async (t) => {
  const app = await openPage(t, { link: "#today." });
  await app.activate("Calendar");
  await waitForScreen(app, 2, "#today", "◀ Earlier");
  await app.activate("Exit");
  await waitForScreen(app, 1, "#today", "Calendar");
});

test("Back from a typed link leads to the launcher", async (t) => {
  const app = await openPage(t, { link: "#options" });
  await waitForScreen(app, 1, "#options", "Fullscreen");
  await app.driver.page.evaluate(() => (location.hash = "timber)."));
  await waitForScreen(app, 3, "#timber", "Start");
  await app.driver.page.goBack();
  await waitForScreen(app, 2, "", "Pocket Arcade");
});

test("unbound chords and function keys reach the browser", async (t) => {
  const app = await openPage(t, { link: "#timber" });
  await waitForScreen(app, 1, "#timber", "Start");
  const keys = [
    { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
    { key: "Backspace", code: "Backspace", metaKey: true },
    { key: "s", code: "KeyS", ctrlKey: true },
    { key: "F3", code: "F3" },
    { key: "F6", code: "F6" },
  ];
  for (const init of keys) assert.equal(await reachesBrowser(app, init), true, init.code);
  await waitForScreen(app, 1, "#timber", "Start");
});

test("the key for reloading reaches the browser, and the one for its task manager does not", async (t) => {
  const app = await openPage(t);
  assert.equal(await reachesBrowser(app, { key: "Escape", code: "Escape", shiftKey: true }), false);
  assert.equal(await reachesBrowser(app, { key: "F5", code: "F5" }), true);
});

test("a chord is matched by its character on a Dvorak keyboard", async (t) => {
  const app = await openPage(t, { link: "#editor" });
  await app.waitForText("my-reef");
  assert.equal(await reachesBrowser(app, { key: "r", code: "KeyO", ctrlKey: true }), true);
  assert.equal(await reachesBrowser(app, { key: "o", code: "KeyS", ctrlKey: true }), false);
});

test("a bound function key stays with the game", async (t) => {
  const app = await openPage(t, { link: "#timber" });
  await waitForScreen(app, 1, "#timber", "Start");
  assert.equal(await reachesBrowser(app, { key: "F1", code: "F1" }), false);
  await waitForScreen(app, 2, "#timber/help", "Exit");
});
