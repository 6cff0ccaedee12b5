// What web/mod.rs imports, the page's listeners, and loading. scripts/web puts this after the directory's other scripts.

/** Kept, because the game asks many times a frame. It follows the preference by itself. */
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let hasUnloadGuard = false;

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
  // After a jump of the wall clock, macroquad would count off all the lost time in sixtieths of a second.
  now: () => performance.now() / 1000,
  arcade_unix_time_seconds: () => Date.now() / 1000,
  arcade_copy_return_buffer(destination) {
    new Uint8Array(wasm_memory.buffer).set(returnBuffer, destination >>> 0);
    returnBuffer = new Uint8Array();
  },
  arcade_read: (pointer, length) => tryOr(() => returnString(localStorage.getItem(decodeStorageKey(pointer, length))), FAILED),
  arcade_write: (pointer, length, text, size) =>
    tryOr(() => (localStorage.setItem(decodeStorageKey(pointer, length), decodeString(text, size)), true), false),
  arcade_remove: (pointer, length) => tryOr(() => (localStorage.removeItem(decodeStorageKey(pointer, length)), true), false),
  arcade_list_names: () => tryOr(() => returnString(listStoredNames()), FAILED),
  arcade_was_hidden: () => pendingEvents.delete("hidden"),
  arcade_saved_elsewhere: () => pendingEvents.delete("saved"),
  arcade_storage_is_at_risk: isStorageAtRisk,
  arcade_local_date(clock) {
    const offset = new Date(clock * 1000).getTimezoneOffset() * 60;
    return returnString(new Date((clock - offset) * 1000).toJSON()?.slice(0, 10));
  },
  arcade_sync_history(pointer, length) {
    targetFragments = JSON.parse(decodeString(pointer, length));
    tryOr(syncHistory, undefined);
  },
  arcade_next_fragment: () => returnString(takePendingFragment()),
  arcade_history_index: () => navigatedSceneIndex,
  arcade_next_file: () => returnString(files[0]?.name),
  arcade_file_text: () => returnString(files.shift()?.text),
  arcade_dropped_directory: () => returnString(takeDirectoryName()),
  arcade_picked_import: () => Boolean(fileSource.isImport),
  arcade_was_copied: () => pendingEvents.delete("copied"),
  arcade_next_legend: () => returnString(pendingLegends.shift()),
  arcade_request_chunk: (pointer, length) => requestChunk(decodeString(pointer, length)),
  arcade_retry_chunk: (pointer, length) => retryChunk(decodeString(pointer, length)),
  arcade_show_ready: showReady,
  arcade_are_nodes_requested: () => pendingEvents.delete("nodes"),
  arcade_publish_nodes: (pointer, length) => (nodesJson = decodeString(pointer, length)),
  arcade_pixel_ratio: () => devicePixelRatio,
  arcade_pad_is_standard: isStandardPad,
  arcade_pad_buttons: getPadButtonBits,
  arcade_pad_axis: (pad, axis) => pads[pad]?.axes[axis] ?? 0,
  arcade_log: (pointer, length) => console.log(decodeString(pointer, length)),
  arcade_announce: (pointer, length) => (getElement("announcement").textContent = decodeString(pointer, length)),
  arcade_panic: (pointer, length) => reportCrash(decodeString(pointer, length)),
  arcade_pick_file: (pointer, length) => pickFile(decodeString(pointer, length)),
  arcade_download: (pointer, length, text, size) => download(decodeString(pointer, length), decodeString(text, size)),
  arcade_page_url: () => returnString(location.href.split(/[?#]/)[0]),
  arcade_share: (pointer, length) => share(decodeString(pointer, length)),
  arcade_set_idle: (flag) => (isIdle = Boolean(flag)),
  arcade_claim_key: () => (isKeyClaimed = true),
  arcade_set_unload_guard: (flag) => (hasUnloadGuard = Boolean(flag)),
  // The whole page, so that the canvas stays clear of notches. An iPhone has no fullscreen.
  arcade_set_fullscreen: (flag) =>
    (flag ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
  arcade_is_fullscreen: () => Boolean(document.fullscreenElement),
  arcade_prefers_touch: () => matchesMedia("(pointer: coarse)"),
  arcade_prefers_reduced_motion: () => reducedMotion.matches,
};

function addListeners() {
  const inputs = "keydown keyup pointerdown pointermove pointerup wheel resize focus blur popstate gamepadconnected";
  for (const type of inputs.split(" ")) addEventListener(type, resumeFrames, true);
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, startAudio, true);
  addEventListener("focus", () => audioContext && startAudio());
  addEventListener("blur", () => setTimeout(suspendAudioIfInactive, AUDIO_SUSPEND_DELAY_MS));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && reportCrash(error));
  addEventListener("popstate", onPopState);
  addEventListener("storage", () => pendingEvents.add("saved"));
  addEventListener("online", () => isReady && prefetchChunks());
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return audioContext && startAudio();
    saveNow();
    suspendAudioIfInactive();
  });

  addEventListener("beforeunload", (event) => hasUnloadGuard && isRunning && !isReloading && event.preventDefault());
  addEventListener("drop", onDrop, true);
  addEventListener("focus", readLayout);
  // These bubble up to the window after the canvas has passed them to the game.
  for (const type of ["keydown", "mouseup", "touchend"]) addEventListener(type, runGestureFrame);
  canvas.onkeydown = onKeyDown;
  canvas.onkeyup = onKeyUp;
  canvas.onkeypress = onKeyPress;

  // The safe area can change while the window does not.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    // A touch does not focus an iframe, and a drag that ends outside the canvas must still end.
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
  };
  // Phones take the graphics back from a tab in the background.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    saveNow();
    showFatalError("The browser took the graphics away. Reload to carry on.", "");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

async function start() {
  // gl.js gets this same context later. Pixel art needs none of the defaults.
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context) {
    return showFatalError("Pocket Arcade needs WebGL, which this browser has turned off or does not have.", "");
  }
  // gl.js opens an alert when this extension is missing, as it is in WebKit. The game has no use for it.
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (/** @type {string} */ name) => name === "WEBGL_depth_texture" || getExtension(name) });
  Object.assign(importObject.env, imports);
  try {
    wasm_exports = /** @type {any} */ (await loadProgram());
  } catch (error) {
    return showFatalError("The game could not be loaded.", error);
  }
  wasm_memory = wasm_exports.memory;
  isRunning = true;
  wasm_exports.main();
  // Not sooner, because gl.js has only now set the handlers that ours replace.
  addListeners();
  readLayout();
}

start().catch(reportCrash);
