// The address says what the page shows, so that links, reload and the back button work. Most of its keys are the URL's
// query, which docs/explorer.md lists. The private ones mean nothing to another browser, or are too long for a link,
// and travel in the history entry.

/** @import { Game } from "../types.js" */

const NOTHING_PRIVATE = {
  /** Tells a game that somebody has played from every other. */
  id: "",
  /** The id of the game that New game has just put away. */
  left: "",
  /** The text of the record that the game came from, with its notes. */
  record: "",
  /** Set if that record has more than a link can hold. */
  exceedsLink: "",
  /** The id of the file that holds the game. */
  file: "",
};

/** Merged into an address, this clears every key that belongs to one game. */
export const NO_GAME = {
  position: "",
  moves: "",
  ply: "",
  was: "",
  fork: "",
  line: "",
  why: "",
  step: "",
  puzzle: "",
  game: "",
  title: "",
  whiteName: "",
  blackName: "",
  result: "",
  termination: "",
  white: "",
  black: "",
  turn: "",
  hands: "",
  ...NOTHING_PRIVATE,
};

/** @typedef {"variant" | "rules" | "mode" | "opponent" | "side" | "values" | keyof typeof NO_GAME} Key */
/** @typedef {Partial<Record<Key, string>>} Address */

const KEYS = /** @type {Key[]} */ (["variant", "rules", "mode", ...Object.keys(NO_GAME), "opponent", "side", "values"]);
const PUBLIC_KEYS = KEYS.filter((key) => !(key in NOTHING_PRIVATE));
const PRIVATE_KEYS = KEYS.filter((key) => key in NOTHING_PRIVATE);

/** @type {(address: Address, keys: Key[]) => Record<string, string>} Those of the keys that have a value. */
export const only = (address, keys) =>
  Object.fromEntries(keys.flatMap((key) => (address[key] ? [[key, address[key]]] : [])));

/** @type {(search: string) => Address} */
export const readLink = (search) => only(Object.fromEntries(new URLSearchParams(search)), PUBLIC_KEYS);

/** @type {(address: Address) => string} */
export const link = (address) => `?${new URLSearchParams(only(address, PUBLIC_KEYS))}`.replaceAll("%2F", "/");

/** @type {() => Address} */
export const currentAddress = () => ({ ...readLink(location.search), ...history.state });

/**
 * @param {Address} address
 * @param {boolean} isNewEntry whether Back should return to the present address, if that differs
 */
export function setAddress(address, isNewEntry) {
  const differs = link(address) !== location.search || (address.file ?? "") !== (history.state?.file ?? "");
  history[isNewEntry && differs ? "pushState" : "replaceState"](only(address, PRIVATE_KEYS), "", link(address));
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
