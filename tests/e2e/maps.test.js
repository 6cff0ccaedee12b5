// A custom map, from the file to the win.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { COVE_MAP, ROUTE_TO_EXIT, ROUTE_TO_FISH, TOTAL_MOVE_COUNT, toArrowKeys } from "./maps.js";
import { openBrowser, openPage, openTab } from "./page.js";
import { openWindow } from "./window.js";

test("in a window, a map is resumed after the close button, and won", async (t) => {
  const app = await openWindow(t, { args: ["cove.ber"], files: { "cove.ber": COVE_MAP } });
  await app.waitForText("Moves");
  await app.press("w", ...toArrowKeys(ROUTE_TO_FISH));
  await app.waitForMoveCount(ROUTE_TO_FISH.length);
  assert.equal(app.driver.stdout, "Moves: 1\nMoves: 2\nMoves: 3\n");
  await app.restart();
  await app.waitForText("Moves");
  await app.press(...toArrowKeys(ROUTE_TO_EXIT));
  await app.waitForMoveCount(TOTAL_MOVE_COUNT);
  await app.waitForDocument("maze-logbook", (logbook) => logbook.entries[0].best === TOTAL_MOVE_COUNT);
});

test("in the page, a dropped map is resumed after a reload, and won", async (t) => {
  const app = await openPage(t);
  // As Notepad saves "Unicode".
  await app.driver.dropFile("cove <b>é🐬.ber", Buffer.from(`\ufeff${COVE_MAP.replaceAll("\n", "\r\n")}`, "utf16le"));
  await app.waitForText("cove <b>");
  await app.press("w", ...toArrowKeys(ROUTE_TO_FISH));
  await app.waitForMoveCount(ROUTE_TO_FISH.length);
  await app.restart();
  await app.waitForText("cove <b>");
  assert.match((await app.waitForRunState("maze")).name, /^cove <b>é🐬/);
  await app.press(...toArrowKeys(ROUTE_TO_EXIT));
  await app.waitForMoveCount(TOTAL_MOVE_COUNT);
  await app.waitForDocument("maze-logbook", (logbook) => logbook.entries[0].best === TOTAL_MOVE_COUNT);
});

test("in the page, a bad map is explained", async (t) => {
  const app = await openPage(t, { link: "#maze/my-maps" });
  const [chooser] = await Promise.all([app.driver.page.waitForEvent("filechooser"), app.activate("Open a map")]);
  await chooser.setFiles({ name: "dry.ber", mimeType: "text/plain", buffer: Buffer.from(COVE_MAP.replace("C", "0")) });
  await app.waitForText("dry.ber");
  await app.waitForText("collectible");
});

/**
 * Drops a real directory on the page, since a script cannot put one in a `DataTransfer`.
 * @param {import("playwright-core").Page} page
 * @param {string} path
 */
async function dropDirectory(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
}

test("in the page, a dropped directory opens as a pack", async (t) => {
  const temporary = mkdtempDisposableSync(join(tmpdir(), "arcade-drop-"));
  t.after(() => temporary.remove());
  const directory = join(temporary.path, "lagoons");
  mkdirSync(directory);
  writeFileSync(join(directory, "cove.ber"), COVE_MAP);
  writeFileSync(join(directory, "creek.ber"), COVE_MAP.replace("0C", "C0"));
  writeFileSync(join(directory, "notes.txt"), "Not a map.");
  const app = await openPage(t);
  await app.waitForControl("Mouse King");
  await dropDirectory(app.driver.page, directory);
  for (const text of ["lagoons", "cove", "creek"]) await app.waitForText(text);
  assert.doesNotMatch(app.driver.stderr, /notes\.txt/);
});

test("in the page, a wrong file under Import is reported as not an export", async (t) => {
  const app = await openPage(t);
  await app.activate("Options");
  const [chooser] = await Promise.all([app.driver.page.waitForEvent("filechooser"), app.activate("Import saves")]);
  await chooser.setFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Not an export.") });
  await app.waitForNotice("it is not a whole Pocket Arcade export");
});

test("a map drawn in the editor is shared by its link, and won in a fresh browser", async (t) => {
  const author = await openPage(t, { link: "#editor", device: { permissions: ["clipboard-read", "clipboard-write"] } });
  await author.waitForText("my-reef");
  await author.press("p", "Space", "ArrowRight", "c", "Space", "ArrowRight", "Space", "ArrowDown", "e", "Space");
  await author.waitForText("Par 3");
  await author.press("l");
  await author.waitForNotice("Copied");
  const link = await author.waitUntil("the link", () => author.driver.page.evaluate(() => navigator.clipboard.readText()));
  await author.driver.page.close();

  const browser = await openBrowser(t);
  const friend = await openTab(browser, link);
  await friend.waitForText("Shared map");
  await friend.press(...toArrowKeys("RRD"));
  await friend.waitForDocument("maze-logbook", (logbook) => logbook.entries[0].best === 3);
  await friend.driver.page.close();
  await (await openTab(browser, link.slice(0, -5))).waitForNotice("damaged or cut short");
});
