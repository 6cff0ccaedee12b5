#!/usr/bin/env node
// Plays the window or the page by a list of steps, to take screenshots at any size.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openPage } from "../tests/e2e/page.js";
import { withScope } from "../tests/e2e/app.js";
import { openWindow } from "../tests/e2e/window.js";

const USAGE = `Usage: scripts/drive.js window|page|phone WIDTHxHEIGHT[@RATIO] [open=WHAT] [file=PATH] STEP...

  open=WHAT    the program's arguments, or what follows the page's address
  file=PATH    a file to copy to where the window starts
  KEY, KEY*N   press a key: a, Space, Enter, Escape, ArrowLeft, Control+s
  down=KEY     hold a key, until up=KEY
  see=TEXT     wait for a node that contains the text
  tap=LABEL    click or touch the control with that label, or a point such as 0.5,0.9
  swipe=X,Y,X,Y
  wait=MS
  nodes        print the semantic nodes
  saves        print every stored document
  NAME.png     take a screenshot

It runs target/debug/arcade (or $ARCADE), or dist/ (or $DIST), with nothing saved.`;

const [kind, size = "", ...steps] = process.argv.slice(2);
const [width, height, ratio = 1] = size.split(/[x@]/).map(Number);
if (!["window", "page", "phone"].includes(kind) || !height) {
  console.error(USAGE);
  process.exit(1);
}
/** @param {string} name */
const getValues = (name) => steps.filter((step) => step.startsWith(`${name}=`)).map((step) => step.slice(name.length + 1));

await withScope(async (scope) => {
  const [open] = getValues("open");
  const files = Object.fromEntries(getValues("file").map((path) => [basename(path), readFileSync(path, "utf8")]));
  const isPhone = kind === "phone";
  const device = { viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: isPhone, isMobile: isPhone };
  const app = await (kind === "window"
    ? openWindow(scope, { args: open?.split(" "), files, width, height })
    : openPage(scope, { link: open, device }));
  for (const step of steps) await performStep(app, step);
  process.stdout.write(app.driver.stdout);
});

/**
 * @param {import("../tests/e2e/app.js").TestApp} app
 * @param {string} step
 */
async function performStep(app, step) {
  const [name, value] = step.split(/=(.+)/);
  const [x, y, toX, toY] = value?.split(",").map(Number) ?? [];
  if (name === "open" || name === "file") return;
  if (name === "down" || name === "up") return app.driver.setKeyDown(value, name === "down");
  if (name === "see") return app.waitForText(value);
  if (name === "tap") return y >= 0 ? app.tap({ x, y }) : app.activate(value);
  if (name === "swipe") return app.swipe({ x, y }, { x: toX, y: toY });
  if (name === "wait") return sleep(x);
  if (name === "nodes") return console.table(await app.driver.readNodes(), ["role", "label", "value", "focus"]);
  if (name === "saves") return console.log(await app.driver.readDocuments());
  if (name.endsWith(".png")) return writeFileSync(name, await app.driver.takeScreenshot());
  const [key, count = 1] = step.split("*");
  return app.press(...Array(Number(count)).fill(key));
}
