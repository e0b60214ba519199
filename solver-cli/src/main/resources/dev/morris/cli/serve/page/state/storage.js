// What outlives a reload. Where the browser's storage is shut or full, it lasts as long as the page.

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
