// Strings to and from the wasm, and what the page's other scripts share.

const MISSING = -1;
const FAILED = -2;

const getElement = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const matchesMedia = (/** @type {string} */ query) => matchMedia(query).matches;

let returnBuffer = new Uint8Array();

/** @type {(pointer: number, length: number) => string} */
const decodeString = (pointer, length) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(wasm_memory.buffer, pointer >>> 0, length));

/** @param {string | null | undefined} text */
function returnString(text) {
  if (typeof text !== "string") return MISSING;
  returnBuffer = new TextEncoder().encode(text);
  return returnBuffer.length;
}

/**
 * An exception must not unwind through the wasm, and storage throws when it is full or denied.
 * @template T
 * @param {() => T} action
 * @param {T} fallback
 */
function tryOr(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}
