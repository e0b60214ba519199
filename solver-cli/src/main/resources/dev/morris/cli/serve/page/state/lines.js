// Compares lines of play. A line is its moves from the start, with spaces between them.

/** @import { Side } from "../types.js" */

/** @type {(line: string | undefined) => string[]} */
export const movesIn = (line) => line?.match(/\S+/g) ?? [];

/**
 * @param {string | undefined} one
 * @param {string | undefined} other
 */
export function sharedPlies(one, other) {
  const [ones, others] = [movesIn(one), movesIn(other)];
  const parting = ones.findIndex((move, ply) => move !== others[ply]);
  return parting < 0 ? ones.length : parting;
}

/** @type {(line: string | undefined, beginning: string | undefined) => boolean} True of equal lines too. */
export const continues = (line, beginning) => sharedPlies(line, beginning) === movesIn(beginning).length;

/**
 * A move's number, such as "3." for White's and "3…" for Black's.
 * @param {number} index the move's place in its line, from 0
 * @param {Side} first the side that begins the line
 */
export function moveNumber(index, first) {
  const sinceWhite = index + (first === "black" ? 1 : 0);
  return `${Math.floor(sinceWhite / 2) + 1}${sinceWhite % 2 === 0 ? "." : "…"}`;
}

/**
 * A line from where it leaves the nearest of some others, as in "3… c4 d4".
 * @param {string | undefined} line
 * @param {(string | undefined)[]} others
 * @param {Side} first
 */
export function departure(line, others, first) {
  const shared = Math.max(0, ...others.map((other) => sharedPlies(line, other)));
  return [moveNumber(shared, first), ...movesIn(line).slice(shared)].join(" ");
}
