/** What the browser remembers. One that forbids storage, or holds rubbish, remembers nothing. */

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [place]
 * @returns {any}
 */
export function recall(name, place = "localStorage") {
  try {
    return JSON.parse(window[place].getItem(`rulebridge.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [place]
 * @returns {boolean} Whether it was kept.
 */
export function remember(name, value, place = "localStorage") {
  try {
    window[place].setItem(`rulebridge.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
