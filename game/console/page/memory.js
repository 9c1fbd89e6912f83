// What this browser keeps from one visit to the next. One that forbids storage keeps nothing.

/** @param {"units" | "guide"} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: "units" | "guide", value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The choice still holds until the page is left.
  }
}
