// Packs the downloads that can be made on Linux, and uses each as its player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { openBrowser, openTab } from "./page.js";
import { ROOT } from "./app.js";
import { DIST, readBuiltFiles, startServer } from "./server.js";
import { ARCADE, openWindow } from "./window.js";
import { EXE, openWine } from "./wine.js";

/** @param {import("./app.js").Scope} scope */
function createTemporaryDirectory(scope) {
  const directory = mkdtempSync(join(tmpdir(), "arcade download "));
  scope.after(() => rmSync(directory, { recursive: true }));
  return directory;
}

/**
 * Packs a download, and returns the directory into which it was unpacked.
 * @type {(scope: import("./app.js").Scope, system: string, built: string) => string}
 */
function packAndExtract(scope, system, built) {
  const [packed, cwd] = [createTemporaryDirectory(scope), createTemporaryDirectory(scope)];
  execFileSync(join(ROOT, "scripts/pack"), [system, built], { env: { ...process.env, DOWNLOADS: packed }, stdio: "pipe" });
  const archive = join(packed, readdirSync(packed)[0]);
  if (archive.endsWith(".zip")) execFileSync("unzip", [archive], { cwd });
  else execFileSync("tar", ["-xf", archive], { cwd });
  return cwd;
}

test("the Linux archive installs a menu entry that starts the game", async (t) => {
  const home = packAndExtract(t, "linux", ARCADE);
  execFileSync(join(home, "pocket-arcade/install"), { env: { PATH: process.env.PATH, HOME: home } });
  const entry = join(home, ".local/share/applications/pocket-arcade.desktop");
  execFileSync("desktop-file-validate", [entry]);
  const program = readFileSync(entry, "utf8").match(/^Exec="(.*)"$/m)?.[1] ?? assert.fail();
  await (await openWindow(t, { command: [program] })).waitForControl("Mouse King");
});

test("the Windows zip starts the game", async (t) => {
  const directory = packAndExtract(t, "windows", EXE);
  copyFileSync(join(dirname(EXE), "bcryptprimitives.dll"), join(directory, "bcryptprimitives.dll"));
  await (await openWine(t, { command: ["wine", join(directory, "arcade.exe")] })).waitForControl("Mouse King");
});

test("an exe that needs Microsoft's runtime is not packed", (t) => {
  const exe = join(createTemporaryDirectory(t), "arcade.exe");
  writeFileSync(exe, "MZ\0VCRUNTIME140.dll\0");
  assert.throws(() => packAndExtract(t, "windows", exe), /which a new Windows lacks/);
});

test("the page's zip is the whole site", async (t) => {
  const site = await startServer(t, readBuiltFiles(packAndExtract(t, "page", DIST)));
  await (await openTab(await openBrowser(t), site.url)).waitForControl("Mouse King");
});
