// An X display of its own, with a window manager, a keyboard and a mouse.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { waitUntil } from "./app.js";

/** @type {Record<string, string>} */
const KEYSYMS = { Enter: "Return", Space: "space", Backspace: "BackSpace", Control: "ctrl", Shift: "shift" };
/** @param {string} key */
const toKeysym = (key) => key.replace("Arrow", "").replace(/\w+/g, (name) => KEYSYMS[name] ?? name);

/**
 * Its programs get a new, empty home directory. They are ended, and the directory removed, with the scope.
 * @param {import("./app.js").Scope} scope
 * @param {{ width: number, height: number, layout?: string }} options `layout` is a keyboard's name in setxkbmap.
 */
export async function openDisplay(scope, { width, height, layout }) {
  const home = mkdtempSync(join(tmpdir(), "arcade-"));
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${width}x${height}x24`]);
  /** @type {import("node:child_process").ChildProcess[]} */
  const children = [server];
  scope.after(async () => {
    for (const child of children.reverse()) if (child.kill()) await once(child, "exit");
    // A browser's helper processes may write for a moment longer.
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  const DISPLAY = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
  const env = { ...process.env, DISPLAY, HOME: home, XDG_CONFIG_HOME: home };

  /** @param {string} command @param {(string | number)[]} args */
  const run = async (command, ...args) =>
    (await promisify(execFile)(command, args.map(String), { env, encoding: "buffer", maxBuffer: 1e8, timeout: 30_000 })).stdout;

  /** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [variables] */
  function start(command, args, variables) {
    const child = spawn(command, args, { env: { ...env, ...variables }, cwd: home });
    children.push(child);
    return child;
  }

  start("openbox", []);
  await waitUntil("the window manager", () => run("wmctrl", "-m").catch(() => undefined));
  if (layout) {
    // X copies a keyboard's own layout over the display's when it is first used.
    await run("xdotool", "key", "shift");
    await run("setxkbmap", layout);
  }

  return {
    home,
    run,
    start,
    /** The id of the window with the focus, if its title contains `text`. @param {string} text */
    async findFocusedWindow(text) {
      const title = await run("xdotool", "getwindowfocus", "getwindowname").catch(() => "");
      return String(title).includes(text) && String(await run("xdotool", "getwindowfocus")).trim();
    },
    /** A key is named as in the browser, or by its X key code. @param {string} key @param {boolean} down */
    setKeyDown: (key, down) => run("xdotool", down ? "keydown" : "keyup", toKeysym(key)),
    /** @param {string[]} keys */
    press: (...keys) => run("xdotool", "key", "--delay", 0, ...keys.map(toKeysym)),
    /** @param {string} window @param {string[]} options ImageMagick's. */
    takeScreenshot: (window, ...options) => run("import", "-silent", "-window", window, ...options, "-quality", 10, "png24:-"),
  };
}
