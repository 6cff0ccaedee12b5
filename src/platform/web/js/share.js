// Sending a text to a friend.

/** Tries a phone's share sheet, then the clipboard, and last shows the text. @param {string} text */
async function share(text) {
  if (matchesMedia("(pointer: coarse)") && navigator.share) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or it is still open from an earlier press.
      if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    pendingEvents.add("copied");
    resumeFrames();
  } catch {
    // An iframe may be denied both. A prompt holds only one line.
    prompt("Copy this, and paste it to a friend:", text.replaceAll("\n", " "));
  }
}
