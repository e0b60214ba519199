// A game is one thing, wherever it goes: these keys of an address, and the other lines that were tried in it.

/** @import { Side } from "../types.js" */
/** @import { Address } from "./address.js" */
import { fetchRecord } from "../api.js";
import { link, only } from "./address.js";
import { branchesOf } from "./earlier.js";
import { continues, movesIn, sharedPlies } from "./lines.js";
import { sessionValue } from "./storage.js";

/** @type {(address: Address) => Address} */
export const gameIn = (address) => ({
  ...only(address, ["variant", "rules", "position", "moves", "ply", "was", "opponent", "side"]),
  ...only(address, ["title", "whiteName", "blackName", "result", "termination", "id", "record", "exceedsLink"]),
});

/** @type {(address: Address) => Side} The side that the user plays against the computer. */
export const userOf = ({ side }) => (side === "black" ? "black" : "white");

/** @type {(address: Address) => string} Such as "hard" or "strength 4"; empty if people play both sides. */
export const opponentOf = ({ opponent = "" }) => opponent.toLowerCase().replace(/^\d+$/, "strength $&");

/**
 * The players' names. A person's name stays where the computer takes over.
 * @param {Address} address
 */
export function playersOf(address) {
  const { whiteName, blackName, opponent } = address;
  /** @param {Side} side */
  const unnamed = (side) => opponent && (side === userOf(address) ? "Player" : `Morris (${opponent.toLowerCase()})`);
  return { white: whiteName || unnamed("white"), black: blackName || unnamed("black") };
}

/** The side lines of each reviewed game, each with all its moves from the start. */
const sideLines = sessionValue("side-lines", /** @type {Record<string, string[] | undefined>} */ ({}));

/** @type {(address: Address) => string} */
const keyOf = (address) =>
  (address.file ?? "") + link(only(address, ["variant", "rules", "position", "moves", "game"]));

/** @type {(address: Address) => string[]} */
export const sideLinesOf = (address) => sideLines.get()[keyOf(address)] ?? [];

/**
 * @param {Address} address of the reviewed game
 * @param {string} line
 */
export function keepSideLine(address, line) {
  const lines = sideLinesOf(address);
  if (lines.some((kept) => continues(kept, line))) return;
  sideLines.set({ ...sideLines.get(), [keyOf(address)]: [...lines.filter((kept) => !continues(line, kept)), line] });
}

/** @type {(address: Address) => string[]} Every line but the game's own, each from the start. */
const otherLines = (address) => [...branchesOf(address), ...sideLinesOf(address)];

/** @type {(address: Address) => boolean} Whether a link would leave something out. */
export const exceedsLink = (address) => Boolean(address.exceedsLink) || otherLines(address).length > 0;

/**
 * The game as a record, with its other lines as variations.
 * @param {Address} address
 * @param {boolean} [annotated] whether to add the review
 */
export function recordOf(address, annotated = false) {
  const { white, black } = playersOf(address);
  const lines = otherLines(address).flatMap((line) => {
    const shared = sharedPlies(line, address.moves);
    return shared < movesIn(line).length ? [[shared, ...movesIn(line).slice(shared)].join(" ")] : [];
  });
  const tags = address.record ? {} : only(address, ["title", "result", "termination"]);
  const parameters = { ...tags, whiteName: white, blackName: black, lines: lines.join(",") };
  return fetchRecord(address, { ...parameters, review: annotated ? "yes" : "" });
}
