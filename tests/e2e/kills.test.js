// Kills the program in mid-play. KILLS=200 makes it a measurement. The lag limits assume an idle machine.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, playFromTitle, startSavedRun } from "./games.js";
import { openWindow } from "./window.js";

const KILLS = Number(process.env.KILLS ?? 5);
/** Play always outlasts `lagLimitMs`, so that a game which stopped saving would exceed it. */
const EXTRA_PLAY_MS = 1200;

/** The state changes with each of `keys`, so the age of a save is its lag. */
const WORKLOADS = {
  maze: { keys: ["ArrowLeft", "ArrowRight"], lagLimitMs: 250 },
  rogue: { keys: ["period"], lagLimitMs: 250 },
  shooter: { keys: ["ArrowLeft", "ArrowRight"], lagLimitMs: 1000 },
  timber: { keys: ["Shift"], lagLimitMs: 1000 },
  dot: { keys: ["2", "3", "4"], lagLimitMs: 250 },
};

/** A hero who only waits would seldom live until the kill. @param {import("./app.js").TestApp} app */
async function removeMonsters(app) {
  await app.restartWithEdit("rogue-run", ({ state }) => (state.floors[0].monsters = []));
  await playFromTitle(app);
}

for (const game of GAMES) {
  const { keys, lagLimitMs } = WORKLOADS[game.id];
  test(`${game.id} survives being killed`, async (t) => {
    const app = await openWindow(t, { args: ["play", game.id] });
    const { driver } = app;
    let maxLagMs = 0;
    // A run that ended before the kill has no lag to measure, so that kill does not count.
    for (let measured = 0; measured < KILLS / GAMES.length; ) {
      await startSavedRun(app, game);
      if (game.id === "rogue") await removeMonsters(app);
      let killedAt = 0;
      const killed = new Promise((resolve) => setTimeout(resolve, lagLimitMs + Math.random() * EXTRA_PLAY_MS)).then(() => {
        killedAt = Date.now();
        return driver.kill();
      });
      for (let press = 0; !killedAt; press++) await app.press(keys[press % keys.length]);
      await killed;

      const stored = Object.entries(await driver.readDocuments()).filter(([name]) => /\.(json|bak)$/.test(name));
      for (const [name, text] of stored) assert.ok(JSON.parse(text).version >= 1, name);
      // A run that has ended must have left its score.
      const run = stored.find(([name]) => name.includes("-run") && name.endsWith(".json"));
      if (run) maxLagMs = Math.max(maxLagMs, killedAt - JSON.parse(run[1]).data.saved_at);
      else assert.ok(stored.some(([name]) => name === `${game.id}-scores.json`), "the run is lost");
      if (run) measured++;

      await driver.start();
      await app.waitForControl(run ? "Continue" : "Start");
      assert.equal(driver.stderr, "");
      await app.restart(() => stored.forEach(([name]) => name.startsWith(game.id) && rmSync(join(driver.saves, name), { force: true })));
    }
    t.diagnostic(`${game.id}: at most ${maxLagMs} ms of lag`);
    assert.ok(maxLagMs <= lagLimitMs, `${maxLagMs} ms of lag, expected at most ${lagLimitMs} ms`);
  });
}
