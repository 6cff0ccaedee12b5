// Runs the Windows build under Wine. scripts/e2e builds it.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./app.js";
import { openWindow } from "./window.js";

export const EXE = join(ROOT, "target/x86_64-pc-windows-gnu/debug/arcade.exe");
/** Setting up a Windows takes a while, so the tests share one. It needs no .NET, browser or menus. */
const WINE = { WINEPREFIX: join(ROOT, "target/wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=" };

/** Runs a command with no display, and waits until Wine has stopped. @param {string[]} args */
export function runWine(...args) {
  const env = { ...process.env, ...WINE, DISPLAY: "" };
  const result = spawnSync("wine", args, { env, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  spawnSync("wineserver", ["--wait"], { env });
  return result;
}

/**
 * @param {import("./app.js").Scope} scope
 * @param {Parameters<typeof openWindow>[1] & { dpi?: number }} [options] 96 dots an inch is a scale of 100%.
 */
export function openWine(scope, { dpi = 96, ...options } = {}) {
  runWine("reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", String(dpi), "/f");
  // This ends only what runs in the tests' own prefix.
  scope.after(() => spawnSync("wineserver", ["--kill"], { env: { ...process.env, ...WINE } }));
  return openWindow(scope, { command: ["wine", EXE], env: WINE, ...options });
}
