// Runs the desktop program in a real window: the Linux build, or the Windows build under Wine.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openDisplay } from "./display.js";
import { TestApp, ROOT, waitUntil } from "./app.js";

export const ARCADE = process.env.ARCADE ?? join(ROOT, "target/debug/arcade");

/**
 * The program starts in a new directory that holds `files`, and keeps its saves there too.
 * @param {import("./app.js").Scope} scope
 * @param {object} [options]
 * @param {string[]} [options.command] What starts the program, before its arguments.
 * @param {string[]} [options.args]
 * @param {NodeJS.ProcessEnv} [options.env]
 * @param {Record<string, string>} [options.files]
 * @param {string} [options.layout] The keyboard's name in setxkbmap.
 * @param {number} [options.width]
 * @param {number} [options.height]
 */
export async function openWindow(scope, { command = [ARCADE], args = [], env, files = {}, layout, width = 640, height = 300 } = {}) {
  const display = await openDisplay(scope, { width: Math.max(width, 1280) + 64, height: Math.max(height, 720) + 64, layout });
  const { home, run } = display;
  const saves = join(home, "saves");
  const nodesPath = join(home, ".nodes");
  mkdirSync(saves);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);

  let id = "";
  /** @type {import("node:child_process").ChildProcessWithoutNullStreams} */
  let arcade;
  /** @type {Promise<unknown[]>} */
  let exit;
  /** @param {import("./app.js").Point} point */
  const moveTo = ({ x, y }) => ["mousemove", "--window", id, Math.round(x * width), Math.round(y * height)];
  const assertRunning = () => {
    const exitStatus = arcade.exitCode ?? arcade.signalCode;
    assert.equal(exitStatus, null, `The program ended with ${exitStatus}: ${driver.stderr}`);
  };
  const readNodesJson = () => (assertRunning(), readFile(nodesPath, "utf8").catch(() => undefined));
  const driver = {
    home,
    saves,
    display,
    /** What the program has printed since it last started. */
    stdout: "",
    stderr: "",

    /** Starts the program, and leaves its window at the size that it chose. */
    async launch(programArgs = args) {
      // X reuses ids, so the window manager must have forgotten the last window.
      await waitUntil("the last window to go", async () => (await run("wmctrl", "-l").catch(() => "")).length === 0);
      rmSync(nodesPath, { force: true });
      arcade = display.start(command[0], [...command.slice(1), ...programArgs], { ...env, ARCADE_DATA_DIR: saves, ARCADE_NODES_FILE: nodesPath });
      driver.stdout = driver.stderr = "";
      arcade.stdout.on("data", (text) => (driver.stdout += text));
      arcade.stderr.on("data", (text) => (driver.stderr += text));
      exit = once(arcade, "close");
      id = await waitUntil("a window with the focus", () => (assertRunning(), display.findFocusedWindow("Pocket Arcade")));
    },
    async start(programArgs = args) {
      await driver.launch(programArgs);
      const initialNodes = await waitUntil("the first frame", readNodesJson);
      const isResizing = (await driver.getSize()) !== `${width}x${height}`;
      await waitUntil("the window's new size", async () => {
        await run("xdotool", "windowmove", id, 0, 0, "windowsize", id, width, height);
        return (await driver.getSize()) === `${width}x${height}`;
      });
      if (isResizing) await waitUntil("a frame at the new size", async () => (await readNodesJson()) !== initialNodes);
    },
    getSize: async () => String(await run("xdotool", "getwindowgeometry", id)).match(/\d+x\d+/)?.[0],
    waitForExit: async () => (await exit)[0],
    kill: () => (arcade.kill("SIGKILL"), exit),
    /** Presses the window's close button. */
    async close() {
      await run("wmctrl", "-i", "-c", id);
      return driver.waitForExit();
    },
    /** @param {() => unknown} [whileStopped] */
    async restart(whileStopped) {
      assert.equal(await driver.close(), 0, driver.stderr);
      await whileStopped?.();
      await driver.start();
    },
    setKeyDown: display.setKeyDown,
    press: display.press,
    /** @param {import("./app.js").Point} from @param {import("./app.js").Point} to */
    swipe: (from, to) => run("xdotool", ...moveTo(from), "mousedown", 1, ...moveTo(to), "mouseup", 1),
    /** @param {string} name @param {string} text */
    writeDocument: (name, text) => writeFile(join(saves, name), text),
    readNodes: async () => JSON.parse((await readNodesJson()) ?? "[]"),
    // Given a window that has gone, `import` would wait for someone to click on another.
    async takeScreenshot() {
      assertRunning();
      return display.takeScreenshot(id);
    },
    async readDocuments() {
      const read = async (/** @type {string} */ name) => [[name, await readFile(join(saves, name), "utf8")]];
      // The program may remove a file between the listing and the reading.
      const entries = await Promise.all(readdirSync(saves).map((name) => read(name).catch(() => [])));
      return Object.fromEntries(entries.flat());
    },
  };
  await driver.start();
  return new TestApp(driver);
}
