// The built page in Chromium.
/* global canvas, gl, wasm_exports */

import assert from "node:assert/strict";
import { STORAGE_PREFIX, openBrowser, openPage, waitForStart } from "../../tests/e2e/page.js";
import { startServer } from "../../tests/e2e/server.js";
import { probe, sum } from "./tools.js";

const device = { viewport: { width: 1280, height: 720 } };
/** These headers buy a clock that ticks every 5 microseconds, not every 100. */
const FINE_CLOCK = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/**
 * Gives a function that loads a site with empty caches, and answers with the milliseconds to its first frame.
 * @param {import("../../tests/e2e/app.js").Scope} scope
 */
export async function loader(scope) {
  const browser = (await openBrowser(scope)).browser() ?? assert.fail();
  return async (/** @type {string} */ url) => {
    const page = await browser.newPage(device);
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (frame) =>
        request((time) => {
          window.requestAnimationFrame = () => 0;
          frame(time);
          // Reading a pixel waits until the frame is really drawn.
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          console.info(performance.now());
        });
    });
    const [message] = await Promise.all([page.waitForEvent("console", (it) => it.type() === "info"), page.goto(url)]);
    await page.close();
    return Number(message.text());
  };
}

/**
 * Times each frame of a scene.
 * @param {import("../../tests/e2e/app.js").Scope} scope
 * @param {import("./tools.js").Scene} scene
 */
export async function frames(scope, scene) {
  const { played, saved } = await (await takeOver(scope, scene.link, scene.saves)).evaluate(playScene, scene);
  assert.ok(saved || !scene.link || scene.is_wait, `${scene.name} was not being played`);
  return played;
}

/**
 * Seconds from asking for a hint until it shows. No frame is shorter than the display's.
 * @param {import("../../tests/e2e/app.js").Scope} scope
 * @param {import("./tools.js").Hint} hint
 */
export async function hintSeconds(scope, hint) {
  const played = await (await takeOver(scope, hint.link, {})).evaluate(askForHint, hint);
  assert.ok(played[0].waiting, `${hint.link} showed no wait`);
  return sum(played.map(({ milliseconds }) => Math.max(milliseconds / 1000, 1 / 60)));
}

/**
 * Milliseconds of the longest frame while a link opens and its game is started.
 * @param {import("../../tests/e2e/app.js").Scope} scope
 * @param {string} link
 * @param {Record<string, string>} saves
 */
export async function longestFrame(scope, link, saves) {
  // The page starts in the same game, so that the frames that follow have no download to wait for.
  const played = await (await takeOver(scope, link.split("/")[0].replace(/^(map|pack)$/, "maze"), saves)).evaluate(follow, link);
  return Math.max(...played.map((frame) => frame.milliseconds));
}

/**
 * @typedef {object} Hands What plays the page once its loop has been taken over.
 * @property {(type: string, name: string) => unknown} send
 * @property {() => import("./tools.js").Frame} frame
 */

/**
 * Opens the page with these saves, and gives a handle on its `Hands`.
 * @param {import("../../tests/e2e/app.js").Scope} scope
 * @param {string | null} link
 * @param {Record<string, string>} saves
 */
async function takeOver(scope, link, saves) {
  const site = Object.assign(await startServer(scope), { headers: FINE_CLOCK });
  const page = await (await openBrowser(scope, device)).newPage();
  await page.addInitScript(
    ({ prefix, saves }) => Object.entries(saves).forEach(([name, text]) => localStorage.setItem(prefix + name, text)),
    { prefix: STORAGE_PREFIX, saves },
  );
  await page.goto(`${site.url}#${link}`);
  await waitForStart(page);
  return page.evaluateHandle(makeHands, /** @type {number[]} */ (await probe("sign")));
}

/**
 * In the page: takes over its loop and its clock, so that every run has the same frames.
 * @param {number[]} sign The texture coordinates of the glyph that shows a wait.
 * @returns {Hands}
 */
function makeHands([signU, signV]) {
  const realNow = performance.now.bind(performance);
  let now = realNow();
  performance.now = () => now;
  window.requestAnimationFrame = () => 0;
  // Every call is still made, but only one pixel is rasterised.
  gl.scissor = gl.scissor.bind(gl, 0, 0, 1, 1);
  /** @type {Float32Array[]} */
  let uploads = [];
  const upload = gl.bufferSubData.bind(gl);
  gl.bufferSubData = (target, offset, /** @type {any} */ bytes) => {
    if (target === gl.ARRAY_BUFFER) uploads.push(new Float32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4));
    upload(target, offset, bytes);
  };
  /** @type {(value: number, at: number, vertices: Float32Array) => boolean} */
  const isSign = (value, at, vertices) => Math.abs(value - signU) + Math.abs(vertices[at + 1] - signV) < 1e-6;
  /** @type {Hands["send"]} */
  const send = (type, name) => {
    const code = name.replace(/^\w$/, "Key$&").replace(/^(Up|Down|Left|Right)$/, "Arrow$&");
    return canvas.dispatchEvent(new KeyboardEvent(type, { code }));
  };
  const frame = () => {
    now += 1000 / 60;
    uploads = [];
    const began = realNow();
    wasm_exports.frame();
    const milliseconds = realNow() - began;
    const waiting = uploads.some((vertices) => vertices.some(isSign));
    wasm_exports.arcade_sound(800, 48_000);
    // Waits for the rasteriser, so that it does not compete with the next frame.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { milliseconds, waiting };
  };
  return { send, frame };
}

/** In the page. @type {(hands: Hands, link: string) => Promise<import("./tools.js").Frame[]>} */
async function follow({ send, frame }, link) {
  const go = async (/** @type {string} */ address) => {
    location.hash = address;
    await new Promise((resume) => setTimeout(resume, 100));
    return Array.from({ length: 30 }, frame);
  };
  if (location.hash.slice(1) === link) await go("options");
  const opening = await go(link);
  for (const type of ["keydown", "keyup"]) send(type, "Space");
  return [...opening, ...Array.from({ length: 10 }, frame)];
}

/** In the page. @type {(hands: Hands, hint: import("./tools.js").Hint) => import("./tools.js").Frame[]} */
function askForHint({ send, frame }, { keys }) {
  // Through the guard against a double press.
  Array.from({ length: 30 }, frame);
  for (const key of keys) for (const type of ["keydown", "keyup"]) send(type, key);
  const played = [frame()];
  while (played[played.length - 1].waiting) played.push(frame());
  return played;
}

/**
 * In the page.
 * @param {Hands} hands
 * @param {import("./tools.js").Scene} scene
 */
function playScene({ send, frame }, { link, keys, frames, frames_a_key }) {
  if (link && link !== "editor") for (const type of ["keydown", "keyup"]) send(type, "Space");
  // Through the countdown, or the guard against a double press.
  Array.from({ length: link === "shooter" || link === "timber" ? 90 : 30 }, frame);
  let halfway = "";
  const played = Array.from({ length: frames }, (_, at) => {
    const key = keys[Math.floor(at / frames_a_key) % keys.length];
    if (key && at % frames_a_key === 0) send("keydown", key);
    if (key && at % frames_a_key === 4) send("keyup", key);
    if (at === (keys.length > 1 ? frames >> 1 : 0)) halfway = JSON.stringify(localStorage);
    return frame();
  });
  return { played, saved: JSON.stringify(localStorage) !== halfway };
}

/**
 * @param {import("../../tests/e2e/app.js").Scope} scope
 * @param {string} link
 */
export async function open(scope, link) {
  const { driver } = await openPage(scope, { link, device });
  const devtools = await (driver.page.context().browser() ?? assert.fail()).newBrowserCDPSession();
  return {
    press: driver.press,
    // A headless page always has the focus.
    unfocus: () => driver.page.evaluate(() => ((document.hasFocus = () => false), dispatchEvent(new Event("blur")))),
    cpuSeconds: async () => sum((await devtools.send("SystemInfo.getProcessInfo")).processInfo.map((it) => it.cpuTime)),
  };
}
