// Values that survive a reload. If the browser's storage is blocked or full, they last only as long as the page.

/**
 * A value that lasts as long as the browser's tab.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function sessionValue(name, initial) {
  const key = `morris-${name}`;
  /** @type {T} */
  let value = tryStorage(() => JSON.parse(sessionStorage.getItem(key) ?? "null")) ?? initial;
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      tryStorage(() => sessionStorage.setItem(key, JSON.stringify(next)));
    },
  };
}

/**
 * A value that outlasts the tab. Another tab may change it, so it is read at every use.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function lastingValue(name, initial) {
  const key = `morris-${name}`;
  /** @type {T | undefined} */
  let unstored;
  return {
    /** @returns {T} */
    get: () => unstored ?? tryStorage(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? initial,
    /** @param {T} next */
    set(next) {
      unstored = next;
      tryStorage(() => {
        localStorage.setItem(key, JSON.stringify(next));
        unstored = undefined;
      });
    },
  };
}

/**
 * Runs a function that uses the browser's storage, and returns undefined if it throws.
 * @template T
 * @param {() => T} use
 */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
