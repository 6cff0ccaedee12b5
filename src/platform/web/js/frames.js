// The frame loop, and what ends it.

/** The interval between frames while `isIdle`. Any input ends the wait. */
const IDLE_FRAME_MS = 400;

let isRunning = false;
let isIdle = false;
/** @type {number | undefined} */
let idleTimer;

function runFrame() {
  try {
    wasm_exports.frame();
  } catch (error) {
    reportCrash(error);
  }
}

let nodesJson = "[]";

/** For end-to-end tests: runs a frame and returns its semantic nodes, as `PublishedNode` in window_runner.rs. */
Object.assign(window, {
  arcadeNodes() {
    pendingEvents.add("nodes");
    if (isRunning) runFrame();
    return JSON.parse(nodesJson);
  },
});

/** Hidden tabs get no frames, so the game is given one in which to save. */
function saveNow() {
  pendingEvents.add("hidden");
  if (isRunning) tryOr(() => wasm_exports.frame(), undefined);
}

/**
 * Safari grants the clipboard, the file picker, sharing and fullscreen only inside a key's or a tap's own event,
 * so the game is given a frame there.
 * @param {Event} event
 */
function runGestureFrame(event) {
  const isRepeat = event instanceof KeyboardEvent && event.repeat;
  if (event.isTrusted && !isRepeat) runFrame();
}

/** Replaces the loop in gl.js, which cannot slow down. */
animation = () => {
  readPads();
  runFrame();
  if (!isRunning) return;
  // Pads send no events, so they have to be watched.
  if (isIdle && !(document.hasFocus() && pads.some(Boolean))) idleTimer = window.setTimeout(resumeFrames, IDLE_FRAME_MS);
  else requestAnimationFrame(animation);
};

function resumeFrames() {
  if (idleTimer === undefined) return;
  clearTimeout(idleTimer);
  idleTimer = undefined;
  requestAnimationFrame(animation);
}

/** @type {(message: string, detail: unknown) => void} */
function showFatalError(message, detail) {
  if (!getElement("reload").hidden) return;
  isRunning = false;
  // gl.js would go on sending input to a game that cannot take it.
  wasm_exports = new Proxy(/** @type {any} */ ({}), { get: () => () => 0 });
  suspendAudioIfInactive();
  getElement("message").textContent = message;
  getElement("detail").textContent = String(detail);
  getElement("notice").hidden = getElement("reload").hidden = false;
  getElement("reload").focus();
}

/** @param {unknown} cause */
function reportCrash(cause) {
  showFatalError("Sorry, the game crashed. Reload to carry on from your last save.", cause);
}
