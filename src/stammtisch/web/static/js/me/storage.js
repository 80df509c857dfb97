/** Versioned JSON in the browser's storage, which may be cleared, full or switched off at any time. */

/**
 * @param {string} key
 * @param {number} version
 * @returns {Record<string, any> | null}
 */
export function readStored(key, version) {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    return stored?.version === version ? stored : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {{version: number} | null} value null removes it
 */
export function store(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {
    // The page still has the value, and the server is where it belongs.
  }
}
