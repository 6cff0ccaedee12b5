// Runs the built page in Chromium, with a keyboard and a mouse or with a touch screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { TestApp } from "./app.js";
import { OFFSETS } from "./maps.js";
import { startServer } from "./server.js";

export const STORAGE_PREFIX = "pocket-arcade/";
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

/**
 * A new browser, with nothing stored. An error that a page does not catch fails the test.
 * @param {import("./app.js").Scope} scope
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export async function openBrowser(scope, device = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  const context = await browser.newContext({ viewport: { width: 640, height: 300 }, ...device });
  context.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  scope.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

/**
 * A new server, browser and tab. `initScript` runs in the page ahead of the game.
 * @param {import("./app.js").Scope} scope
 * @param {{ link?: string, device?: import("playwright-core").BrowserContextOptions, initScript?: () => void }} [options]
 */
export async function openPage(scope, { link = "", device, initScript } = {}) {
  const site = await startServer(scope);
  const browser = await openBrowser(scope, device);
  if (initScript) await browser.addInitScript(initScript);
  return openTab(browser, site.url + link);
}

/**
 * @param {import("playwright-core").BrowserContext} browser
 * @param {string} url
 */
export async function openTab(browser, url) {
  const page = await browser.newPage();
  const app = await attachToPage(page);
  await page.goto(url);
  await waitForStart(page);
  return app;
}

/** @param {import("playwright-core").Page | import("playwright-core").FrameLocator} page */
export function waitForStart(page) {
  return page.locator("#notice[hidden]").waitFor({ state: "attached" });
}

/** @param {import("playwright-core").Page} page */
export async function attachToPage(page) {
  const devtools = await page.context().newCDPSession(page);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const driver = {
    page,
    devtools,
    stdout: "",
    stderr: "",

    /** @param {() => unknown} [whileStopped] */
    async restart(whileStopped) {
      if (whileStopped) {
        // Another page of the same site, from which the storage can be reached.
        await page.goto(new URL("icon.png", page.url()).href);
        await whileStopped();
      }
      driver.stdout = driver.stderr = "";
      await (whileStopped ? page.goto(new URL(".", page.url()).href) : page.reload());
      await waitForStart(page);
    },
    /** @param {string} key @param {boolean} down */
    setKeyDown: (key, down) => (down ? page.keyboard.down(key) : page.keyboard.up(key)),
    // Releases are sent without waiting for the presses, which a busy machine would turn into long ones.
    /** @param {string[]} keys */
    async press(...keys) {
      for (const key of keys) {
        await (key.includes("+") ? page.keyboard.press(key) : Promise.all([true, false].map((down) => driver.setKeyDown(key, down))));
      }
    },
    /** @param {import("./app.js").Point[]} points */
    async swipe(...points) {
      const { width, height } = page.viewportSize() ?? assert.fail();
      const [from, to] = points.map(({ x, y }) => ({ x: x * width, y: y * height }));
      /** @type {(type: any, ...touchPoints: (typeof from)[]) => Promise<unknown>} */
      const sendTouch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      /** @type {(type: any, point: typeof from) => Promise<unknown>} */
      const sendMouse = (type, point) => devtools.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
      await Promise.all(
        hasTouch
          ? [sendTouch("touchStart", from), sendTouch("touchMove", to), sendTouch("touchEnd")]
          : [sendMouse("mousePressed", from), sendMouse("mouseMoved", to), sendMouse("mouseReleased", to)],
      );
    },
    /** @param {string} name @param {string} text */
    writeDocument: (name, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_PREFIX + name, text]),
    /** Drops a file on the page. @param {string} name @param {string | Buffer} content */
    async dropFile(name, content) {
      const dataTransfer = await page.evaluateHandle(
        ({ name, base64 }) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
          return transfer;
        },
        { name, base64: Buffer.from(content).toString("base64") },
      );
      await page.dispatchEvent("canvas", "drop", { dataTransfer });
    },
    // The last frame is the page itself, unless the game is in an iframe.
    readNodes: () => (page.frames().at(-1) ?? page).evaluate("window.arcadeNodes?.() ?? []"),
    takeScreenshot: () => page.screenshot({ caret: "initial" }),
    async readDocuments() {
      const entries = await page.evaluate(() => Object.entries(localStorage));
      return Object.fromEntries(entries.map(([key, text]) => [key.replace(STORAGE_PREFIX, ""), String(text)]));
    },
  };
  page.on("console", (message) => {
    const stream = /** @type {const} */ ({ log: "stdout", info: "stderr" })[String(message.type())];
    if (stream) driver[stream] += `${message.text()}\n`;
  });
  await page.addInitScript(() => {
    /** @param {MutationRecord} change */
    const logNotice = ({ target }) => target instanceof Element && target.id === "announcement" && console.info(target.textContent);
    // The game's first notice can come before the document is complete.
    new MutationObserver((changes) => changes.forEach(logNotice)).observe(document, { childList: true, subtree: true });
  });
  return new TestApp(driver);
}

/** Swipes about 32 CSS pixels on `PHONE`. @param {TestApp} app @param {string} direction */
export function swipeInDirection(app, direction) {
  const [x, y] = OFFSETS[direction];
  return app.swipe({ x: 0.4, y: 0.5 }, { x: 0.4 + x * 0.09, y: 0.5 + y * 0.05 });
}

/** A portrait phone rotates a wide board clockwise. @param {TestApp} app @param {string} direction On the board. */
export function swipeOnRotatedBoard(app, direction) {
  const clockwise = ["Up", "Right", "Down", "Left"];
  return swipeInDirection(app, clockwise[(clockwise.indexOf(direction) + 1) % clockwise.length]);
}
