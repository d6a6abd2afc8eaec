// localStorage, which a browser may refuse at any time.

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
