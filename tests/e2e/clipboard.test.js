// Sharing: the desktop's clipboard, and a phone's share sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COVE_MAP } from "./maps.js";
import { PHONE, openPage } from "./page.js";
import { openWindow } from "./window.js";

/** Shares a map from the editor on a phone. @param {import("./app.js").Scope} scope @param {() => void} mock */
async function shareOnPhone(scope, mock) {
  const app = await openPage(scope, { link: "?from=chat#editor", device: PHONE, initScript: mock });
  await app.driver.dropFile("cove.ber", COVE_MAP);
  await app.waitForText("cove");
  await app.press("l");
  return app;
}

test("another program can paste the desktop's link, and the link opens", async (t) => {
  const app = await openWindow(t, { args: ["edit", "cove.ber"], files: { "cove.ber": COVE_MAP } });
  await app.waitForText("cove");
  await app.press("l");
  await app.waitForNotice("Copied. Paste it to a friend.");
  /** @param {string} format */
  const paste = async (format) => String(await app.driver.display.run("xclip", "-out", "-selection", "clipboard", "-target", format));
  // Browsers and chat programs ask for the formats first.
  assert.match(await paste("TARGETS"), /UTF8_STRING/);
  const link = await paste("UTF8_STRING");
  await app.driver.close();
  await app.driver.start([link]);
  await app.waitForText("Moves");
});

test("a phone gets its share sheet, with the page's bare address", async (t) => {
  const app = await shareOnPhone(t, () => {
    navigator.share = async (shared) => console.log(shared?.text);
  });
  await app.waitUntil("the sheet", () => /arcade\/#map\//.test(app.driver.stdout));
});

test("a cancelled sheet says nothing, and a refused one falls back on the clipboard", async (t) => {
  const app = await shareOnPhone(t, () => {
    const outcomes = ["AbortError", "NotAllowedError"];
    navigator.share = () => (console.log("sheet"), Promise.reject(new DOMException("", outcomes.shift())));
    Object.defineProperty(navigator, "clipboard", { value: { writeText: async () => console.log("clipboard") } });
  });
  await app.waitUntil("the sheet", () => app.driver.stdout.includes("sheet"));
  await app.press("l");
  await app.waitForNotice("Copied");
  assert.equal(app.driver.stdout, "sheet\nsheet\nclipboard\n");
});
