// Remembers which puzzles have been solved: in the browser's storage, or for this visit where that is shut.

const KEY = "morris-solved-puzzles";

/** @type {Set<string>} */
const solved = new Set(tryStorage(() => localStorage.getItem(KEY)?.split("\n")));

/**
 * @template T
 * @param {() => T} use
 */
function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(variant: string, position: string) => boolean} */
export const isSolved = (variant, position) => solved.has(`${variant} ${position}`);

/** @type {(variant: string, position: string) => void} */
export const markSolved = (variant, position) => {
  solved.add(`${variant} ${position}`);
  tryStorage(() => localStorage.setItem(KEY, [...solved].join("\n")));
};
