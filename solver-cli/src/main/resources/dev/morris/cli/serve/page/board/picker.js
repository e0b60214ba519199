// Narrows the API's list of legal moves, a click at a time: the man, where he goes, the man he takes.

/** @import { RatedMove } from "../types.js" */

/** @typedef {{from?: string | null, to?: string}} Pick the part of a move that has been clicked so far */

/**
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 */
export function matching(moves, { from, to }) {
  return moves.filter((move) => (!from || move.from === from) && (!to || move.to === to));
}

/**
 * The whole move that a click on a point completes, or else the next pick.
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 * @param {string} point
 * @returns {RatedMove | Pick}
 */
export function advance(moves, pick, point) {
  const open = matching(moves, pick);
  if (pick.to) return open.find(({ capture }) => capture === point) ?? {};
  if (moves.some(({ from }) => from === point)) return pick.from === point ? {} : { from: point };
  const arriving = open.filter(({ to }) => to === point);
  if (new Set(arriving.map(({ from }) => from)).size !== 1) return {};
  return arriving[0].capture ? { from: arriving[0].from, to: point } : arriving[0];
}

/**
 * The points that the next click can go to, each with the best move that goes on from there.
 * @param {RatedMove[]} moves best first
 * @param {Pick} pick
 */
export function targets(moves, pick) {
  return firstOfEach(matching(moves, pick), ({ from, to, capture }) => {
    if (pick.to) return capture ?? to;
    return pick.from ? to : (from ?? to);
  });
}

/**
 * @param {RatedMove[]} moves
 * @param {(move: RatedMove) => string} keyOf
 */
export function firstOfEach(moves, keyOf) {
  return new Map(moves.toReversed().map((move) => [keyOf(move), move]));
}

/**
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 */
export function nextStep(moves, pick) {
  if (pick.to) return "A mill: choose the man to take.";
  if (pick.from) return `Choose where the man on ${pick.from} goes.`;
  return moves[0].from ? "Choose a man to move." : "Choose a point for a new man.";
}
