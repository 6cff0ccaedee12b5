// Programs in a real window, watched from outside: Xvfb keeps its screen in a file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, readSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withScope } from "../../tests/e2e/app.js";
import { SCRATCH, run, sum } from "./tools.js";

const screen = openSync(join(process.env.FRAMEBUFFER_DIRECTORY ?? "", "Xvfb_screen0"), "r");
const ROW_BYTES = 1280 * 4;

/** Every eighth row of the screen. The file's header is less than a row long. */
function look() {
  const rows = Array.from({ length: 89 }, () => Buffer.allocUnsafe(ROW_BYTES));
  rows.forEach((row, index) => readSync(screen, row, 0, ROW_BYTES, (index + 1) * 8 * ROW_BYTES));
  return Buffer.concat(rows);
}

/** Milliseconds from the end of `act` until the screen changes. @param {() => unknown} act */
async function timeToPicture(act) {
  const before = look();
  act();
  const began = performance.now();
  while (look().equals(before)) {
    assert.ok(performance.now() - began < 30_000, "the screen never changed");
    await sleep(1);
  }
  return performance.now() - began;
}

/** @type {(scope: import("../../tests/e2e/app.js").Scope, command: string[], saves?: string) => number} */
function launch(scope, [program, ...words], saves = mkdtempSync(join(SCRATCH, "saves-"))) {
  const child = spawn(program, words, { env: { ...process.env, ARCADE_DATA_DIR: saves }, stdio: "ignore" });
  scope.after(async () => {
    assert.ok(child.kill(), `${program} ended by itself`);
    await once(child, "exit");
    // For the window to leave the screen.
    await sleep(100);
  });
  return child.pid ?? assert.fail();
}

/** @type {(command: string[], saves?: string) => Promise<number>} */
export const firstFrame = (command, saves) => withScope((scope) => timeToPicture(() => launch(scope, command, saves)));

/**
 * @param {import("../../tests/e2e/app.js").Scope} scope
 * @param {string[]} command
 * @param {string} [saves]
 */
export async function open(scope, command, saves) {
  let pid = 0;
  await timeToPicture(() => (pid = launch(scope, command, saves)));
  run("xdotool", "search", "--name", "Pocket Arcade", "windowfocus", "--sync");
  const press = (/** @type {string} */ key) => run("xdotool", "key", "--delay", 0, key.replace("Space", "space"));
  const nanoseconds = (/** @type {string} */ task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"));
  return {
    press,
    keyToPicture: (/** @type {string} */ key) => timeToPicture(() => press(key)),
    // To no window at all.
    unfocus: () => run("xdotool", "windowfocus", 0),
    cpuSeconds: () => sum(readdirSync(`/proc/${pid}/task`).map(nanoseconds)) / 1e9,
  };
}
