// The promises about saves, on the browser's real localStorage.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playFromTitle } from "./games.js";
import { COVE_MAP, ROUTE_TO_EXIT, ROUTE_TO_FISH, TOTAL_MOVE_COUNT, toArrowKeys } from "./maps.js";
import { openBrowser, openPage, openTab } from "./page.js";
import { startServer } from "./server.js";
import { openWindow } from "./window.js";

/** @typedef {import("./app.js").TestApp} TestApp */
const RUN_FILE = "dot-run-seeing-red.json";
const ROOM_SOLUTION = ["2", ...toArrowKeys("RRRRRR")];

/** @param {TestApp} app @param {string} color */
const waitForSavedColor = (app, color) => app.waitForRunState("dot", (dot) => dot.background === color);

/** Loses a game of Timber, whose score is then the table's `count`th. @param {TestApp} app @param {number} count */
async function finishTimberRun(app, count) {
  await playFromTitle(app);
  await app.waitUntil("a score", async () => {
    await app.press("ArrowLeft");
    const text = (await app.driver.readDocuments())["timber-scores.json"];
    return text && JSON.parse(text).data.entries.length === count;
  });
}

/** @param {import("playwright-core").Page} page */
async function fillStorage(page) {
  await page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much, so half as much is tried next.
      }
    }
  });
}

test("a full quota keeps the last save, is mentioned once, and saving resumes when space is freed", async (t) => {
  const app = await openPage(t, { link: "#dot" });
  const { page } = app.driver;
  await playFromTitle(app, "2");
  await waitForSavedColor(app, "red");
  const before = (await app.driver.readDocuments())[RUN_FILE];
  await fillStorage(page);
  // "green" is longer than "red".
  await app.press("3");
  await app.waitForNotice("Cannot save");
  await app.press("1", "3");
  assert.equal((await app.driver.readDocuments())[RUN_FILE], before);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await waitForSavedColor(app, "green");
  await app.waitForNotice("Saving works again");
  assert.equal(app.driver.stderr.split("Cannot save").length, 2);
});

test("with storage denied, the game says so and plays on", async (t) => {
  const site = await startServer(t);
  // A sandbox without allow-same-origin is how a browser really denies it.
  site.headers = { "content-security-policy": "sandbox allow-scripts", "access-control-allow-origin": "*" };
  const app = await openTab(await openBrowser(t), `${site.url}#dot`);
  await assert.rejects(app.driver.readDocuments(), /SecurityError/);
  await playFromTitle(app, "ArrowUp");
  await app.waitForNotice("Cannot save");
  await app.press("ArrowDown", ...ROOM_SOLUTION);
  await app.waitForControl("Next room");
});

for (const [damage, edit] of Object.entries({
  truncated: (/** @type {string} */ text) => text.slice(0, 60),
  invalid: (/** @type {string} */ text) => text.replace(/"background":"red"/, '"background":"mauve"'),
})) {
  test(`a save that is ${damage} is quarantined, and the state before it is used`, async (t) => {
    const app = await openPage(t, { link: "#dot" });
    await playFromTitle(app, "4");
    await waitForSavedColor(app, "blue");
    await app.press("2");
    await waitForSavedColor(app, "red");
    const damaged = edit((await app.driver.readDocuments())[RUN_FILE]);
    await app.restart(() => app.driver.writeDocument(RUN_FILE, damaged));
    await app.activate("Dot");
    await app.waitForNotice("damaged");
    await playFromTitle(app, "ArrowUp");
    await app.waitUntil("the damaged text under another name", async () =>
      Object.entries(await app.driver.readDocuments()).some(([name, text]) => name.endsWith(".damaged") && text === damaged),
    );
    await app.waitForRunState("dot", (dot) => dot.background === "blue" && String(dot.at) === "2,2");
  });
}

test("a save from a newer version is left untouched", async (t) => {
  const app = await openPage(t);
  const newer = '{"version":99,"data":{"hologram":true}}';
  await app.restart(() => app.driver.writeDocument(RUN_FILE, newer));
  await app.activate("Dot");
  await app.waitForNotice("newer version");
  await playFromTitle(app, ...ROOM_SOLUTION);
  await app.waitForDocument("dot-bests");
  await app.restart();
  assert.equal((await app.driver.readDocuments())[RUN_FILE], newer);
});

test("an import onto full storage says that nothing was taken", async (t) => {
  const app = await openPage(t);
  await fillStorage(app.driver.page);
  const bests = ["dot-bests", { version: 1, data: [{ room: "playground", switches: 0 }] }];
  await app.driver.dropFile("saves.json.txt", JSON.stringify({ pocket_arcade: 1, documents: [bests] }));
  await app.waitForNotice("Nothing was imported. Left out, no room here: 1 save of Dot.");
});

test("an import takes the large maps that the browser may keep, each with its dive", async (t) => {
  const side = 500;
  const createMap = (/** @type {number} */ row) => {
    const rows = Array.from({ length: side }, (_, y) => (y % (side - 1) ? `1${"0".repeat(side - 2)}1` : "1".repeat(side)));
    return rows.with(row, `1P0CE${"0".repeat(side - 6)}1`).join("\n");
  };
  const files = Object.fromEntries([1, 2, 3, 4].map((row) => [`${row}.ber`, createMap(row)]));
  const desktop = await openWindow(t, { args: ["play", "timber"], files });
  await finishTimberRun(desktop, 1);
  for (const name of Object.keys(files)) {
    await desktop.driver.close();
    await desktop.driver.start([name]);
    await desktop.waitForText("Moves");
    await desktop.press("ArrowRight");
    await desktop.waitForMoveCount(1);
  }
  await desktop.driver.close();
  const stored = Object.entries(await desktop.driver.readDocuments()).filter(([name]) => name.endsWith(".json"));
  const documents = stored.filter(([name]) => name !== "options.json").map(([name, text]) => `["${name.slice(0, -5)}",${text}]`);

  const browser = await openPage(t);
  await browser.driver.dropFile("saves.json", `{"pocket_arcade":1,"documents":[${documents}]}`);
  await browser.waitForNotice("Imported in part. Left out, no room here: 4 saves of So Long.");
  const names = Object.keys(await browser.driver.readDocuments()).filter((name) => name.endsWith(".json"));
  const countNames = (/** @type {string} */ start) => names.filter((name) => name.startsWith(start)).length;
  assert.deepEqual([countNames("timber-scores"), countNames("maze-map"), countNames("maze-run")], [1, 2, 2]);
});

test("a browser that will not promise to keep the saves says so once, when there is something to lose", async (t) => {
  const app = await openPage(t, { link: "#timber", initScript: () => void (navigator.storage && (navigator.storage.persist = async () => false)) });
  await finishTimberRun(app, 1);
  await app.restart(() => {});
  await app.waitForText("This browser may");
  await Promise.all([app.driver.page.waitForEvent("download"), app.activate("Export saves")]);
  await app.restart();
  await app.activate("Timber");
  await app.waitForControl("Start");
});

test("a launcher shows what another tab has scored", async (t) => {
  const [site, browser] = [await startServer(t), await openBrowser(t)];
  await browser.addInitScript(() => void (navigator.storage && (navigator.storage.persist = async () => true)));
  const launcher = await openTab(browser, site.url);
  await finishTimberRun(await openTab(browser, `${site.url}#timber`), 1);
  await launcher.waitForText("Best");
});

test("two tabs keep each other's scores", async (t) => {
  const [site, browser] = [await startServer(t), await openBrowser(t)];
  const [one, two] = [await openTab(browser, `${site.url}#timber`), await openTab(browser, `${site.url}#timber`)];
  await one.waitForControl("Start");
  await finishTimberRun(two, 1);
  await two.driver.page.close();
  await finishTimberRun(one, 2);
});

test("an idle tab does not overwrite another's newer run", async (t) => {
  const [site, browser] = [await startServer(t), await openBrowser(t)];
  const idle = await openTab(browser, `${site.url}#dot`);
  await playFromTitle(idle, "2", "Escape");
  await waitForSavedColor(idle, "red");
  const busy = await openTab(browser, `${site.url}#dot`);
  await playFromTitle(busy, "4");
  await waitForSavedColor(idle, "blue");
  await idle.restart();
  assert.match((await idle.driver.readDocuments())[RUN_FILE], /"blue"/);
});

test("hiding the tab saves a real-time game at once", async (t) => {
  const app = await openPage(t, { link: "#shooter" });
  await playFromTitle(app);
  await app.waitForRunState("shooter");
  // All in one task, so that no frame, and so no autosave, comes between.
  await app.waitUntil("a save by hiding alone", () =>
    app.driver.page.evaluate(() => {
      const before = JSON.stringify(localStorage);
      dispatchEvent(new Event("pagehide"));
      return JSON.stringify(localStorage) !== before;
    }),
  );
});

test("a map too large to keep still plays, and crowds nothing out", async (t) => {
  const app = await openPage(t, { link: "#dot" });
  await playFromTitle(app, "2");
  await waitForSavedColor(app, "red");
  // Pillars in no pattern, so that the map cannot be stored small.
  const side = 2500;
  const pillars = (/** @type {number} */ y) => Array.from({ length: side - 2 }, (_, x) => (x % 2 && y % 2 && Math.sin(x * y) > 0 ? 1 : 0));
  const rows = Array.from({ length: side - 3 }, (_, y) => `1${pillars(y).join("")}1`);
  const wall = "1".repeat(side);
  await app.driver.dropFile("ocean.ber", [wall, `1P0CE${"0".repeat(side - 6)}1`, ...rows, wall].join("\n"));
  await app.waitForText("ocean");
  await app.press(...toArrowKeys("RRR"));
  await app.waitForText("Play again");
  assert.ok(Object.values(await app.driver.readDocuments()).join().length < 100_000);
  await waitForSavedColor(app, "red");
});

test("an export carries a player from the desktop to the browser and back", async (t) => {
  const desktop = await openWindow(t, { args: ["cove.ber"], files: { "cove.ber": COVE_MAP } });
  const { home } = desktop.driver;
  await desktop.waitForText("Moves");
  await desktop.press(...toArrowKeys(ROUTE_TO_FISH));
  await desktop.waitForMoveCount(ROUTE_TO_FISH.length);
  await desktop.driver.close();
  await desktop.driver.start([]);
  await desktop.activate("Options");
  await desktop.activate("Export saves");
  await desktop.waitForNotice("exported");
  const exported = join(home, String(readdirSync(home).find((name) => name.endsWith(".json"))));
  await desktop.driver.close();

  const browser = await openPage(t);
  const { page } = browser.driver;
  await browser.driver.dropFile("truncated.json", readFileSync(exported).subarray(0, -20));
  await browser.waitForNotice("Nothing was imported");
  assert.deepEqual(await browser.driver.readDocuments(), {});
  await browser.activate("Options");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), browser.activate("Import saves")]);
  await chooser.setFiles(exported);
  await browser.activate("So Long");
  await playFromTitle(browser, ...toArrowKeys(ROUTE_TO_EXIT));
  await browser.waitForMoveCount(TOTAL_MOVE_COUNT);
  await browser.waitForDocument("maze-logbook");
  await browser.driver.page.evaluate(() => (location.hash = "options"));
  const [download] = await Promise.all([page.waitForEvent("download"), browser.activate("Export saves")]);
  await download.saveAs(join(home, "back.json"));
  await page.close();

  await desktop.driver.start([]);
  await desktop.activate("Options");
  await desktop.activate("Import saves");
  await desktop.activate("back.json");
  await desktop.waitForDocument("maze-logbook", (logbook) => logbook.entries[0].best === TOTAL_MOVE_COUNT);
});
