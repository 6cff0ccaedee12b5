// The five games, and how to start each.

import { isControl } from "./app.js";

/** `playText` is on the first screen of play, and `firstKey` makes a run worth saving. */
export const GAMES = [
  { id: "maze", name: "So Long", playText: "Moves", firstKey: "ArrowRight" },
  { id: "rogue", name: "Mouse King", playText: "Choose a class", firstKey: "Enter" },
  { id: "shooter", name: "Starfall", playText: "Only this dot can be hit", firstKey: "ArrowUp" },
  { id: "timber", name: "Timber", playText: "Dodge branches", firstKey: "ArrowLeft" },
  { id: "dot", name: "Dot", playText: "Seeing Red", firstKey: "ArrowUp" },
];

/** The label of a title's default row. */
export const START_OR_CONTINUE = /^(Start|Continue)$/;

/**
 * Starts or continues a run from a game's title, and then presses `keys`.
 * @param {import("./app.js").TestApp} app
 * @param {string[]} keys
 */
export async function playFromTitle(app, ...keys) {
  await app.waitForControl(START_OR_CONTINUE);
  await app.press("Space");
  await app.waitUntil("the title to close", async () => !(await app.driver.readNodes()).some((node) => isControl(node, START_OR_CONTINUE)));
  for (const key of keys) await app.press(key);
}

/** @param {import("./app.js").TestApp} app @param {(typeof GAMES)[number]} game */
export async function startSavedRun(app, { id, firstKey }) {
  await playFromTitle(app, firstKey);
  await app.waitForRunState(id);
}
