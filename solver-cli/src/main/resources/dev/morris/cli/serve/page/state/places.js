// Remembers each mode's last address, so that switching tabs loses nothing. A mode in which the user has done nothing
// yet "borrows" its content: Set up starts from the board in view, and Review from the game in Play. Play's mode name
// is the empty string.

/** @import { Address } from "./address.js" */
import { link, only, rulesOf, sameRules } from "./address.js";
import { gameIn } from "./game.js";
import { sessionValue } from "./storage.js";

const visited = sessionValue("visited", /** @type {Record<string, Address | undefined>} */ ({}));
const borrowed = sessionValue("borrowed", /** @type {Record<string, Address | undefined>} */ ({}));

/** The rules that were chosen last, in any mode. */
const chosen = sessionValue("rules", /** @type {Address} */ ({}));

/**
 * The key under which an address is remembered: its mode, and for puzzles also its rules.
 * @type {(address: Address) => string}
 */
const storageKey = ({ mode = "", ...address }) => (mode === "puzzles" ? mode + link(rulesOf(address)) : mode);

/** @type {(address: Address) => string} The game or position in an address, as a string to compare. */
const contentOf = ({ position, moves, game, white, black }) => link({ position, moves, game, white, black });

/** @param {Address} address */
export function remember(address) {
  const before = visited.get()[address.mode ?? ""];
  if (address.mode !== "proof" && !(before && sameRules(before, address))) chosen.set(rulesOf(address));
  visited.set({ ...visited.get(), [address.mode ?? ""]: address, [storageKey(address)]: address });
}

/** @type {(address: Address) => Address} The last address of the same mode, or else the address itself. */
export const resumed = (address) => visited.get()[storageKey(address)] ?? address;

/** The game in Play. */
export function playedGame() {
  const play = resumed({});
  return play.position || play.moves ? gameIn(play) : undefined;
}

/** @type {(game: Address) => Address} All that Set up takes of a game. */
export const boardOf = (game) => only(game, ["variant", "rules", "position", "moves", "ply", "was"]);

/** @type {(game: Address) => Address} The address of a game in Play, by default with Play's last opponent and side. */
export const inPlay = (game) => ({ ...only(resumed({}), ["opponent", "side"]), ...game, mode: "" });

/**
 * The address that a mode's tab links to. Set up and Review return to the user's own work if there is any, and
 * otherwise borrow.
 * @param {string} mode
 * @param {Address} here
 * @param {Address | undefined} board the game or position in view
 * @returns {{address: Address, borrows?: boolean}}
 */
export function destination(mode, here, board) {
  const inView = board && { ...rulesOf(here), ...board };
  const fresh = { ...chosen.get(), mode };
  if (mode === "puzzles" || mode === "proof") return { address: resumed(fresh) };
  if (mode === "") return { address: playedGame() ? resumed({}) : inPlay((here.mode === "setup" && inView) || fresh) };
  const played = playedGame() ?? fresh;
  const offer = { ...(mode === "setup" ? (inView ?? boardOf(played)) : played), mode };
  const [last, lastBorrowed] = [visited.get()[mode], borrowed.get()[mode] ?? {}];
  const isUsersWork = last && contentOf(last) !== contentOf({}) && contentOf(last) !== contentOf(lastBorrowed);
  const isCurrent = last && contentOf(last) === contentOf(offer) && link(lastBorrowed) === link(offer);
  return isUsersWork || isCurrent ? { address: last } : { address: offer, borrows: true };
}

/**
 * Records that an address was borrowed from another mode, and returns it.
 * @param {Address} address
 */
export function borrow(address) {
  borrowed.set({ ...borrowed.get(), [storageKey(address)]: address });
  return address;
}
