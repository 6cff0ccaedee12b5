// The chunks of the published program. Each adds itself to the running core as it is instantiated.

// As `request_chunk` in web/mod.rs reads them.
const PENDING = 0;
const LOADED = 1;
const FAILED_TO_LOAD = 2;

/**
 * @typedef {object} Chunk
 * @property {number} state
 * @property {AbortController} abortController
 * @property {Promise<void>} [done]
 * @property {unknown} [error]
 * @property {boolean} [isNotFound] The server no longer has it.
 */

/** @type {Map<string, Chunk>} */
const chunks = new Map();
/** @type {Promise<{ unpacker: WebAssembly.Module, bytes: Uint8Array, instance: Promise<WebAssembly.Instance> }>} */
let core;
/** The screen that the URL leads to has been shown. */
let isReady = false;

/** Gives the program's exports, once it has the chunk that the URL seems to need or that chunk has failed. */
async function loadProgram() {
  const wasm = WebAssembly.compileStreaming(wasmDownload);
  if (!CHUNK_NAMES.length) return (await WebAssembly.instantiate(await wasm, importObject)).exports;
  const [coreDownload, chunkDownload] = firstDownloads;
  core = wasm.then(async (unpacker) => {
    const bytes = await unpack(unpacker, await coreDownload, new Uint8Array());
    return { unpacker, bytes, instance: WebAssembly.instantiate(bytes, importObject).then(({ instance }) => instance) };
  });
  const chunk = loadChunk(FIRST_CHUNK_NAME, chunkDownload);
  const { exports } = await (await core).instance;
  await chunk.done;
  return exports;
}

/**
 * Never rejects. The chunk's state says what happened.
 * @param {string} name
 * @param {Promise<Response>} [download] One that has already been started.
 */
function loadChunk(name, download) {
  chunks.get(name)?.abortController.abort();
  /** @type {Chunk} */
  const chunk = { state: PENDING, abortController: new AbortController() };
  async function load() {
    try {
      const response = await (download ?? fetchChunk(name, chunk.abortController.signal));
      chunk.isNotFound = response.status === 404;
      const { unpacker, bytes, instance } = await core;
      const module = await WebAssembly.compile(await unpack(unpacker, response, bytes));
      await WebAssembly.instantiate(module, { "": (await instance).exports });
      chunk.state = LOADED;
    } catch (error) {
      Object.assign(chunk, { state: FAILED_TO_LOAD, error });
    }
    resumeFrames();
  }
  chunk.done = load();
  chunks.set(name, chunk);
  return chunk;
}

/** @param {string} name */
function requestChunk(name) {
  const chunk = chunks.get(name) ?? loadChunk(name);
  // The game's own way to try again would be hidden behind the notice.
  if (chunk.state === FAILED_TO_LOAD && !isReady) queueMicrotask(() => showFatalError("The game could not be loaded.", chunk.error));
  return chunk.state;
}

/** @param {string} name */
function retryChunk(name) {
  // A newer release has replaced this one. The URL leads to the same screen in that.
  if (chunks.get(name)?.isNotFound) setTimeout(() => location.reload());
  else loadChunk(name);
}

function showReady() {
  if (isReady) return;
  isReady = true;
  getElement("notice").hidden = true;
  // The first picture is painted before anything else is fetched.
  setTimeout(prefetchChunks);
}

/** One at a time, so that a chunk that the player asks for shares the connection with only one other. */
async function prefetchChunks() {
  // The way to every game leads through the menus.
  for (const name of CHUNK_NAMES.length ? new Set(["menus", ...CHUNK_NAMES]) : []) {
    const chunk = chunks.get(name);
    await (chunk && chunk.state !== FAILED_TO_LOAD ? chunk : loadChunk(name)).done;
  }
  // Without a service worker, as in a private window, the game is only not there offline.
  tryOr(() => navigator.serviceWorker.register("worker.js").catch(() => {}), undefined);
}
