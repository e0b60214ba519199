// Turns clicks into a move. Each click narrows the legal moves: the man, the destination, then the men to take.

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
 * Applies a click on a point. Returns the move if it is now complete, or else the new pick. Returns undefined if no
 * legal move fits the click.
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 * @param {string} point
 * @param {Move} [suggested] decides which man moves, if several can reach the point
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
  // Where the man comes from: a point, null for a placement, or false if no single man can go there.
  const origin = suggested?.to === point ? suggested.from : isPlacing ? null : origins.size === 1 && [...origins][0];
  const [first] = origin === false ? [] : matching(open, { from: origin, to: point });
  return first?.captures.length ? { from: first.from, to: point } : first;
}

/**
 * The points that can be clicked next, each with the best move that the click can lead to.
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
 * Maps each key to the first move that has it.
 * @param {RatedMove[]} moves
 * @param {(move: RatedMove) => string[]} keysOf
 */
export function firstOfEach(moves, keysOf) {
  return new Map(moves.toReversed().flatMap((move) => keysOf(move).map((key) => [key, move])));
}

/**
 * The notation of the illegal move that a click attempts, or undefined if the clicks do not make a whole move.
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
 * The prompt that says what to click next.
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
