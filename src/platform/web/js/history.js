// The browser's history, which has one entry for each open scene. An entry's state is `{ sceneIndex }`.

/** The game has yet to read the current URL. */
let isNavigationPending = true;
/** The `sceneIndex` that Back or Forward last led to. It is `MISSING` after a load or a typed URL. */
let navigatedSceneIndex = MISSING;
/** A call of `history.go` has yet to fire its popstate event. */
let isTraversing = false;
/** The URL fragment of each open scene, from the bottom up. @type {string[]} */
let targetFragments = [];

function takePendingFragment() {
  if (!isNavigationPending) return undefined;
  isNavigationPending = false;
  const fragment = location.hash.slice(1);
  return tryOr(() => decodeURIComponent(fragment), fragment);
}

/** Makes the current entry that of the top scene. It throws in a sandboxed iframe, which has no history. */
function syncHistory() {
  if (isTraversing || isNavigationPending) return;
  // An entry that the game did not make becomes that of the bottom scene.
  const currentIndex = history.state?.sceneIndex ?? 0;
  const topIndex = targetFragments.length - 1;
  if (topIndex < currentIndex) {
    history.go(topIndex - currentIndex);
    isTraversing = true;
  }
  for (let sceneIndex = currentIndex; sceneIndex <= topIndex; sceneIndex++) {
    const fragment = targetFragments[sceneIndex];
    const url = fragment ? `#${encodeURI(fragment)}` : location.pathname + location.search;
    history[sceneIndex === currentIndex ? "replaceState" : "pushState"]({ sceneIndex }, "", url);
  }
}

/** Also fires when a URL is typed. */
function onPopState() {
  isNavigationPending = !isTraversing;
  navigatedSceneIndex = history.state?.sceneIndex ?? MISSING;
  isTraversing = false;
  tryOr(syncHistory, undefined);
}
