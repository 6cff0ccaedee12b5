// Prints the table of docs/performance.md. scripts/bench builds everything, and runs this on a display of its own.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, withScope } from "../../tests/e2e/app.js";
import { startServer } from "../../tests/e2e/server.js";
import * as browser from "./browser.js";
import * as desktop from "./desktop.js";
import { gzippedFiles, createVisitor } from "./first-load.js";
import { ARCADE, BUILT, SCRATCH, inTurn, mapFile, median, percentile, probe, run, sum } from "./tools.js";

/** The page is asked for this many of each game's slowest hints. */
const HINTS_IN_THE_PAGE = 3;
const FIRST_LINKS = ["", "#today", "#maze", "#rogue", "#shooter", "#timber", "#dot", "#rogue/today/2027-01-04"];
const GAMES = ["maze", "rogue", "shooter", "timber", "dot"];
/** A screen should open without missing a frame of a 60 Hz display. */
const FRAME_MS = 16;
const BARE_PAGE = `<body style="margin: 0"><canvas id="glcanvas" style="width: 100vw; height: 100vh; display: block"></canvas>
<script src="gl.js"></script><script>load("bare.wasm")</script>`;

function bareSite() {
  const flags = ["--format-version=1", "--filter-platform=wasm32-unknown-unknown", `--manifest-path=${ROOT}/Cargo.toml`];
  const { packages } = JSON.parse(run("cargo", "metadata", ...flags));
  const miniquad = packages.find((/** @type {any} */ it) => it.name === "miniquad").manifest_path;
  return new Map([
    ["index.html", Buffer.from(BARE_PAGE)],
    ["gl.js", readFileSync(join(miniquad, "../js/gl.js"))],
    ["bare.wasm", readFileSync(join(ROOT, "target/wasm32-unknown-unknown/web/examples/bare.wasm"))],
  ]);
}

/** @type {(value: number) => number} */
const round = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(value >= 1 ? 3 : 2)));

/** @type {(what: string, value: number, unit: string, goal?: number, detail?: string) => void} */
function row(what, value, unit, goal, detail = "") {
  const verdict = goal === undefined ? "" : `${goal}, ${value <= goal ? "met" : "**missed**"}`;
  console.log(`| ${what} | ${round(value)} ${unit} | ${verdict} | ${detail} |`);
}

/** @type {(what: string, ours: number, theirs: number, unit: string, goal?: number) => void} */
const ratio = (what, ours, theirs, unit, goal) =>
  row(what, ours / theirs, "times", goal, `${round(ours)} against ${round(theirs)} ${unit}`);

/**
 * Prints the row for one run of a scene, and gives the mean of its frames.
 * @type {(platform: string, scene: import("./tools.js").Scene, frames: import("./tools.js").Frame[], goal: number) => number}
 */
function frameRow(platform, { name, is_wait }, frames, goal) {
  const times = frames.map((frame) => frame.milliseconds);
  const waiting = frames.filter((frame) => frame.waiting).length;
  assert.ok(!is_wait || waiting > frames.length / 10, `${name} waited in only ${waiting} frames`);
  const spread = `median ${round(median(times))}, worst ${round(Math.max(...times))}`;
  const count = is_wait ? `waiting in ${waiting} of ${frames.length} frames` : `${frames.length} frames`;
  row(`frame, ${platform}: ${name}`, percentile(times, 0.99), "ms", goal, `${spread}, ${count}`);
  return sum(times) / times.length;
}

/**
 * Prints the longest frame while any of these links opens. The page gets the one that was slowest on the desktop.
 * @type {(what: string, links: string[], saves?: Record<string, string>) => Promise<void>}
 */
async function openingRows(what, links, saves = {}) {
  writeFileSync(join(SCRATCH, "openings"), JSON.stringify([links, saves]));
  /** @type {number[]} */
  const times = await probe("openings", "openings");
  const slowest = links[times.indexOf(Math.max(...times))];
  const detail = links.length > 1 ? `#${slowest}, the slowest of ${links.length}` : "";
  row(`longest frame, desktop: ${what}`, Math.max(...times), "ms", FRAME_MS, detail);
  row(`longest frame, browser: ${what}`, await withScope((scope) => browser.longestFrame(scope, slowest, saves)), "ms", FRAME_MS);
}

/** The local date so many days from now, as 2027-01-31. @param {number} days */
const dateIn = (days) => new Date(Date.now() + days * 86_400_000).toLocaleDateString("sv");

/** The median milliseconds of each command. @param {string[]} commands */
function race(...commands) {
  run("hyperfine", "--shell=none", "--warmup=1", "--min-runs=3", "--max-runs=50", "--export-json=race.json", ...commands);
  return JSON.parse(readFileSync(join(SCRATCH, "race.json"), "utf8")).results.map((/** @type {any} */ it) => it.median * 1000);
}

/** @type {(...words: string[]) => number} */
function peakBytes(...words) {
  run("time", "--format=%M", "--output=peak", ARCADE, ...words);
  return Number(readFileSync(join(SCRATCH, "peak"), "utf8")) * 1024;
}

/** Percent of a core, once the picture has settled. @param {{ cpuSeconds(): number | Promise<number> }} program */
async function load(program) {
  await sleep(1500);
  const [before, began] = [await program.cpuSeconds(), performance.now()];
  await sleep(4000);
  return (((await program.cpuSeconds()) - before) / (performance.now() - began)) * 100_000;
}

/** @type {(start?: string) => Promise<import("./tools.js").Scene[]>} */
const scenes = (start = process.env.SCENE) => probe("scenes", start);

/** @type {Record<string, () => unknown>} */
const ROWS = {
  async size() {
    await withScope(async (scope) => {
      const visit = await createVisitor(scope);
      for (const link of FIRST_LINKS) {
        const name = link ? `\`${link}\`` : "the launcher";
        // This visit also warms the browser up.
        row(`gzipped bytes before play: ${name}`, (await visit(link)).bytes / 1000, "KB", 315);
        const [milliseconds] = await inTurn(3, async () => (await visit(link)).milliseconds);
        row("the time for that, at 1.6 Mbit/s", milliseconds / 1000, "s", 2.2);
      }
    });
    row("all of dist/, gzipped", sum([...gzippedFiles().values()].map((file) => file.length)) / 1000, "KB");
  },

  async start() {
    const [ours, bare] = await inTurn(11, ...[ARCADE, join(BUILT, "examples/bare")].map((it) => () => desktop.firstFrame([it])));
    ratio("first frame against a bare window, desktop", ours, bare, "ms", 1.25);
    await withScope(async (scope) => {
      const sites = [await startServer(scope), await startServer(scope, bareSite())];
      const visit = await browser.loader(scope);
      const [ours, bare] = await inTurn(11, ...sites.map((site) => () => visit(site.url)));
      ratio("first frame against a bare window, browser", ours, bare, "ms", 1.25);
    });
  },

  async window() {
    /** @type {Record<string, number>} */
    const means = {};
    for (const scene of await scenes()) means[scene.name] = frameRow("desktop", scene, await probe("frames", scene.name), 0.7);
    const [large, small] = [means["So Long, 4000x4000"], means["So Long, 100x100"]];
    if (large && small) ratio("playing 4000x4000 against 100x100", large, small, "ms a frame", 1.3);
  },

  async browser() {
    for (const scene of (await scenes()).filter(({ link }) => link !== null)) {
      frameRow("browser", scene, await withScope((scope) => browser.frames(scope, scene)), 2);
    }
  },

  async hint() {
    /** @type {import("./tools.js").Hint[]} */
    const hints = (await probe("hints")).toSorted((/** @type {any} */ a, /** @type {any} */ b) => b.seconds - a.seconds);
    for (const game of new Set(hints.map((hint) => hint.game))) {
      const slowest = hints.filter((hint) => hint.game === game);
      row(`a hint, desktop: ${game}`, slowest[0].seconds, "s", 0.3, `the slowest of ${slowest.length}, in ${slowest[0].link}`);
      const inThePage = [];
      for (const hint of slowest.slice(0, HINTS_IN_THE_PAGE)) inThePage.push(await withScope((scope) => browser.hintSeconds(scope, hint)));
      row(`a hint, browser: ${game}`, Math.max(...inThePage), "s", 1, `the desktop's ${HINTS_IN_THE_PAGE} slowest`);
    }
  },

  async key() {
    const delays = (await scenes()).flatMap(({ link, is_wait, delay }) => (link === null || is_wait ? [] : [delay ?? Infinity]));
    row("key to picture, the slowest scene", Math.max(...delays), "frame", 1, `${delays.length} scenes`);
    await withScope(async (scope) => {
      const window = await desktop.open(scope, [ARCADE, "play", "timber"]);
      for (const key of ["Space", "Escape"]) window.press(key);
      for (const [state, rest] of Object.entries({ awake: 300, dozing: 1000 })) {
        const [delay] = await inTurn(11, () => sleep(rest + Math.random() * 150).then(() => window.keyToPicture("Down")));
        row(`key to picture in a menu, desktop, ${state}`, delay, "ms", 25);
      }
    });
  },

  check() {
    const emptyHanded = peakBytes("check", mapFile("open-10"));
    for (const name of ["open-1000", "winding-1000", "open-4000", "winding-4000"]) {
      const [kind, side] = name.split("-");
      const [ours, theirs] = race(`'${ARCADE}' check '${mapFile(name)}'`, `md5sum '${mapFile(name)}'`);
      const peak = peakBytes("check", mapFile(name));
      ratio(`\`check\` against \`md5sum\`, ${kind} ${side}x${side}`, ours, theirs, "ms", 3);
      const withProgram = `${round(peak / Number(side) ** 2)} with the program itself`;
      row("its memory", (peak - emptyHanded) / Number(side) ** 2, "bytes a tile", 4, withProgram);
    }
  },

  async commands() {
    for (const side of [30, 4000]) {
      const [map, size, saves] = [mapFile(`open-${side}`), `${side}x${side}`, mkdtempSync(join(SCRATCH, "saves-"))];
      row(`\`generate\`, ${size}`, race(`'${ARCADE}' generate --width ${side} --height ${side} --seed 1`)[0], "ms");
      row(`\`solve\`, ${size} with 12 fish`, race(`'${ARCADE}' solve '${map}'`)[0], "ms");
      const [first] = await inTurn(3, () => desktop.firstFrame([ARCADE, map]));
      await withScope(async (scope) => (await desktop.open(scope, [ARCADE, map], saves), sleep(1000)));
      const [again] = await inTurn(3, () => desktop.firstFrame([ARCADE, map], saves));
      row(`first frame of a ${size} map`, first, "ms", undefined, `${round(again)} when it is resumed`);
    }
  },

  tester() {
    const sources = ["parser.c", "game.c", "event_loop.c"].map((name) => join(ROOT, "tests/fixtures/so_long", name));
    run("cc", "-O1", "-o", "so_long", ...sources, "-lX11");
    const began = performance.now();
    const { total } = JSON.parse(run(ARCADE, "test", "--json", "./so_long"));
    row("`arcade test` on a correct so_long", (performance.now() - began) / 1000, "s", undefined, `${total} cases`);
  },

  async links() {
    for (const { name, link, making, reading } of await probe("links")) {
      const detail = `${round(median(reading))} to read its ${link.length} characters`;
      row(`making the link of ${name}`, median(making), "ms", undefined, detail);
      await openingRows(`opening ${name}`, [link]);
    }
  },

  async today() {
    // Four weeks have each difficulty several times.
    const dates = Array.from({ length: 28 }, (_, ago) => dateIn(-ago));
    for (const game of GAMES) await openingRows(`making Today's ${game}`, dates.map((date) => `${game}/today/${date}`));
  },

  async saves() {
    /** @type {Record<string, string>} */
    const saves = await probe("veteran", dateIn(0));
    const folder = mkdtempSync(join(SCRATCH, "saves-"));
    for (const [name, text] of Object.entries(saves)) writeFileSync(join(folder, name), text);
    const [veteran, newcomer] = await inTurn(5, () => desktop.firstFrame([ARCADE], folder), () => desktop.firstFrame([ARCADE]));
    ratio("first frame with years of saves against none, desktop", veteran, newcomer, "ms");
    await openingRows("the launcher with years of saves", [""], saves);
    await openingRows("Today with years of saves", ["today"], saves);
    await openingRows("a title with years of saves", GAMES, saves);
    await openingRows("My maps with years of saves", ["maze/my-maps"], saves);
  },

  solve() {
    const python = process.env.LKH_PYTHON;
    if (!python) return console.log("| `solve` against LKH | not run | | set LKH_PYTHON to a Python that has elkai |");
    const others = process.env.RACE_MAPS ? ["--maps", resolve(process.env.RACE_MAPS)] : [];
    const lines = run(python, join(ROOT, "benches/solver_race.py"), ARCADE, ...others).trim().split("\n").slice(1);
    const kinds = lines.map((line) => line.split(" | "));
    const totals = kinds[0].slice(1).map((_, column) => sum(kinds.map((kind) => Number(kind[column + 1]))));
    for (const [kind, ...figures] of [...kinds, ["all of them", ...totals]]) {
      const [maps, , , ours, theirs] = figures.map(Number);
      ratio(`\`solve\` against LKH, ${kind}`, ours / maps, theirs / maps, "s a map", 0.25);
    }
    const [maps, shorter, longer] = totals;
    row("routes longer than LKH's", longer, `of ${maps}`, 0, `${shorter} shorter`);
  },

  async rest() {
    /** @type {Record<string, (scope: any, game?: string) => ReturnType<typeof desktop.open | typeof browser.open>>} */
    const platforms = {
      desktop: (scope, game) => desktop.open(scope, game ? [ARCADE, "play", game] : [ARCADE]),
      browser: (scope, game) => browser.open(scope, `#${game ?? ""}`),
    };
    for (const [platform, open] of Object.entries(platforms)) {
      const [playing, paused] = await withScope(async (scope) => {
        const program = await open(scope, "shooter");
        await program.press("Space");
        const playing = await load(program);
        await program.press("Escape");
        return [playing, await load(program)];
      });
      const unfocused = await withScope(async (scope) => {
        const program = await open(scope);
        await program.unfocus();
        return load(program);
      });
      ratio(`paused against playing, ${platform}`, paused, playing, "% of a core", 0.1);
      ratio(`unfocused against playing, ${platform}`, unfocused, playing, "% of a core", 0.1);
    }
  },

  async memory() {
    for (const [index, kilobytes] of (await Promise.all(GAMES.map((game) => probe("memory", game)))).entries()) {
      const detail = `KB at 5, 15, 30 and 60 minutes: ${[0, 2, 5, 11].map((at) => kilobytes[at]).join(", ")}`;
      row(`memory after an hour against five minutes, ${GAMES[index]}`, kilobytes[11] / kilobytes[0], "times", 1, detail);
    }
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
if (names.some((name) => !Object.hasOwn(ROWS, name))) {
  console.error(`The rows are: ${Object.keys(ROWS).join(" ")}`);
  process.exit(1);
}
console.log("| what | measured | goal, at most | detail |\n| --- | --- | --- | --- |");
for (const name of names) await ROWS[name]();
