// Every game from the launcher to its result, with each input device alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DEBOUNCE_MS } from "./app.js";
import { GAMES, START_OR_CONTINUE, playFromTitle } from "./games.js";
import { DIRECTIONS, FIRST_LEVEL_ROUTE, OFFSETS } from "./maps.js";
import { createPad, mockPads } from "./pads.js";
import { PHONE, openPage, swipeInDirection, swipeOnRotatedBoard } from "./page.js";
import { openWindow } from "./window.js";

/**
 * @typedef {import("./app.js").TestApp} TestApp
 * @typedef {object} InputDevice
 * @property {TestApp} app
 * @property {(name: string) => Promise<unknown>} startGame From the launcher, through the title.
 * @property {(direction: string) => Promise<unknown>} move Up, Down, Left or Right.
 * @property {(direction: string) => Promise<unknown>} [moveOnBoard] The same on a wide board, which a portrait phone rotates.
 * @property {(bindings: { key: string, pad: string, touch: string | RegExp | import("./app.js").Point }) => Promise<unknown>} sendAction
 */

/** @param {TestApp} app @returns {InputDevice} */
const createKeyboard = (app) => ({
  app,
  async startGame(name) {
    await app.focus(name);
    await app.press("Enter");
    await playFromTitle(app);
  },
  move: (direction) => app.press(`Arrow${direction}`),
  sendAction: ({ key }) => app.press(key),
});

/** @type {Record<string, (scope: import("./app.js").Scope) => Promise<InputDevice>>} */
const DEVICES = {
  "keys in a window": async (scope) => createKeyboard(await openWindow(scope)),
  "keys in the page": async (scope) => createKeyboard(await openPage(scope)),

  async "touch on a phone"(scope) {
    const app = await openPage(scope, { device: PHONE });
    return {
      app,
      async startGame(name) {
        await app.activate(name);
        await app.activate(START_OR_CONTINUE);
      },
      move: (direction) => swipeInDirection(app, direction),
      moveOnBoard: (direction) => swipeOnRotatedBoard(app, direction),
      sendAction: ({ touch }) => (touch.x ? app.tap(touch) : app.activate(touch)),
    };
  },

  async "a gamepad"(scope) {
    const app = await openPage(scope, { initScript: mockPads });
    const pad = createPad(app.driver.page);
    let moveCount = 0;
    return {
      app,
      async startGame(name) {
        await app.focus(name, pad.press);
        await pad.press("A");
        await app.waitForControl(START_OR_CONTINUE);
        // An earlier repeat of A would be debounced, on the title and in the game.
        await sleep(DEBOUNCE_MS);
        await pad.press("A");
        await sleep(DEBOUNCE_MS);
      },
      move: (direction) => (moveCount++ % 2 ? pad.press(direction) : pad.flick(...OFFSETS[direction])),
      sendAction: (bindings) => pad.press(bindings.pad),
    };
  },
};

/** Each plays from the first screen of play to the end of the run. @type {Record<string, (device: InputDevice) => Promise<void>>} */
const SCENARIOS = {
  async maze({ app, move, moveOnBoard = move }) {
    for (const [index, code] of [...FIRST_LEVEL_ROUTE].entries()) {
      await moveOnBoard(DIRECTIONS[code]);
      await app.waitForMoveCount(index + 1);
    }
    await app.waitForDocument("maze-logbook", (logbook) => logbook.entries[0].best === FIRST_LEVEL_ROUTE.length);
  },

  async rogue({ app, startGame, move, sendAction }) {
    // The offered classes are random, so a finger takes the first.
    await sendAction({ key: "Enter", pad: "A", touch: /./ });
    const { hero } = await app.waitForRunState("rogue");
    // The floor is random, so any one direction may be blocked.
    const directions = Object.keys(OFFSETS);
    await app.waitUntil("the hero to move", async () => {
      await move(directions[Math.floor(Math.random() * directions.length)]);
      return String((await app.waitForRunState("rogue")).hero.at) !== String(hero.at);
    });
    // A burning hero with 1 health dies in the next turn.
    await app.restartWithEdit("rogue-run", ({ state }) => {
      Object.assign(state.hero, { at: hero.at, health: 1, effects: [["burning", 5]] });
      state.floors[0].monsters = [];
    });
    await startGame("Mouse King");
    await sendAction({ key: "Space", pad: "L3", touch: "Wait" });
    await app.waitForDocument("rogue-scores");
    await app.waitForText("on floor 1");
  },

  async shooter({ app, startGame, move, sendAction }) {
    const { ship } = await app.waitForRunState("shooter");
    await move("Left");
    await app.waitForRunState("shooter", (state) => state.ship.at[0] < ship.at[0]);
    await sendAction({ key: "x", pad: "B", touch: /^Bomb/ });
    await app.waitForRunState("shooter", (state) => state.ship.bombs < ship.bombs);
    // A shot at the position of the last ship ends the run in the next tick.
    await app.restartWithEdit("shooter-run", ({ state }) => {
      Object.assign(state, { score: 500, blast: 0, shots: [["enemy", "pellet", state.ship.at, [0, 1], [0, 0], false, 0]] });
      Object.assign(state.ship, { lives: 1, safe: 0, away: 0, shield: false });
    });
    await startGame("Starfall");
    await app.waitForDocument("shooter-scores", (scores) => scores.entries[0].result.rank >= 500);
  },

  async timber({ app, sendAction }) {
    /** @param {boolean} isLeft */
    const chop = (isLeft) => sendAction({ key: isLeft ? "a" : "ArrowRight", pad: isLeft ? "X" : "B", touch: { x: isLeft ? 0.2 : 0.8, y: 0.6 } });
    await chop(true);
    const { trunk } = (await app.waitForRunState("timber")).fields[0];
    // Avoids every branch before the one at `fatalIndex`.
    const fatalIndex = trunk.findLastIndex((branch, index) => branch && !trunk[index - 1]);
    for (let index = 1; index < fatalIndex; index++) await chop((trunk[index] ?? trunk[index - 1]) === "right");
    await chop(trunk[fatalIndex] === "left");
    await app.waitForText(`${fatalIndex + 1} chops`);
    assert.ok(!(await app.driver.readNodes()).some((node) => node.label === "Out of time"), "the run timed out before the branch");
    await app.waitForDocument("timber-scores", (scores) => scores.entries[0].result.rank === fatalIndex + 1);
  },

  async dot({ app, startGame, move, moveOnBoard = move, sendAction }) {
    await moveOnBoard("Right");
    await sendAction({ key: "2", pad: "B", touch: "Red" });
    const before = await app.waitForRunState("dot", (state) => state.background === "red");
    await app.restart(() => {});
    await startGame("Dot");
    await moveOnBoard("Right");
    await app.waitForRunState("dot", (state) => state.background === "red" && state.at[0] === before.at[0] + 1);
    for (let count = 0; count < 4; count++) await moveOnBoard("Right");
    await app.waitForDocument("dot-bests");
  },
};

for (const [deviceName, openDevice] of Object.entries(DEVICES)) {
  for (const { id, name, playText } of GAMES) {
    test(`${name} is played to its result with ${deviceName}`, async (t) => {
      const device = await openDevice(t);
      await device.startGame(name);
      await device.app.waitForText(playText);
      await SCENARIOS[id](device);
      await device.app.waitForControl("Play again");
    });
  }
}

test("two pads play Timber Versus", async (t) => {
  const app = await openPage(t, { link: "#timber", initScript: mockPads });
  const [left, right] = [0, 1].map((index) => createPad(app.driver.page, index));
  await app.focus("Mode", left.press);
  await app.waitUntil("the mode Versus", async () => {
    await left.press("Right");
    return (await app.waitForControl("Mode")).value === "Versus";
  });
  await app.focus("Start", left.press);
  await left.press("A");
  await left.flick(0.2, -0.2);
  await left.press("Left");
  await right.press("Right", "Left");
  await right.unplug();
  await t.test("unplugging one pauses", () => app.waitForText("Paused"));
  await t.test("each pad chops its own tree, and a stick inside its dead zone does not", async () => {
    const { fields } = await app.waitForRunState("timber", (state) => state.fields[1].chops === 2);
    assert.equal(fields[0].chops, 1);
  });
});
