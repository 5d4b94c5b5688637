// What this tab keeps across a reload. Where the browser refuses storage, it is kept until then.

/** @type {Map<string, string>} */
const kept = new Map();

/** @param {string} name */
export function recalled(name) {
  try {
    return kept.get(name) ?? sessionStorage.getItem(location.pathname + " " + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  kept.set(name, value);
  try {
    sessionStorage.setItem(location.pathname + " " + name, value);
  } catch {
    // The copy in memory serves.
  }
}
