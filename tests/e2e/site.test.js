// The page as a web site: hosting, going offline, new releases and failures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playFromTitle } from "./games.js";
import { PHONE, attachToPage, openBrowser, openPage, openTab, waitForStart } from "./page.js";
import { waitUntil } from "./app.js";
import { readBuiltFiles, startServer } from "./server.js";

/** @param {import("playwright-core").Page} page */
const listCachedReleases = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
/** @param {import("playwright-core").Page} page */
const waitForWorker = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready));
/** @param {import("playwright-core").Page} page */
const listLoadedReleases = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/arcade-(\w+)/)?.[1] ?? []))]);

const RELEASE = String([...readBuiltFiles().keys()].join().match(/arcade-(\d+)\.wasm/)?.[1]);

/** The built site, under another number. @param {string} number */
function createRelease(number) {
  const renumber = (/** @type {string} */ text) => text.replaceAll(RELEASE, number);
  return new Map([...readBuiltFiles()].map(([name, body]) => [renumber(name), /html|js$/.test(name) ? renumber(String(body)) : body]));
}

/** Returns the state that it leaves. @param {import("./app.js").TestApp} app */
async function playDot(app) {
  await playFromTitle(app, "ArrowUp", "3");
  return app.waitForRunState("dot", (dot) => dot.background === "green");
}

test("it runs from a sub-path, asks no other server, and can be installed", async (t) => {
  const [site, browser] = [await startServer(t), await openBrowser(t)];
  /** @type {string[]} */
  const unexpectedUrls = [];
  browser.on("request", (request) => request.url().startsWith(site.url) || unexpectedUrls.push(request.url()));
  browser.on("response", (response) => response.ok() || unexpectedUrls.push(response.url()));
  const app = await openTab(browser, site.url);
  const { page, devtools } = app.driver;
  await app.waitForControl("Mouse King");
  await waitForWorker(page);
  assert.deepEqual(unexpectedUrls, []);
  assert.equal(await page.title(), "Pocket Arcade");
  const manifest = await devtools.send("Page.getAppManifest");
  assert.deepEqual([manifest.url, manifest.errors], [`${site.url}manifest.json`, []]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("it plays and saves in an iframe on another origin", async (t) => {
  const site = await startServer(t);
  const frame = `<body style="margin:0"><iframe src="${site.url}#dot" style="border:0;width:100vw;height:100vh;display:block">`;
  const host = await startServer(t, new Map([["index.html", frame]]));
  const page = await (await openBrowser(t)).newPage();
  const app = await attachToPage(page);
  await page.goto(host.url);
  await waitForStart(page.frameLocator("iframe"));
  await app.activate("Start");
  await app.waitForText("Seeing Red");
  await app.press("2");
  await page.frames()[1].waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"red"')));
});

test("after one visit it reloads with the server stopped", async (t) => {
  const site = await startServer(t);
  const app = await openTab(await openBrowser(t), `${site.url}#dot`);
  const before = await playDot(app);
  await waitForWorker(app.driver.page);
  site.stop();
  await app.restart();
  await app.waitForText("Seeing Red");
  await app.press("ArrowUp");
  await app.waitForRunState("dot", (dot) => dot.at[1] === before.at[1] - 1 && dot.background === "green");
});

test("a new release replaces the old one whole, a partial one does not, and saves stay", async (t) => {
  const site = await startServer(t);
  const app = await openTab(await openBrowser(t), `${site.url}#dot`);
  const { page } = app.driver;
  const before = await playDot(app);
  await waitForWorker(page);

  site.files = createRelease("half");
  site.files.delete("arcade-half-timber.lzma");
  const workerState = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    // An update that was already under way may have seen the old release.
    const updateTimer = setInterval(() => registration.update().catch(() => {}), 200);
    const worker = await found;
    clearInterval(updateTimer);
    return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
  });
  assert.equal(workerState, "redundant");
  await app.restart();
  assert.deepEqual(await listLoadedReleases(page), [RELEASE]);

  site.files = createRelease("next");
  await waitUntil("only the new release in the cache", async () => {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    return String(await listCachedReleases(page)) === "next";
  });
  site.stop();
  await app.restart();
  assert.deepEqual(await listLoadedReleases(page), ["next"]);
  assert.deepEqual(await app.waitForRunState("dot"), before);
});

test("it says in words that it is loading, and what went wrong", async (t) => {
  const [site, browser] = [await startServer(t), await openBrowser(t, { serviceWorkers: "block" })];
  /** @param {(page: import("playwright-core").Page) => unknown} prepare @param {string} message */
  async function expectMessage(prepare, message) {
    const page = await browser.newPage();
    await prepare(page);
    await page.goto(site.url, { waitUntil: "commit" });
    await page.getByText(message).waitFor();
    await page.close();
  }
  await expectMessage((page) => page.route("**/*.wasm", () => {}), "Loading Pocket Arcade");
  await expectMessage((page) => page.route("**/*.wasm", (route) => route.abort()), "could not be loaded");
  await expectMessage((page) => page.route("**/*-core.lzma", (route) => route.fulfill({ body: "<html>" })), "could not be loaded");
  await expectMessage((page) => page.route("**/arcade-*.js", (route) => route.abort()), "could not be downloaded");
  await expectMessage((page) => page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null"), "needs WebGL");
  // macroquad compiles its own shaders before it asks for a frame, and the game in that frame.
  function refuseShaders() {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => {
      WebGLRenderingContext.prototype.getShaderParameter = () => 0;
      return request(frame);
    };
  }
  await expectMessage((page) => page.addInitScript(refuseShaders), "the game crashed");
});

test("on a phone the canvas is sharp, clear of notches, and cannot be scrolled or zoomed", async (t) => {
  const app = await openPage(t, { device: PHONE });
  const { page, devtools } = app.driver;
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 44, bottom: 20 } });
  const getSize = () => page.locator("canvas").evaluate((canvas) => `${canvas.getAttribute("width")}x${canvas.getAttribute("height")}`);
  await waitUntil("a canvas of physical pixels", async () => (await getSize()) === "540x864");
  await devtools.send("Input.synthesizePinchGesture", { x: 180, y: 22, scaleFactor: 2, gestureSourceType: "touch" });
  await app.swipe({ x: 0.5, y: 0.9 }, { x: 0.5, y: 0.1 });
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 44, width: 360, height: 576 });
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport?.scale, String(getSelection())]), [0, 1, ""]);
});

test("a link sets the seed", async (t) => {
  const seed = 'A <b>"É';
  const app = await openPage(t, { link: `#timber/seed/${encodeURIComponent(seed)}` });
  await playFromTitle(app, "ArrowLeft");
  await app.waitForDocument("timber-run", (run) => run.setup.seed === seed);
});

test("a daily link opens Today's challenge", async (t) => {
  const app = await openPage(t, { link: "#shooter/daily" });
  await app.waitForDocument("shooter-try", (run) => run.setup.daily);
  assert.match(app.driver.page.url(), /#shooter\/today\/\d{4}-\d\d-\d\d$/);
});

test("an unknown link is reported", async (t) => {
  const app = await openPage(t);
  await app.driver.page.evaluate(() => (location.hash = "%E0%nothing"));
  await app.waitForNotice("That link leads to nothing");
});

test("the tab asks before closing only while Ctrl is held", async (t) => {
  const app = await openPage(t);
  const { page } = app.driver;
  const isUnloadGuarded = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await isUnloadGuarded(), false);
  await page.keyboard.down("Control");
  await waitUntil("the guard", isUnloadGuarded);
  await page.keyboard.up("Control");
  await waitUntil("the guard to go", async () => !(await isUnloadGuarded()));
});

test("music comes out after the first key", async (t) => {
  function installAudioAnalyser() {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = /** @this {AudioNode} */ function (/** @type {any} */ speaker) {
      const analyser = this.context.createAnalyser();
      const samples = new Float32Array(analyser.fftSize);
      Reflect.set(window, "peak", () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples)));
      Reflect.apply(connect, this, [analyser]);
      return Reflect.apply(connect, this, [speaker]);
    };
  }
  const app = await openPage(t, { initScript: installAudioAnalyser });
  await app.press("Shift");
  await app.driver.page.waitForFunction("window.peak?.() > 0.03");
});
