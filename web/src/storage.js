// Reads and writes the browser's storage, which the browser may refuse at any time.

/**
 * @param {string} prefix
 * @returns {Record<string, string | null> | null} null if the browser refuses
 */
export function readStorage(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return null;
  }
}

/**
 * Writes in order, stopping at the first failure.
 * @param {[string, string | null][]} writes
 * @returns {number} how many were made
 */
export function writeStorage(writes) {
  let made = 0;
  try {
    for (const [key, text] of writes) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      made++;
    }
  } catch {
    // Python is told the count, and tells the player.
  }
  return made;
}

/**
 * @param {string} key
 * @returns {string | null} what this tab remembered before it was reloaded
 */
export function readTabMemory(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeTabMemory(key, text) {
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // Then nothing else is saved either, and the player has been told so.
  }
}

/** Asks the browser not to erase our data when it is short of room. It may well refuse. */
export async function persistStorage() {
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // The game offers a backup whatever the answer.
  }
}
