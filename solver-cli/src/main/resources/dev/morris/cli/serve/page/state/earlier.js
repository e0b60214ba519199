// Remembers the recent games of the Play mode, so that a new game, or a different move after Undo, loses nothing.

/** @import { Address } from "./address.js" */
import { sameRules } from "./address.js";
import { sessionValue } from "./storage.js";

const MOST_GAMES = 12;

/** @typedef {{title: string, address: Address}} Entry */

const games = sessionValue("games", /** @type {Entry[]} */ ([]));

/** @type {(game: Address, beginning: Address) => boolean} */
const startsWith = (game, { position, moves }) =>
  game.position === position && (!moves || `${game.moves} `.startsWith(`${moves} `));

/**
 * Remembers a game, unless a remembered game already contains it. It replaces the games that it continues. Returns the
 * other remembered games.
 * @param {Entry} entry
 */
export function keepGame(entry) {
  const { address } = entry;
  if (!address.moves && !address.position) return games.get();
  const goesFurther = games.get().some((kept) => sameRules(kept.address, address) && startsWith(kept.address, address));
  const others = games.get().filter((kept) => !startsWith(address, kept.address));
  if (!goesFurther) games.set([entry, ...others].slice(0, MOST_GAMES));
  return others;
}
