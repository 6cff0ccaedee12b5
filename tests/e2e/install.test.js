// scripts/installs runs this with $ARCADE set to each binary that it installs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COVE_MAP, ROUTE_TO_EXIT, ROUTE_TO_FISH, toArrowKeys } from "./maps.js";
import { openWindow } from "./window.js";

test("the binary wins a map far from the checkout", async (t) => {
  const app = await openWindow(t, { args: ["cove.ber"], files: { "cove.ber": COVE_MAP } });
  await app.waitForText("Moves");
  await app.press(...toArrowKeys(ROUTE_TO_FISH + ROUTE_TO_EXIT));
  await app.waitForText("Play again");
  await app.press("Escape");
  assert.equal(await app.driver.waitForExit(), 0);
  assert.equal(app.driver.stdout, [...(ROUTE_TO_FISH + ROUTE_TO_EXIT)].map((_, move) => `Moves: ${move + 1}\n`).join(""));
  assert.equal(app.driver.stderr, "");
});
