// The address is the URL's query as an object. It says what the page shows, so that links, reload and the back button
// work. docs/explorer.md lists its keys.

/** @import { Game } from "../types.js" */

/** Merged into an address, this clears every key that belongs to one game. */
export const NO_GAME = {
  position: "",
  moves: "",
  ply: "",
  was: "",
  fork: "",
  line: "",
  puzzle: "",
  game: "",
  title: "",
  whiteName: "",
  blackName: "",
  white: "",
  black: "",
  turn: "",
  hands: "",
};

/** @typedef {"variant" | "rules" | "mode" | "opponent" | "side" | "values" | keyof typeof NO_GAME} Key */
/** @typedef {Partial<Record<Key, string>>} Address */

const KEYS = /** @type {Key[]} */ (["variant", "rules", "mode", ...Object.keys(NO_GAME), "opponent", "side", "values"]);

/** @returns {Address} */
export function readAddress(search = location.search) {
  const query = new URLSearchParams(search);
  return Object.fromEntries(KEYS.map((key) => [key, query.get(key)]).filter(([, value]) => value));
}

/** @param {Address} address */
export function link(address) {
  const query = new URLSearchParams(KEYS.map((key) => [key, address[key] ?? ""]).filter(([, value]) => value));
  return `?${query}`.replaceAll("%2F", "/");
}

/** @type {(address: Address) => {variant: string, rules: string}} */
export const rulesOf = ({ variant = "", rules = "" }) => ({ variant, rules });

/** @type {(one: Address, other: Address) => boolean} */
export const sameRules = (one, other) => link(rulesOf(one)) === link(rulesOf(other));

/**
 * The address keys for a game's first `plies` moves, followed by the moves in `next`.
 * @param {Game} game
 * @param {number} plies
 * @param {string[]} next
 */
export function upTo(game, plies, ...next) {
  const moves = [...game.record.slice(0, plies).map(({ move }) => move), ...next].join(" ");
  return { position: game.start ?? "", moves, ply: "", was: "" };
}

/**
 * The address key for another ply of the same game. The later moves stay, for Redo.
 * @param {Game} game
 * @param {number} ply
 * @returns {Address}
 */
export function atPly(game, ply) {
  return { ply: ply >= game.record.length ? "" : String(Math.max(0, ply)) };
}

/** @type {(game: Game) => Address} */
export const wholeGame = (game) => ({ ...upTo(game, game.record.length), ...atPly(game, game.ply) });
