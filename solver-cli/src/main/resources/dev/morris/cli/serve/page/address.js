// The page's state lives in its address, so that links, reload and the back button work.

/** @import { Game } from "./types.js" */

const KEYS = /** @type {const} */ ([
  "variant",
  "mode",
  "position",
  "moves",
  "ply",
  "opponent",
  "side",
  "values",
  "puzzle",
  "title",
  "white",
  "black",
  "turn",
  "hands",
]);

/** @typedef {Partial<Record<(typeof KEYS)[number], string>>} Address */

/** Clears all that belongs to one game. */
export const NO_GAME = {
  position: "",
  moves: "",
  ply: "",
  puzzle: "",
  title: "",
  white: "",
  black: "",
  turn: "",
  hands: "",
};

/** @returns {Address} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(KEYS.map((key) => [key, query.get(key)]).filter(([, value]) => value));
}

/** @param {Address} address */
export function link(address) {
  const query = new URLSearchParams(KEYS.map((key) => [key, address[key] ?? ""]).filter(([, value]) => value));
  return `?${query}`.replaceAll("%2F", "/");
}

/**
 * The game's first moves, and then another if one is given.
 * @param {Game} game
 * @param {number} plies
 * @param {string[]} next
 * @returns {Address}
 */
export function upTo(game, plies, ...next) {
  return { moves: [...game.record.slice(0, plies).map(({ move }) => move), ...next].join(" "), ply: "" };
}

/**
 * Another place in the same game; the moves after it stay, for redo.
 * @param {Game} game
 * @param {number} ply
 * @returns {Address}
 */
export function atPly(game, ply) {
  return { ply: ply >= game.record.length ? "" : String(Math.max(0, ply)) };
}
