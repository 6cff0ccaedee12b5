// What the page makes of a browser's keys, pointers and pads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { getCenter } from "./app.js";
import { COVE_MAP } from "./maps.js";
import { mockPads, createPad } from "./pads.js";
import { PHONE, openPage } from "./page.js";

/** Longer than a held key takes to repeat, or a held button to become a long press. */
const HOLD_MS = 1000;

/** @param {import("./app.js").Scope} scope @param {Parameters<typeof openPage>[1]} [options] */
async function openCove(scope, options) {
  const app = await openPage(scope, options);
  await app.driver.dropFile("cove.ber", COVE_MAP);
  await app.waitForText("Moves");
  return app;
}

/** Opens the editor on a map that can be shared. @param {import("./app.js").Scope} scope @param {() => void} mock */
async function openEditor(scope, mock) {
  const app = await openPage(scope, { link: "#editor" });
  await app.driver.page.evaluate(mock);
  await app.driver.dropFile("cove.ber", COVE_MAP);
  await app.waitForText("Par 8");
  return app;
}

test("a key whose release Cmd hides does not stay down", async (t) => {
  const app = await openCove(t);
  // The events share one task, so that the key cannot repeat between them. macOS sends no keyup for the arrow.
  await app.driver.page.locator("canvas").evaluate((canvas) => {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", code: "ArrowRight", bubbles: true }));
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "Meta", code: "MetaLeft", metaKey: true, bubbles: true }));
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key: "Meta", code: "MetaLeft", bubbles: true }));
  });
  await app.waitUntil("a move", () => app.driver.stdout);
  await sleep(HOLD_MS);
  assert.equal(app.driver.stdout, "Moves: 1\n");
});

test("the slash and the apostrophe can be given to an action", async (t) => {
  const remaps = [{ game: "maze", action: "Right", buttons: ["/", "'"] }];
  const app = await openPage(t);
  await app.restart(() => app.driver.writeDocument("options.json", JSON.stringify({ version: 1, data: { remaps } })));
  await app.driver.dropFile("cove.ber", COVE_MAP);
  await app.waitForText("Moves");
  await app.press("/", "'");
  await app.waitForMoveCount(2);
});

test("a cancelled touch is no tap", async (t) => {
  const app = await openPage(t, { device: PHONE });
  const { x, y } = getCenter(await app.waitForControl("Timber"));
  const touchPoints = [{ x: x * PHONE.viewport.width, y: y * PHONE.viewport.height }];
  const { devtools } = app.driver;
  await Promise.all([
    devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
    devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] }),
  ]);
  await sleep(HOLD_MS);
  await app.waitForControl("Mouse King");
});

test("a mouse's side button does not stick", async (t) => {
  const app = await openPage(t);
  const { x, y } = getCenter(await app.waitForControl("Timber"));
  const { page } = app.driver;
  const { width, height } = page.viewportSize() ?? assert.fail();
  /** @type {(type: string, button: number) => Promise<void>} */
  const send = (type, button) => page.dispatchEvent("canvas", type, { button, clientX: x * width, clientY: y * height });
  const [LEFT, FORWARD] = [0, 4];
  await send("mousedown", FORWARD);
  await send("mouseup", FORWARD);
  // This would end a click, if the game took a button to be down.
  await send("mouseup", LEFT);
  await sleep(HOLD_MS);
  await app.waitForControl("Mouse King");
});

test("pedals and an axis that rests off center do not steer, and an unmapped pad does", async (t) => {
  const app = await openCove(t, { initScript: mockPads });
  const { page } = app.driver;
  const [pedals, drifting, unmapped] = [createPad(page, 0, ""), createPad(page, 1), createPad(page, 2, "")];
  await pedals.hold({ axes: [0, 0] });
  await pedals.hold({ button: "Down", axes: [1, 0] });
  await drifting.hold({ axes: [0.7, 0] });
  await sleep(HOLD_MS);
  assert.equal(app.driver.stdout, "");
  await unmapped.press("B");
  await unmapped.flick(1, 0);
  await app.waitForMoveCount(1);
});

test("the clipboard is asked inside the key's own event, as Safari demands", async (t) => {
  const app = await openEditor(t, () => {
    navigator.clipboard.writeText = () => (window.event?.type === "keydown" ? Promise.resolve() : Promise.reject(new Error()));
  });
  await app.press("l");
  await app.waitForNotice("Copied");
});

test("a link that could not be copied is shown, and not called copied", async (t) => {
  const app = await openEditor(t, () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error());
    window.prompt = (_, link) => (console.log(link), null);
  });
  await app.press("l");
  await app.waitUntil("the link", () => app.driver.stdout.includes("#map/"));
  await sleep(HOLD_MS);
  assert.doesNotMatch(app.driver.stderr, /Copied/);
});

test("fullscreen is off after a reload", async (t) => {
  const app = await openPage(t);
  await app.restart(() => app.driver.writeDocument("options.json", '{"version":1,"data":{"fullscreen":true}}'));
  await app.waitForDocument("options", (options) => options.fullscreen === false);
});

test("maps that are dropped together open as a pack", async (t) => {
  const app = await openPage(t);
  await app.driver.page.evaluate((cove) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([cove], "cove.ber"));
    dataTransfer.items.add(new File([cove.replace("0C", "C0")], "creek.ber"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, COVE_MAP);
  for (const name of ["cove", "creek"]) await app.waitForControl(new RegExp(name));
});
