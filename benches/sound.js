// Records what the desktop program really sends to ALSA, and measures it. It takes two minutes.
// ARCADE=target/release/arcade node benches/sound.js

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withScope } from "../tests/e2e/app.js";
import { openWindow } from "../tests/e2e/window.js";

const RATE = 48_000;
const PRESSES = 30;
/** The launcher's tune lasts 74 seconds. */
const PAST_THE_LOOP_MS = 80_000;

// A sound card: takes 64 stereo frames at a time, on time, and notes when each silence ends.
// It is in Python for the call that shrinks a pipe, which would otherwise hold 170 ms.
const CARD = `
import fcntl, os, sys, time
while True:
    try:
        fcntl.fcntl(0, fcntl.F_SETPIPE_SZ, 4096)
        break
    except OSError: # It has to be nearly empty first.
        os.read(0, 1 << 16)
with open(sys.argv[1] + "/samples", "wb") as samples, open(sys.argv[1] + "/onsets", "w", 1) as onsets:
    due, silent = time.time(), True
    while frames := os.read(0, 512):
        if silent and any(frames): print(time.time() * 1000, file=onsets)
        silent = not any(frames)
        samples.write(frames)
        due += len(frames) / 8 / ${RATE}
        time.sleep(max(0, due - time.time()))
`;

const folder = mkdtempSync(join(tmpdir(), "arcade-sound-"));
writeFileSync(join(folder, "card.py"), CARD);
process.env.ALSA_CONFIG_PATH = join(folder, "alsa.conf");
writeFileSync(
  process.env.ALSA_CONFIG_PATH,
  `pcm.!default { type file slave.pcm { type null } format raw file "|python3 ${folder}/card.py ${folder}" }`,
);

await withScope(async (scope) => {
  const app = await openWindow(scope);
  await sleep(PAST_THE_LOOP_MS);
  await app.restart(async () => {
    const file = readFileSync(join(folder, "samples"));
    const samples = new Float32Array(file.buffer, file.byteOffset, file.length >> 2).filter((_, at) => at % 2 === 0);
    measureTune(samples.subarray(samples.findIndex(Boolean), samples.findLastIndex(Boolean)));
    await app.driver.writeDocument("options.json", '{"version":1,"data":{"music_volume":0}}');
  });
  await app.waitForText("Options");

  const delays = [];
  for (let press = 0; press < PRESSES; press++) {
    await sleep(400 + Math.random() * 50);
    const before = Date.now();
    await app.press(press % 2 ? "ArrowLeft" : "ArrowRight");
    // xdotool is slow to start, and sends the key just before it exits.
    const pressed = Date.now();
    const onsets = () => readFileSync(join(folder, "onsets"), "utf8").split("\n").map(Number);
    delays.push((await app.waitUntil("a sound", () => onsets().find((onset) => onset > before))) - pressed);
  }
  delays.sort((a, b) => a - b);
  console.log(`key to sound: median ${delays[PRESSES / 2].toFixed(0)} ms, worst ${delays[PRESSES - 1].toFixed(0)} ms`);
}).finally(() => rmSync(folder, { recursive: true }));

/** @param {Float32Array} samples */
function measureTune(samples) {
  let [peak, jump, quiet, longestQuiet] = [0, 0, 0, 0];
  samples.forEach((sample, at) => {
    peak = Math.max(peak, Math.abs(sample));
    jump = Math.max(jump, Math.abs(sample - (samples[at - 1] ?? 0)));
    quiet = Math.abs(sample) < 0.001 ? quiet + 1 : 0;
    longestQuiet = Math.max(longestQuiet, quiet);
  });
  console.log(`${(samples.length / RATE).toFixed(1)} s of music: peak ${peak.toFixed(2)}, largest step ${jump.toFixed(3)}`);
  console.log(`longest silence (under -60 dB): ${((longestQuiet / RATE) * 1000).toFixed(1)} ms`);
}
