// Remembers which puzzles have been solved, and which have had their solution shown.

/** @import { Puzzle, Variant } from "../types.js" */
import { link } from "./address.js";
import { sessionValue, tryStorage } from "./storage.js";

const KEY = "morris-solved-puzzles";

/** @type {Set<string>} */
const solved = new Set();
const shown = sessionValue("shown-solutions", /** @type {string[]} */ ([]));

/** Another browser tab may have added to the list, so it is read at every use. */
function allSolved() {
  for (const entry of tryStorage(() => localStorage.getItem(KEY)?.split("\n")) ?? []) solved.add(entry);
  return solved;
}

/** @type {(variant: Variant, puzzle: Puzzle) => string} */
const idOf = (variant, { position }) => `${variant.link.rules ? link(variant.link) : variant.name} ${position}`;

/** @type {(variant: Variant, puzzle: Puzzle) => boolean} */
export const isSolved = (variant, puzzle) => allSolved().has(idOf(variant, puzzle));

/** @type {(variant: Variant, puzzle: Puzzle) => void} */
export const markShown = (variant, puzzle) => shown.set([...new Set(shown.get()).add(idOf(variant, puzzle))]);

/**
 * Does nothing once the solution has been shown.
 * @param {Variant} variant
 * @param {Puzzle} puzzle
 */
export function markSolved(variant, puzzle) {
  if (shown.get().includes(idOf(variant, puzzle))) return;
  const all = allSolved().add(idOf(variant, puzzle));
  tryStorage(() => localStorage.setItem(KEY, [...all].join("\n")));
}
