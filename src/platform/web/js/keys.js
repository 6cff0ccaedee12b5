// The keyboard: what is printed on the keys, and which keys stay with the browser.

/** The keys that gl.js gets wrong, and the numbers that miniquad knows them by. It has none for Backquote. */
const KEY_CODE_OVERRIDES = new Map(Object.entries({ Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347, Backquote: 0 }));
const SUPPRESSED_CODES = /^(Arrow\w+|Tab|Backspace)$/;
/** Space scrolls the page, and Firefox starts a search on the other two. */
const SUPPRESSED_CHARACTERS = [" ", "/", "'"];

/**
 * Two characters each: a physical key's US legend, and its legend on this keyboard.
 * @type {string[]}
 */
const pendingLegends = [];
let isReloading = false;
let isKeyClaimed = false;

/** miniquad's number for a key. For a key that types something, that is its character on a US keyboard. */
function toMiniquadKey(/** @type {string} */ code) {
  const override = KEY_CODE_OVERRIDES.get(code);
  if (override !== undefined) return override;
  // gl.js would complain of any other key in the console.
  const isKnown = !/^(Intl|Audio|Media|Browser|Launch|Lang|Kana|Convert|NonConvert|Unidentified|$)/.test(code);
  return isKnown ? (into_sapp_keycode(code) ?? 0) : 0;
}

/** @type {(legend: string, code: string) => void} */
function recordLegend(legend, code) {
  if (legend.length === 1) pendingLegends.push(String.fromCharCode(toMiniquadKey(code)) + legend);
}

/** Only Chromium reports the layout. Elsewhere each key is learnt when it is first pressed. */
async function readLayout() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach(recordLegend);
  resumeFrames();
}

/** As in a browser's own shortcuts, a key with no Latin letter is named by its physical key. @param {KeyboardEvent} event */
const getShortcutLetter = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** Runs a frame, and returns whether the game has a binding for the key that it was just sent. */
function runKeyFrame() {
  isKeyClaimed = false;
  runFrame();
  return isKeyClaimed;
}

/** Replaces the handler in gl.js. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
  isReloading = key === "F5" || ((ctrlKey || metaKey) && getShortcutLetter(event) === "r");
  if (isReloading) return;

  if (!shiftKey && !altKey && !event.getModifierState("AltGraph")) recordLegend(key, code);
  // The bits of miniquad's KeyMods.
  wasm_exports.key_down(toMiniquadKey(code), (+ctrlKey << 1) | (+altKey << 2) | (+metaKey << 3), event.repeat);

  // Starfall's player may pause while holding Shift to focus.
  const opensTaskManager = shiftKey && key === "Escape";
  if (ctrlKey || altKey || metaKey || /^F\d/.test(code)) {
    if (runKeyFrame()) event.preventDefault();
  } else if (SUPPRESSED_CODES.test(code) || opensTaskManager) {
    event.preventDefault();
  } else if (SUPPRESSED_CHARACTERS.includes(key)) {
    // This also prevents the keypress event, which would have brought the character.
    event.preventDefault();
    wasm_exports.key_press(key.charCodeAt(0));
  }
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  wasm_exports.key_up(toMiniquadKey(event.code), 0);
}

/** gl.js would drop what AltGr types on Windows, where that counts as Ctrl and Alt. @param {KeyboardEvent} event */
function onKeyPress(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (!isShortcut) wasm_exports.key_press(event.charCode);
}
