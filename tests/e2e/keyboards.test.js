// Other keyboard layouts, with real key presses. Keys are given by their X key codes, which identify physical keys.

import { test } from "node:test";
import { openBrowserWindow } from "./browsers.js";
import { playFromTitle } from "./games.js";
import { openWindow } from "./window.js";
import { openWine } from "./wine.js";

const POOL_MAP = "1111111\n1P00001\n10000C1\n10000E1\n1111111\n";
/** The physical keys, by their legends on a US keyboard. */
const [W, A, S, D, Y, Z, TWO] = ["25", "38", "39", "40", "29", "52", "11"];

/** A German keyboard has Z where Y would be. On a French one Z swims up, so Undo takes the key that W left. */
const UNDO = { fr: Z, de: Y, ru: Z };

/** @param {import("./app.js").TestApp} app @param {string} undo */
async function moveAndUndo(app, undo) {
  await app.waitForText("Moves");
  await app.press(D, S, A, W);
  await app.waitForMoveCount(4);
  await app.press(undo, undo, undo, S);
  await app.waitForMoveCount(2);
}

const POOL_OPTIONS = { args: ["pool.ber"], files: { "pool.ber": POOL_MAP } };

for (const [layout, undo] of Object.entries(UNDO)) {
  test(`the ${layout} layout moves and undoes in a window`, async (t) => moveAndUndo(await openWindow(t, { ...POOL_OPTIONS, layout }), undo));

  // Chromium tells the page the layout. In Firefox it is learnt from the keys.
  for (const browser of ["Chromium", "Firefox"]) {
    test(`the ${layout} layout moves and undoes in ${browser}`, async (t) => {
      const app = await openBrowserWindow(t, browser, { layout });
      await app.driver.dropFile("pool.ber", POOL_MAP);
      await moveAndUndo(app, undo);
    });
  }
}

test("the de layout moves and undoes under Wine", async (t) => moveAndUndo(await openWine(t, { ...POOL_OPTIONS, layout: "de" }), UNDO.de));

test("a French keyboard's digits need no Shift", async (t) => {
  const app = await openWindow(t, { args: ["play", "dot"], layout: "fr" });
  await playFromTitle(app, "ArrowUp", TWO);
  await app.waitForRunState("dot", (dot) => dot.background === "red");
});

test("two Russian keys that are held together are released separately", async (t) => {
  const app = await openWindow(t, { ...POOL_OPTIONS, layout: "ru" });
  await app.waitForText("Moves");
  await app.driver.setKeyDown(D, true);
  await app.driver.setKeyDown(W, true);
  await app.driver.setKeyDown(W, false);
  // D still repeats, up to the far wall.
  await app.waitForMoveCount(4);
  await app.driver.setKeyDown(D, false);
  await app.press(A, A, D);
  await app.waitForMoveCount(7);
});
