// localStorage, whose writes are whole and done when they return. Any use of it can throw.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    // saves.js tells the player of blocked storage.
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns Whether storage took it.
 */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * True once in this browser, so that an offer never nags.
 * @param {string} offer
 */
export function isFirstTime(offer) {
  const key = `pocketwords.offered.${offer}`;
  return recall(key) === null && remember(key, "yes");
}

/** @param {unknown} error From a write. */
export function troubleOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function decode(text) {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    // The core will find it damaged.
    return new TextEncoder().encode(text);
  }
}
