// A stand-in for the Gamepad API. The game polls it once a frame, so a press lasts exactly one frame.

export const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");

/** Runs in the page. */
export function mockPads() {
  /** @type {unknown[]} */
  const pads = [null, null, null, null];
  /** @type {[number, unknown][]} */
  const changes = [];
  navigator.getGamepads = () => {
    const change = changes.shift();
    if (change) pads[change[0]] = change[1];
    return /** @type {Gamepad[]} */ ([...pads]);
  };
  Object.assign(window, { changes });
}

/** @param {import("playwright-core").Page} page */
export function createPad(page, index = 0, mapping = "standard") {
  /** @param {({ button?: string, axes?: number[] } | null)[]} states */
  async function send(...states) {
    const pads = states.map(
      (state) => state && { mapping, axes: state.axes ?? [0, 0], buttons: BUTTONS.map((name) => ({ pressed: name === state.button })) },
    );
    await page.evaluate((changes) => Reflect.get(window, "changes").push(...changes), pads.map((pad) => [index, pad]));
    await page.waitForFunction(() => Reflect.get(window, "changes").length === 0);
  }
  return {
    /** @param {string[]} buttons */
    press: (...buttons) => send(...buttons.flatMap((button) => [{ button }, {}])),
    /** @param {number[]} axes */
    flick: (...axes) => send({ axes }, {}),
    /** @param {{ button?: string, axes?: number[] }} state */
    hold: (state) => send(state),
    unplug: () => send(null),
  };
}
