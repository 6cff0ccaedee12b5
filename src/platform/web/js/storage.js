// The saves, in localStorage.

const STORAGE_PREFIX = "pocket-arcade/";

/** @type {(pointer: number, length: number) => string} */
const decodeStorageKey = (pointer, length) => STORAGE_PREFIX + decodeString(pointer, length);

function listStoredNames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
  return keys.map((key) => key.slice(STORAGE_PREFIX.length)).join("\n");
}

/**
 * Events that the game has yet to poll.
 * @type {Set<"hidden" | "saved" | "copied" | "nodes">}
 */
const pendingEvents = new Set();
/** @type {Promise<unknown> | undefined} */
let persistRequest;
let isPersistRefused = false;

/** The browser is asked once. A page on the home screen keeps its storage in any case. */
function isStorageAtRisk() {
  persistRequest ??= Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((granted) => (isPersistRefused = !granted));
  return isPersistRefused && !matchesMedia("(display-mode: standalone), (display-mode: fullscreen)");
}
