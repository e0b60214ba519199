// The legal moves as a list, best first.

/** @import { Game, Move, RatedMove } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { preview } from "../board/board.js";
import { html } from "../dom.js";
import { longValue, shortChance } from "../words.js";
import { card, chip, list, shortcut, toggle } from "./controls.js";

/**
 * @param {Game} game
 * @param {boolean} showValues
 * @param {((move: RatedMove) => void) | undefined} onMove
 * @param {(values: string) => void} onValues takes the address's new `values`
 */
export function movesCard({ moves, horizon }, showValues, onMove, onValues) {
  const isRated = showValues && moves.some(({ outcome }) => outcome);
  // When values are hidden, sort by name, as the best-first order would reveal them.
  const listed = isRated ? moves : moves.toSorted((a, b) => (a.move < b.move ? -1 : 1));
  const rows = listed.map((move, index) =>
    moveRow(
      move,
      index,
      onMove && (() => onMove(move)),
      isRated && html("small", { class: shortChance(move) && "chance" }, shortChance(move) ?? longValue(move)),
      isRated && move.outcome && chip(move),
    ),
  );
  return card(
    [isRated ? "Moves, best first" : "Moves", valuesSwitch(showValues, onValues)],
    list({ class: isRated ? "moves" : "moves bare" }, rows),
    isRated && horizon ? chanceNote(horizon) : undefined,
  );
}

/** @param {number} horizon */
function chanceNote(horizon) {
  const soon = horizon === 1 ? "with its next move" : `within ${horizon} moves`;
  const text = `Each ~% marks a drawing move, and estimates the chance that a fallible opponent goes wrong ${soon}.`;
  return html("p", { id: "chances", class: "note" }, text);
}

/** @type {(showValues: boolean, onValues: (values: string) => void) => HTMLElement} */
export const valuesSwitch = (showValues, onValues) =>
  toggle("Values", showValues, () => onValues(showValues ? "hidden" : ""), shortcut("V"));

/**
 * @param {Move} move
 * @param {number} index the row's place in the list; after a move, the focus stays at that place
 * @param {(() => void) | undefined} onclick
 * @param {Child[]} details
 */
export function moveRow(move, index, onclick, ...details) {
  const attributes = {
    id: `move-${index}`,
    "aria-disabled": !onclick,
    onclick,
    onpointerenter: () => preview(move),
    onpointerleave: () => preview(),
    onfocus: (/** @type {{target: Element}} */ { target }) => target.matches(":focus-visible") && preview(move),
    onblur: () => preview(),
  };
  return html("li", {}, html("button", attributes, html("b", {}, move.move), ...details));
}
