// Drives scripts/split/unpack.rs, which turns a download back into wasm.

/** About a millisecond's work. */
const SLICE_BYTES = 32 << 10;

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(packed: number, length: number, dictionary: number, dictionaryLength: number) => number} open_stream
 * @property {(stream: number, into: number, length: number) => number} read_stream
 */

/**
 * @param {WebAssembly.Module} module
 * @param {Response} response
 * @param {Uint8Array} dictionary
 */
async function unpack(module, response, dictionary) {
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  const packed = new Uint8Array(await response.arrayBuffer());
  const unpacker = /** @type {Unpacker} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(module)).exports));
  /** @param {Uint8Array} bytes */
  function copyIn(bytes) {
    const pointer = unpacker.reserve(bytes.length);
    new Uint8Array(unpacker.memory.buffer).set(bytes, pointer);
    return pointer;
  }
  const stream = unpacker.open_stream(copyIn(packed), packed.length, copyIn(dictionary), dictionary.length);
  const destination = unpacker.reserve(SLICE_BYTES);
  const slices = [];
  for (;;) {
    const length = unpacker.read_stream(stream, destination, SLICE_BYTES);
    if (length < 0) throw new Error(`${response.url} is damaged`);
    if (length === 0) return concatBytes(slices);
    slices.push(new Uint8Array(unpacker.memory.buffer).slice(destination, destination + length));
    // A game may be running, and must not miss a frame.
    if (isReady) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @param {Uint8Array[]} slices */
function concatBytes(slices) {
  const bytes = new Uint8Array(slices.reduce((length, slice) => length + slice.length, 0));
  let pointer = 0;
  for (const slice of slices) {
    bytes.set(slice, pointer);
    pointer += slice.length;
  }
  return bytes;
}
