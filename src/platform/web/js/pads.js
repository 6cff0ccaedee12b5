// Gamepads.

/** Without the standard mapping, the buttons after these may be anything, even switches that rest pressed. */
const UNMAPPED_BUTTON_COUNT = 10;
const STANDARD_BUTTON_COUNT = 16;

/** @type {(Gamepad | null)[]} */
let pads = [];

function readPads() {
  // The Gamepad API can be missing, or forbidden in an iframe.
  pads = tryOr(() => navigator.getGamepads(), []);
}

const isStandardPad = (/** @type {number} */ index) => pads[index]?.mapping === "standard";

/** @param {number} index */
function getPadButtonBits(index) {
  const buttons = pads[index]?.buttons.slice(0, isStandardPad(index) ? STANDARD_BUTTON_COUNT : UNMAPPED_BUTTON_COUNT);
  const bits = buttons?.reduce((bits, button, bit) => bits | (Number(button.pressed) << bit), 0) ?? MISSING;
  if (bits > 0 && navigator.userActivation?.hasBeenActive) startAudio();
  return bits;
}
