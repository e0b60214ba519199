// Puts sides, values and results into words.

/** @import { Game, RatedMove, Side, Value } from "./types.js" */

export const SIDES = /** @type {const} */ (["white", "black"]);

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "white" ? "black" : "white");

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number) => string} */
export const inPlies = (count) => `${count} ${count === 1 ? "ply" : "plies"}`;

/**
 * A value in short, such as "W9", "D" or "L8". The letter tells the outcome without relying on colour.
 * @type {(value: Value) => string}
 */
export const shortValue = ({ outcome, plies }) => `${outcome?.charAt(0).toUpperCase()}${plies ?? ""}`;

/** @type {(value: Value) => string} */
export const longValue = ({ outcome, plies }) =>
  plies === null ? (outcome ?? "unrated") : `${outcome} in ${inPlies(plies)}`;

/** @type {(move: Pick<RatedMove, "chance">) => string | undefined} An estimate, so never "100%". */
export const shortChance = ({ chance }) =>
  typeof chance === "number" ? `~${Math.min(99, Math.round(100 * chance))}%` : undefined;

/** @type {(move: RatedMove) => string | undefined} */
export const longChance = (move) =>
  shortChance(move)?.replace(/~(.*)/, "an estimated $1 chance that the opponent goes wrong");

/**
 * @param {Value} value
 * @param {Side} side whose value it is
 */
export function verdict({ outcome, plies }, side) {
  if (plies === null) return "A draw with best play";
  const winner = capital(outcome === "win" ? side : other(side));
  return plies === 0 ? `${winner} has won` : `${winner} wins in ${inPlies(plies)}`;
}

/**
 * @param {Game} game
 * @param {boolean} showValues
 */
export function gameHeadline(game, showValues) {
  if (game.result) return game.result.text;
  return showValues && game.outcome ? verdict(game, game.turn) : `${capital(game.turn)} to move`;
}

/** @type {(error: unknown) => string} */
export const explain = (error) => (error instanceof Error ? error.message : String(error));
