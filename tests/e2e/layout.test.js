// The nodes fit the real window, and describe what is painted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "./games.js";
import { openPage } from "./page.js";
import { openWindow } from "./window.js";

const DEVICES = [
  { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true },
  { viewport: { width: 800, height: 600 } },
  { viewport: { width: 1280, height: 720 } },
];
/** As a fraction of the window. It allows for f32 rounding, and is far less than a pixel. */
const TOLERANCE = 1e-5;

/** @param {import("./app.js").TestApp} app */
async function assertNodesFit(app) {
  const isOutside = ({ x, y, width, height }) => Math.min(x, y, 1 - x - width, 1 - y - height) < -TOLERANCE;
  assert.deepEqual((await app.driver.readNodes()).filter(isOutside), []);
}

for (const device of DEVICES) {
  test(`no node is outside a ${device.viewport.width}x${device.viewport.height} page`, async (t) => {
    const app = await openPage(t, { device });
    await t.test("the launcher", async () => {
      await app.waitForControl("Today");
      await assertNodesFit(app);
    });
    for (const { id, name, playText } of GAMES) {
      await t.test(name, async () => {
        await app.driver.page.evaluate((id) => (location.hash = id), id);
        await app.activate("Start");
        await app.waitForText(playText);
        await assertNodesFit(app);
      });
    }
  });
}

for (const [name, open] of Object.entries({ window: openWindow, page: openPage })) {
  test(`the ${name} paints a control's label inside its node`, async (t) => {
    const app = await open(t);
    const node = await app.waitForControl("Mouse King");
    const { x, y } = await app.waitForPaintedText("Mouse King");
    const margin = Math.min(x - node.x, y - node.y, node.x + node.width - x, node.y + node.height - y);
    assert.ok(margin > 0, `the label is at ${x}, ${y}, outside ${JSON.stringify(node)}`);
  });
}
