import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { openWindow } from "./window.js";

test("sound starts when a device appears", async (t) => {
  const directory = mkdtempSync(join(tmpdir(), "arcade-sound-"));
  t.after(() => rmSync(directory, { recursive: true }));
  const [configPath, capturePath] = [join(directory, "alsa.conf"), join(directory, "capturePath")];
  writeFileSync(configPath, "");
  writeFileSync(capturePath, "");
  const app = await openWindow(t, { env: { ALSA_CONFIG_PATH: configPath } });
  await app.waitForControl("Mouse King");

  // This device keeps the first of what it is sent, silence aside.
  const listener = `|tr -d '\\\\000' | head -c 4096 >${capturePath}`;
  await app.waitUntil("some sound", () => {
    // ALSA notices a change by the file's time, in whole seconds.
    writeFileSync(configPath, `pcm.!default { type file slave.pcm { type null } format raw file "${listener}" }`);
    return statSync(capturePath).size === 4096;
  });
});
