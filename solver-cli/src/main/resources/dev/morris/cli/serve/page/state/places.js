// Each mode keeps its own address, so that a look at another loses nothing. A mode in which the user has done nothing
// yet borrows: Set up starts from the board in view, and Review from the game in Play.

/** @import { Address } from "./address.js" */
import { link, rulesOf, sameRules } from "./address.js";
import { sessionValue } from "./storage.js";

const visited = sessionValue("visited", /** @type {Record<string, Address | undefined>} */ ({}));
const borrowed = sessionValue("borrowed", /** @type {Record<string, Address | undefined>} */ ({}));

/** The rules that were chosen last, in any mode. */
const chosen = sessionValue("rules", /** @type {Address} */ ({}));

/** @type {(address: Address) => string} There is a puzzle in hand for each variant. */
const placeOf = ({ mode = "", ...address }) => (mode === "puzzles" ? mode + link(rulesOf(address)) : mode);

/** @type {(address: Address) => string} */
const workIn = ({ position, moves, game, white, black }) => link({ position, moves, game, white, black });

/** @param {Address} address */
export function remember(address) {
  const before = visited.get()[address.mode ?? ""];
  if (address.mode !== "proof" && !(before && sameRules(before, address))) chosen.set(rulesOf(address));
  visited.set({ ...visited.get(), [address.mode ?? ""]: address, [placeOf(address)]: address });
}

/** @type {(address: Address) => Address} Where its mode was left, or else the address itself. */
export const resumed = (address) => visited.get()[placeOf(address)] ?? address;

/** The rules, the start and the moves of the game in Play. */
export function playedGame() {
  const { position, moves, ply, was, ...play } = resumed({});
  return position || moves ? { ...rulesOf(play), position, moves, ply, was } : undefined;
}

/** @type {(game: Address) => Address} A game for Play, against the opponent who is chosen there. */
export const inPlay = (game) => ({ opponent: resumed({}).opponent, side: resumed({}).side, ...game, mode: "" });

/**
 * Where a mode's tab leads.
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
  const offer = { ...((mode === "setup" && inView) || playedGame() || fresh), mode };
  const [last, loan] = [visited.get()[mode], borrowed.get()[mode] ?? {}];
  const isOwn = last && workIn(last) !== workIn({}) && workIn(last) !== workIn(loan);
  const isCurrent = last && workIn(last) === workIn(offer) && link(loan) === link(offer);
  return isOwn || isCurrent ? { address: last } : { address: offer, borrows: true };
}

/**
 * Notes that an address is not its mode's own work, and returns it.
 * @param {Address} address
 */
export function borrow(address) {
  borrowed.set({ ...borrowed.get(), [placeOf(address)]: address });
  return address;
}
