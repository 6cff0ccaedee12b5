// Files that the player picks, drops or downloads.

/** A map has the same limit as on the desktop. An export has about the longest text that a browser can hold. */
const MAX_MAP_BYTES = 64 << 20;
const MAX_EXPORT_BYTES = 500 << 20;
/** The total size of the files that are read for a pack. It is several times the capacity of My maps in a browser. */
const MAX_PACK_BYTES = 8 << 20;

/** @type {{ name: string, text?: string }[]} */
const files = [];
/** Where `files` came from. @type {{ directoryName?: string, isImport?: boolean }} */
let fileSource = {};

/** @type {(file: File) => Promise<string | undefined>} */
const readText = (file) =>
  new Promise((resolve) => {
    if (file.size > (/\.json/i.test(file.name) ? MAX_EXPORT_BYTES : MAX_MAP_BYTES)) return resolve(undefined);
    // Unlike file.text(), a FileReader follows a UTF-16 byte order mark.
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.toString());
    reader.readAsText(file);
  });

/** Returns the smallest of `candidates` that fit in `MAX_PACK_BYTES`, or the only one. @param {File[]} candidates */
function selectFilesToRead(candidates) {
  if (candidates.length === 1) return new Set(candidates);
  let totalBytes = 0;
  return new Set(candidates.toSorted((a, b) => a.size - b.size).filter((file) => (totalBytes += file.size) <= MAX_PACK_BYTES));
}

/**
 * Files that were chosen together reach the game together.
 * @param {FileList | File[] | null | undefined} chosenFiles
 * @param {typeof fileSource} source
 */
async function receiveFiles(chosenFiles, source = {}) {
  const selected = selectFilesToRead(Array.from(chosenFiles ?? []));
  const read = async (/** @type {File} */ file) => ({ name: file.name, text: selected.has(file) ? await readText(file) : undefined });
  files.push(...(await Promise.all(Array.from(chosenFiles ?? [], read))));
  fileSource = source;
  resumeFrames();
}

/** Returns the `.ber` files directly in `directory`. @param {FileSystemDirectoryEntry} directory */
async function listMapFiles(directory) {
  const reader = directory.createReader();
  /** @type {File[]} */
  const mapFiles = [];
  for (;;) {
    // Chromium returns at most 100 entries per call.
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return mapFiles;
    // macOS leaves a file of attributes, named `._NAME`, beside each file that it copies.
    for (const entry of entries.filter(({ isFile, name }) => isFile && /^(?!\._).*\.ber$/is.test(name))) {
      mapFiles.push(await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)));
    }
  }
}

/** @param {FileSystemDirectoryEntry} directory */
async function receiveDirectory(directory) {
  try {
    await receiveFiles(await listMapFiles(directory), { directoryName: directory.name });
  } catch {
    // The game reports a file without text as unreadable.
    files.push({ name: directory.name });
    fileSource = {};
    resumeFrames();
  }
}

function takeDirectoryName() {
  const { directoryName } = fileSource;
  delete fileSource.directoryName;
  return directoryName;
}

/** @param {string} accept */
function pickFile(accept) {
  const picker = /** @type {HTMLInputElement} */ (getElement("picker"));
  // Phones grey out files whose extension they do not know.
  Object.assign(picker, { accept: matchesMedia("(pointer: coarse)") ? "" : accept, value: "" });
  // Several maps make a pack.
  picker.multiple = accept === ".ber";
  picker.onchange = () => receiveFiles(picker.files, { isImport: accept !== ".ber" });
  picker.click();
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** gl.js has a drop handler too, which cuts names short and reads files of any size. @param {DragEvent} event */
function onDrop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  const entries = Array.from(event.dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry()).filter(Boolean);
  if (entries.length === 1 && entries[0]?.isDirectory) receiveDirectory(/** @type {FileSystemDirectoryEntry} */ (entries[0]));
  else receiveFiles(event.dataTransfer?.files);
}
