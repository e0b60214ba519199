// Remembers the games that were played, each with its branches, so that neither New game nor another move after Undo
// loses anything.

/** @import { Side } from "../types.js" */
/** @import { Address } from "./address.js" */
import { link, only } from "./address.js";
import { continues } from "./lines.js";
import { lastingValue } from "./storage.js";

const MOST_GAMES = 30;

/**
 * One way that a game went.
 * @typedef {object} Branch
 * @property {Address} address
 * @property {string} variant its title
 * @property {Side} first the side that began
 * @property {string} result in words
 */

/** The latest game first, and in each game the latest branch. */
const games = lastingValue("games", /** @type {Branch[][]} */ ([]));

/** @type {(address: Address) => string} A game that goes on under other rules is another game. */
const keyOf = (address) => address.id + link(only(address, ["variant", "rules", "position"]));

/** @type {(address: Address) => (game: Branch[]) => boolean} */
export const isGameOf = (address) => (game) => keyOf(game[0].address) === keyOf(address);

export const earlierGames = () => games.get();

/**
 * Remembers a branch in place of those that it continues, unless one goes further already.
 * @param {Branch} branch
 */
export function keepBranch(branch) {
  const { moves } = branch.address;
  const game = games.get().find(isGameOf(branch.address)) ?? [];
  if (game.some(({ address }) => address.moves !== moves && continues(address.moves, moves))) return;
  const branches = [branch, ...game.filter(({ address }) => !continues(moves, address.moves))];
  const others = games.get().filter((other) => !isGameOf(branch.address)(other));
  games.set([branches, ...others].slice(0, MOST_GAMES));
}

/**
 * The moves of a game's other branches.
 * @param {Address} address
 */
export function branchesOf(address) {
  const game = games.get().find(isGameOf(address)) ?? [];
  return game.map((branch) => branch.address.moves ?? "").filter((moves) => !continues(address.moves, moves));
}

/** An id that no other game or file has. Not randomUUID, which a page from another machine lacks. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
