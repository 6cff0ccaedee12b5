// Runs the built page in a browser's own window, with real keys. Playwright cannot drive Debian's Firefox or
// WebKit, so a few lines added to the page report its console and run the test's scripts.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { openDisplay } from "./display.js";
import { STORAGE_PREFIX } from "./page.js";
import { TestApp, waitUntil } from "./app.js";
import { readBuiltFiles, startServer } from "./server.js";

/** Tall enough for an integer scale, which `Screenshot` needs, under any browser's toolbar. */
const SCREEN = { width: 1000, height: 780 };

const createTimeoutOptions = () => ({ signal: AbortSignal.timeout(120_000) });

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // It talks to the test's server and to nothing else.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** Each gives its command, before the address. @type {Record<string, (profile: string) => string[]>} */
const BROWSERS = {
  Firefox(profile) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return [process.env.FIREFOX ?? "firefox-esr", "--no-remote", "--profile", profile, "--kiosk"];
  },
  WebKit() {
    const paths = ["4.1", "4.0"].map((version) => `/usr/lib/x86_64-linux-gnu/webkit2gtk-${version}/MiniBrowser`);
    const program = process.env.MINIBROWSER ?? paths.find(existsSync) ?? "MiniBrowser";
    return [program, "--enable-write-console-messages-to-stdout=true"];
  },
  Chromium: (profile) => [
    process.env.CHROMIUM ?? "chromium",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ..."--kiosk --test-type --no-first-run --enable-unsafe-swiftshader --use-angle=swiftshader".split(" "),
    ..."--disable-background-networking --disable-component-update --disable-sync --disable-quic".split(" "),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--user-data-dir=${profile}`,
  ],
};

/** Runs in the page. Each request carries what has happened since the last, and is answered with scripts to run. */
async function runProbe() {
  /** @type {[string, unknown][]} */
  const reports = [["load", null]];
  console.log = (text) => reports.push(["log", text]);
  window.alert = (text) => reports.push(["pageerror", `alert: ${text}`]);
  addEventListener("error", ({ message }) => reports.push(["pageerror", message]));
  const region = /** @type {HTMLElement} */ (document.getElementById("announcement"));
  new MutationObserver(() => reports.push(["notice", region.textContent])).observe(region, { childList: true });
  for (;;) {
    const response = await fetch("probe", { method: "POST", body: JSON.stringify(reports.splice(0)) });
    for (const script of await response.json()) reports.push(["result", (0, eval)(script)]);
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
}

/** Runs in the page. @param {string} name @param {string} text */
function dropFile(name, text) {
  dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [new File([text], name)] } }));
}

/**
 * A new server and browser, with nothing stored. An alert, or an error that the page does not catch, fails the test.
 * @param {import("./app.js").Scope} scope
 * @param {string} browser Firefox, WebKit or Chromium.
 * @param {{ link?: string, layout?: string }} [options]
 */
export async function openBrowserWindow(scope, browser, { link = "", layout } = {}) {
  const display = await openDisplay(scope, { ...SCREEN, layout });
  const files = readBuiltFiles();
  files.set("index.html", String(files.get("index.html")).replace("<script src", `<script>(${runProbe})()</script>$&`));
  const site = await startServer(scope, files);

  /** @type {string[]} */
  const scripts = [];
  /** @type {string[]} */
  const errors = [];
  const page = new EventEmitter()
    .on("log", (text) => (driver.stdout += `${text}\n`))
    .on("notice", (text) => (driver.stderr += `${text}\n`))
    .on("pageerror", (text) => errors.push(text));
  site.onPost = async (request) => {
    const reports = /** @type {[string, unknown][]} */ (await json(request).catch(() => []));
    for (const [kind, value] of reports) page.emit(kind, value);
    return JSON.stringify(scripts.splice(0));
  };
  scope.after(() => assert.deepEqual(errors, []));

  /** @param {string} script */
  async function evaluate(script) {
    scripts.push(script);
    return (await once(page, "result", createTimeoutOptions()))[0];
  }
  const waitForStart = () => waitUntil("the game to start", () => evaluate("document.getElementById('notice').hidden"));

  const driver = {
    evaluate,
    readNodes: () => evaluate("arcadeNodes()"),
    stdout: "",
    stderr: "",
    /** What the browser itself has printed. */
    output: "",
    setKeyDown: display.setKeyDown,
    press: display.press,
    swipe: () => assert.fail("Only keys are sent to a browser's window."),

    async restart() {
      await Promise.all([once(page, "load", createTimeoutOptions()), display.press("F5")]);
      driver.stdout = driver.stderr = "";
      await waitForStart();
    },
    /** @param {string} name @param {string} text */
    writeDocument: (name, text) => evaluate(`localStorage.setItem(${JSON.stringify(STORAGE_PREFIX + name)}, ${JSON.stringify(text)})`),
    /** Drops a file on the page. @param {string} name @param {string} text */
    dropFile: (name, text) => evaluate(`(${dropFile})(${JSON.stringify(name)}, ${JSON.stringify(text)})`),
    async readDocuments() {
      /** @type {[string, string][]} */
      const entries = await evaluate("Object.entries(localStorage)");
      return Object.fromEntries(entries.map(([key, text]) => [key.replace(STORAGE_PREFIX, ""), text]));
    },
    /** The page is at the bottom of the screen, under any toolbar. */
    takeScreenshot: async () => display.takeScreenshot("root", "-crop", await evaluate(`"+0+" + (${SCREEN.height} - innerHeight)`), "+repage"),
  };

  const profile = join(display.home, "profile");
  mkdirSync(profile);
  const [command, ...args] = BROWSERS[browser](profile);
  const program = display.start(command, [...args, site.url + link]);
  for (const stream of [program.stdout, program.stderr]) stream.on("data", (text) => (driver.output += text));
  await waitForStart();
  await waitUntil("a window that fills the screen", async () => {
    await display.run("wmctrl", "-r", ":ACTIVE:", "-b", "add,fullscreen").catch(() => {});
    return evaluate(`innerWidth === ${SCREEN.width} && document.hasFocus()`);
  });
  return new TestApp(driver);
}
