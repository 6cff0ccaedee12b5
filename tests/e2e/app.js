// Sends input to the program and observes it, through the same interface in the window and in the page.

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Screenshot } from "./screenshot.js";

export const ROOT = resolve(import.meta.dirname, "../..");
/** Only a failing test waits this long, so it can allow for a very busy machine. */
const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);
const POLL_INTERVAL_MS = 40;
/** The program's debounce interval of 350 ms, plus input latency. */
export const DEBOUNCE_MS = 600;
const DEBOUNCED_KEYS = ["Space", "Enter", "Escape"];
const CONTROL_ROLES = ["Button", "Choice", "Slider", "TextField"];

/**
 * @typedef {{ x: number, y: number }} Point In fractions of the window's width and height.
 * @typedef {Point & { width: number, height: number, role: string, label: string, value: string, focus: boolean }} SemanticNode
 * @typedef {{ after(cleanup: () => unknown): void }} Scope Runs each `cleanup` when it ends. A test context is one.
 * @typedef {object} Driver
 * @property {(key: string, down: boolean) => Promise<unknown>} setKeyDown Keys are named as in the browser.
 * @property {(...keys: string[]) => Promise<unknown>} press
 * @property {(from: Point, to: Point) => Promise<unknown>} swipe
 * @property {() => Promise<SemanticNode[]>} readNodes
 * @property {() => Promise<Buffer>} takeScreenshot
 * @property {() => Promise<Record<string, string>>} readDocuments The text of each document, by its file name.
 * @property {(name: string, text: string) => Promise<unknown>} writeDocument
 * @property {(whileStopped?: () => unknown) => Promise<unknown>} restart Exits normally, and starts again.
 * @property {string} stdout What the program has printed since it started.
 * @property {string} stderr Its notices.
 */

/** @template {Driver} [D=Driver] */
export class TestApp {
  #lastInput = { source: "", time: 0 };

  /** @param {D} driver */
  constructor(driver) {
    this.driver = driver;
    this.restart = driver.restart;
  }

  /** The program drops a tap that closely follows one that activated a control. */
  async #waitForPointerDebounce() {
    if (this.#lastInput.source === "pointer") await sleep(Math.max(0, this.#lastInput.time + DEBOUNCE_MS - Date.now()));
  }

  /** @param {string[]} keys */
  async press(...keys) {
    if (!keys.some((key) => DEBOUNCED_KEYS.includes(key))) return void (await this.driver.press(...keys));
    for (const key of keys) {
      // Any other key ends the debounce interval at once.
      if (DEBOUNCED_KEYS.includes(key) && key === this.#lastInput.source) await this.driver.press("Shift");
      await this.driver.press(key);
      this.#lastInput = { source: key, time: Date.now() };
    }
  }

  /** @param {Point} from @param {Point} to */
  async swipe(from, to) {
    await this.#waitForPointerDebounce();
    await this.driver.swipe(from, to);
  }

  /** @param {Point} point */
  tap(point) {
    return this.swipe(point, point);
  }

  /** Clicks or taps the control with `label`. @param {string | RegExp} label */
  async activate(label) {
    await this.#waitForPointerDebounce();
    await this.tap(getCenter(await this.waitForControl(label)));
    this.#lastInput = { source: "pointer", time: Date.now() };
  }

  /**
   * Moves the focus to the control with `label`, one step at a time in its direction.
   * @param {string} label
   * @param {(direction: string) => Promise<unknown>} [step] Sends Up, Down, Left or Right.
   */
  async focus(label, step = (direction) => this.press(`Arrow${direction}`)) {
    const target = await this.waitForControl(label);
    /** @param {string} [previousLabel] */
    const waitForFocus = (previousLabel) =>
      this.waitForNode(`the focus to move towards "${label}"`, (node) => node.focus && node.label !== previousLabel);
    for (let focused = await waitForFocus(); focused.label !== label; focused = await waitForFocus(focused.label)) {
      const { x, y } = getCenter(focused);
      await step(y < target.y ? "Down" : y > target.y + target.height ? "Up" : x < target.x ? "Right" : "Left");
    }
  }

  /**
   * Like the function `waitUntil`, but a timeout leaves a screenshot and lists the nodes.
   * @template T
   * @param {string} description
   * @param {() => T | Promise<T>} predicate
   */
  async waitUntil(description, predicate) {
    try {
      return await waitUntil(description, predicate);
    } catch (cause) {
      const directory = join(ROOT, "target/e2e");
      mkdirSync(directory, { recursive: true });
      const path = join(directory, `${description.replace(/\W+/g, "-").slice(0, 80)}.png`);
      await this.driver.takeScreenshot().then((png) => writeFileSync(path, png), console.error);
      const labels = await this.driver.readNodes().then((nodes) => nodes.map((node) => node.label), String);
      throw new Error(`${cause}\nNodes: ${JSON.stringify(labels)}`, { cause });
    }
  }

  /** @param {string} description @param {(node: SemanticNode) => unknown} predicate */
  waitForNode(description, predicate) {
    return this.waitUntil(description, async () => (await this.driver.readNodes()).find(predicate));
  }

  /** @param {string | RegExp} label A string must equal the whole label. */
  waitForControl(label) {
    return this.waitForNode(`the control "${label}"`, (node) => isControl(node, label));
  }

  /** Waits for a node whose label or value contains `text`. @param {string} text */
  waitForText(text) {
    return this.waitForNode(`the text "${text}"`, (node) => node.label.includes(text) || node.value.includes(text));
  }

  /** Waits for the glyphs of `text` in a screenshot, and returns their center. @param {string} text */
  waitForPaintedText(text) {
    return this.waitUntil(`the pixels of "${text}"`, async () => new Screenshot(await this.driver.takeScreenshot()).findText(text));
  }

  /** @param {string} text */
  waitForNotice(text) {
    return this.waitUntil(`a notice with "${text}"`, () => this.driver.stderr.includes(text));
  }

  /** @param {number} count */
  waitForMoveCount(count) {
    return this.waitUntil(`Moves: ${count}`, () => this.driver.stdout.endsWith(`Moves: ${count}\n`));
  }

  /**
   * Waits for a document whose key starts with `keyPrefix`, and whose data satisfies `predicate`.
   * @param {string} keyPrefix
   * @param {(data: any) => unknown} [predicate]
   */
  waitForDocument(keyPrefix, predicate = () => true) {
    return this.waitUntil(`${keyPrefix} to be saved with ${predicate}`, async () =>
      Object.entries(await this.driver.readDocuments())
        .filter(([name]) => name.startsWith(keyPrefix) && name.endsWith(".json"))
        .map(([name, text]) => ({ name, text, data: JSON.parse(text).data }))
        .find(({ data }) => predicate(data)),
    );
  }

  /**
   * Waits for the state of the saved run of `gameId` to satisfy `predicate`.
   * @param {string} gameId
   * @param {(state: any) => unknown} [predicate]
   */
  async waitForRunState(gameId, predicate = () => true) {
    const runPredicate = Object.assign((/** @type {any} */ run) => predicate(run.state), { toString: () => String(predicate) });
    return (await this.waitForDocument(`${gameId}-run`, runPredicate)).data.state;
  }

  /**
   * Restarts, and applies `edit` to a document's data in between. JavaScript rounds its 64-bit seeds.
   * @param {string} keyPrefix
   * @param {(data: any) => void} edit
   */
  restartWithEdit(keyPrefix, edit) {
    return this.restart(async () => {
      const { name, text } = await this.waitForDocument(keyPrefix);
      const document = JSON.parse(text);
      edit(document.data);
      await this.driver.writeDocument(name, JSON.stringify(document));
    });
  }
}

/** @type {(node: SemanticNode, label: string | RegExp) => boolean} */
export const isControl = (node, label) =>
  CONTROL_ROLES.includes(node.role) && (typeof label === "string" ? node.label === label : label.test(node.label));

/** @type {(node: SemanticNode) => Point} */
export const getCenter = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Polls `predicate` until it returns something truthy, and returns that.
 * @template T
 * @param {string} description
 * @param {() => T | Promise<T>} predicate
 * @returns {Promise<NonNullable<Exclude<T, false>>>}
 */
export async function waitUntil(description, predicate) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const result = await predicate();
    if (result) return /** @type {any} */ (result);
    if (Date.now() > deadline) throw new Error(`Timed out after ${TIMEOUT_MS} ms waiting for ${description}`);
    await sleep(POLL_INTERVAL_MS);
  }
}

/**
 * Calls `callback` with a new scope, and then runs the scope's cleanups.
 * @template T
 * @param {(scope: Scope) => Promise<T>} callback
 */
export async function withScope(callback) {
  /** @type {(() => unknown)[]} */
  const cleanups = [];
  try {
    return await callback({ after: (cleanup) => cleanups.push(cleanup) });
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}
