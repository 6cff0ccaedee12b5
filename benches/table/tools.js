// What every row needs: programs to run, a folder to run them in, and a little statistics.

import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../tests/e2e/app.js";

export const BUILT = process.env.BUILT ?? join(ROOT, "target/release");
export const ARCADE = join(BUILT, "arcade");
export const PROBE = join(BUILT, "examples/probe");
export const SCRATCH = mkdtempSync(join(tmpdir(), "arcade-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/**
 * @typedef {object} Scene One of benches/table/probe/scenes.rs.
 * @property {string} name
 * @property {string | null} link
 * @property {(string | null)[]} keys
 * @property {number} frames
 * @property {boolean} is_wait
 * @property {number} frames_a_key
 * @property {Record<string, string>} saves
 * @property {number | null} delay
 */

/** @typedef {{ milliseconds: number, waiting: boolean }} Frame */
/** @typedef {{ game: string, link: string, keys: string[], seconds: number }} Hint One of probe/hints.rs. */

/** @type {(program: string, ...words: (string | number)[]) => string} */
export const run = (program, ...words) =>
  execFileSync(program, words.map(String), { cwd: SCRATCH, encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });

/** @type {(what: string, which?: string) => Promise<any>} */
export async function probe(what, which = "") {
  const answer = join(SCRATCH, `${what} ${which}.json`);
  // Mesa then takes every call, but rasterises nothing.
  const env = { ...process.env, GALLIUM_NOOP: "1" };
  await promisify(execFile)(PROBE, [answer, what, which], { cwd: SCRATCH, env, maxBuffer: 1e8 });
  return JSON.parse(readFileSync(answer, "utf8"));
}

/** The path of a map such as `open-1000`. @param {string} name */
export function mapFile(name) {
  const path = join(SCRATCH, `${name}.ber`);
  if (!existsSync(path)) run(PROBE, path, "map", name);
  return path;
}

/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (/** @type {number[]} */ values) => percentile(values, 0.5);
export const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value, 0);

/**
 * Takes several measurements in turn, so that they meet the same machine, and gives the median of each.
 * @param {number} rounds
 * @param {(() => Promise<number>)[]} measures
 */
export async function inTurn(rounds, ...measures) {
  const results = measures.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map(median);
}
