// One player finishes Today and shares it. A friend in another time zone answers each link on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isControl } from "./app.js";
import { DIRECTIONS } from "./maps.js";
import { PHONE, openBrowser, openTab, swipeOnRotatedBoard } from "./page.js";
import { startServer } from "./server.js";

/** Monday evening in Los Angeles, and Tuesday in Auckland. */
const NOW = Date.parse("2027-01-12T04:00Z");
/** Optimal solutions of Monday's puzzles. A digit is a key of `COLOR_LABELS`. */
const MAZE_SOLUTION = "DLLLLURDRRRUULLD";
const DOT_SOLUTION = "U4RRU3RD1DR";
const COLOR_LABELS = { 1: "White", 2: "Red", 3: "Green", 4: "Blue" };

/** A browser with nothing stored, whose clipboard and share sheet write to the console. */
async function openDevice(t, device) {
  const browser = await openBrowser(t, device);
  await browser.addInitScript((offsetMs) => {
    // A new tab is blank at first, and has no clipboard.
    if (!navigator.clipboard) return;
    const now = Date.now;
    Date.now = () => now() + offsetMs;
    navigator.share = async ({ text }) => console.log(`sheet: ${text}\nend`);
    navigator.clipboard.writeText = async (text) => console.log(`clipboard: ${text}\nend`);
  }, NOW - Date.now());
  return browser;
}

const createKeyboardInput = (app) => ({
  app,
  passTurn: () => app.press("."),
  chop: () => app.press("ArrowLeft"),
  move: (code) => app.press(code in DIRECTIONS ? `Arrow${DIRECTIONS[code]}` : code),
});

const createTouchInput = (app) => ({
  app,
  passTurn: () => app.activate("Wait"),
  chop: () => app.tap({ x: 0.2, y: 0.7 }),
  move: (code) => (code in DIRECTIONS ? swipeOnRotatedBoard(app, DIRECTIONS[code]) : app.activate(COLOR_LABELS[code])),
});

async function solvePuzzle({ app, move }, hudText, solution) {
  await app.waitForText(hudText);
  for (const code of solution) await move(code);
}

/** Applies `edit` to the state of the saved challenge, and opens it again. Returns the state before the edit. */
async function reopenWithEdit(app, gameId, edit) {
  const { data } = await app.waitForDocument(`${gameId}-try`);
  const link = app.driver.page.url();
  await app.restartWithEdit(`${gameId}-try`, ({ state }) => edit(state));
  await app.driver.page.evaluate((link) => (location.href = link), link);
  return data.state;
}

/** Each plays a challenge to its end, and returns a value that identifies the run. */
const SCENARIOS = {
  "So Long": (input) => solvePuzzle(input, "Moves", MAZE_SOLUTION),

  async "Mouse King"({ app, passTurn }) {
    await app.waitForText("Assassin");
    await passTurn();
    const { floors, chips } = await reopenWithEdit(app, "rogue", (state) => {
      Object.assign(state.hero, { health: 1, effects: [["burning", 5]] });
    });
    await app.waitForText("Health");
    await passTurn();
    return [floors[0].rows, chips];
  },

  async Starfall({ app }) {
    const { wave, ship } = await reopenWithEdit(app, "shooter", (state) => {
      state.shots = [["enemy", "pellet", state.ship.at, [0, 1], [0, 0], false, 0]];
      Object.assign(state.ship, { lives: 1, safe: 0, away: 0, shield: false });
    });
    return [wave, ship.kind];
  },

  async Timber({ app, chop }) {
    await app.waitForText("Dodge branches");
    await chop();
    const { data } = await app.waitForDocument("timber-try");
    return data.state.fields[0].trunk;
  },

  Dot: (input) => solvePuzzle(input, "Switches", DOT_SOLUTION),
};

/** Activates Share, enters `name` if there is one, and returns the message. */
async function shareResult(app, name) {
  app.driver.stdout = "";
  const isShared = () => app.driver.stdout.endsWith("end\n");
  // A result drops input for a moment after it appears.
  await app.waitUntil("Share to respond", async () => {
    await app.activate("Share");
    return (await app.driver.readNodes()).some((node) => isControl(node, "Your name")) || isShared();
  });
  if (name) await app.press(...name, "Enter");
  await app.waitUntil("a message", isShared);
  return app.driver.stdout.replace(/\nend\n$/, "");
}

const extractLink = (message) => message.split("\n").at(-1);

test("Today is finished and shared, and a friend on a phone answers each game", async (t) => {
  const site = await startServer(t);
  const sender = await openTab(await openDevice(t, { timezoneId: "America/Los_Angeles" }), site.url);
  await sender.activate("Today");
  const challenges = [];
  for (const [name, play] of Object.entries(SCENARIOS)) {
    await sender.waitForControl("Calendar");
    await sender.activate(name);
    const run = await play(createKeyboardInput(sender));
    challenges.push({ name, play, run, link: extractLink(await shareResult(sender, challenges.length === 0 && "Ana")) });
    await sender.activate("Next challenge");
  }
  await sender.waitForText("1-day streak");
  const summary = await shareResult(sender);
  assert.match(summary, /^clipboard: Ana in .* Mon 11 Jan 2027: 6 of 15 stars\n★★★ So Long: 16 moves\n(☆☆☆ .*\n){3}★★★ Dot: 3 switches\n/);
  // The sender's page would otherwise render throughout the friend's turn.
  await sender.driver.page.goto("about:blank");

  const phone = await openDevice(t, { ...PHONE, timezoneId: "Pacific/Auckland" });
  await t.test("the day's link shows the sender's date and stars", async () => {
    const friend = await openTab(phone, extractLink(summary));
    await friend.waitForText("Mon 11 Jan");
    await friend.waitForText("Ana: 6 of 15 stars");
    await friend.driver.page.close();
  });
  const replies = [];
  for (const { name, play, run, link } of challenges) {
    await t.test(`the link to ${name} gives the same run, which stores no progress`, async () => {
      assert.ok(link.length <= 300, link);
      const friend = await openTab(phone, link);
      await friend.waitForNotice("Beat Ana: ");
      assert.deepEqual(await play(createTouchInput(friend)), run);
      await friend.waitForText("You: ");
      replies.push(await shareResult(friend, replies.length === 0 && "Bo"));
      assert.match(replies.at(-1), /^sheet: Bo in .*\n.*Ana/);
      assert.deepEqual(Object.keys(await friend.driver.readDocuments()).filter((name) => !name.startsWith("options")), []);
      await friend.driver.page.close();
    });
  }
  await t.test("a reply compares the results, and links to the friend's", async () => {
    assert.match(replies[0], /16 moves ★★★\nA tie with Ana/);
    await sender.driver.page.goto(extractLink(replies[0]));
    await sender.waitForText("Bo: 16 moves");
  });
});
