import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./app.js";

test("the same seed and inputs give the same final state natively and in wasm", async () => {
  const native = execFileSync(join(ROOT, "target/debug/examples/replay"), { encoding: "utf8" }).trim().split("\n");

  /** @type {string[]} */
  const wasm = [];
  /** @type {(pointer: number, length: number) => void} */
  const log = (pointer, length) => void wasm.push(Buffer.from(memory.buffer, pointer, length).toString());
  const env = new Proxy({}, { get: (_, name) => (name === "arcade_log" ? log : () => assert.fail(`the rules called ${String(name)}`)) });
  const bytes = readFileSync(join(ROOT, "target/wasm32-unknown-unknown/web/examples/replay.wasm"));
  const { memory, main } = /** @type {any} */ ((await WebAssembly.instantiate(bytes, { env })).instance.exports);
  main();

  assert.deepEqual(wasm, native);
  assert.equal(new Set(native.map((line) => line.split(" ")[0])).size, 5);
});
