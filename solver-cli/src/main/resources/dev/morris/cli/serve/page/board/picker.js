// Narrows the API's list of legal moves, a click at a time: the man, where he goes, the men he takes.

/** @import { Move, RatedMove } from "../types.js" */

/** @typedef {{from?: string | null, to?: string, taken?: string}} Pick the part of a move that has been clicked */

/**
 * @template {Move} M
 * @param {M[]} moves
 * @param {Pick} pick
 */
export function matching(moves, { from, to, taken }) {
  return moves.filter(
    (move) =>
      (from === undefined || move.from === from) &&
      (!to || move.to === to) &&
      (!taken || move.captures.includes(taken)),
  );
}

/**
 * The whole move that a click on a point completes, or else the next pick; nothing if the click leads nowhere.
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 * @param {string} point
 * @param {Move} [suggested] decides which man goes, where several could
 * @returns {RatedMove | Pick | undefined}
 */
export function advance(moves, pick, point, suggested) {
  const open = matching(moves, pick);
  if (pick.to) {
    if (point === pick.taken) return { ...pick, taken: undefined };
    const taking = open.filter(({ captures }) => captures.includes(point));
    if (taking.length === 0) return undefined;
    return taking.find(({ captures }) => pick.taken || captures.length === 1) ?? { ...pick, taken: point };
  }
  if (moves.some(({ from }) => from === point)) return pick.from === point ? {} : { from: point };
  const origins = new Set(open.filter(({ to }) => to === point).map(({ from }) => from));
  const isPlacing = !pick.from && moves.some(({ from }) => !from);
  const meant = suggested?.to === point ? suggested.from : isPlacing ? null : origins.size === 1 && [...origins][0];
  const [first] = meant === false ? [] : matching(open, { from: meant, to: point });
  return first?.captures.length ? { from: first.from, to: point } : first;
}

/**
 * The points that the next click can go to, each with the best move that goes on from there.
 * @param {RatedMove[]} moves best first
 * @param {Pick} pick
 */
export function targets(moves, pick) {
  return firstOfEach(matching(moves, pick), ({ from, to, captures }) => {
    if (pick.to) return captures.filter((man) => man !== pick.taken);
    return to ? [pick.from ? to : (from ?? to)] : [];
  });
}

/**
 * @param {RatedMove[]} moves
 * @param {(move: RatedMove) => string[]} keysOf
 */
export function firstOfEach(moves, keysOf) {
  return new Map(moves.toReversed().flatMap((move) => keysOf(move).map((key) => [key, move])));
}

/**
 * The notation of the illegal move that a click tries, if it makes a whole one.
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 * @param {string} point
 */
export function attempt(moves, pick, point) {
  const { from, to, taken } = pick;
  if (!to) return from ? `${from}-${point}` : moves.some((move) => !move.from) ? point : undefined;
  const others = taken ? [taken] : matching(moves, pick)[0].captures.slice(1);
  return point === to ? undefined : [from ? `${from}-${to}` : to, ...others, point].join("x");
}

/**
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 */
export function nextStep(moves, pick) {
  if (pick.taken) return "Choose the second man to take.";
  if (pick.to) {
    const isDouble = matching(moves, pick)[0].captures.length > 1;
    return isDouble ? "Two mills: choose two men to take." : "A mill: choose the man to take.";
  }
  if (pick.from) return `Choose where the man on ${pick.from} goes.`;
  if (!moves[0].to) return "No man can move, so the turn is passed.";
  if (moves.every(({ from }) => from)) return "Choose a man to move.";
  return `Choose a point for a new man${moves.some(({ from }) => from) ? ", or a man to move" : ""}.`;
}
