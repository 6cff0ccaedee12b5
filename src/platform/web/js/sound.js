// WebAudio, which asks the game for samples.

/** Long enough for the mixer to fade out. */
const AUDIO_SUSPEND_DELAY_MS = 300;

/** @type {AudioContext | undefined} */
let audioContext;

/** Browsers allow sound only once a key has been pressed or a tap has ended. */
function startAudio() {
  if (!isRunning || audioContext?.state === "running") return;
  if (!audioContext) {
    // Without this, an iPhone's silent switch mutes the page.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audioContext = new AudioContext();
    // An AudioWorklet could not reach the wasm's memory without headers that static hosts do not send.
    const node = audioContext.createScriptProcessor(matchesMedia("(pointer: coarse)") ? 1024 : 512, 0, 1);
    node.onaudioprocess = ({ outputBuffer: buffer }) => {
      const pointer = wasm_exports.arcade_sound(buffer.length, buffer.sampleRate);
      if (isRunning) buffer.copyToChannel(new Float32Array(wasm_memory.buffer, pointer >>> 0, buffer.length), 0);
    };
    node.connect(audioContext.destination);
  }
  audioContext.resume().catch(() => {});
}

function suspendAudioIfInactive() {
  if (document.hidden || !document.hasFocus() || !isRunning) audioContext?.suspend();
}
