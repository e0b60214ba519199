// A graph of a game's value, move by move. Up is a win for White, and down a win for Black. The quicker the win, the
// further it is from the middle.

/** @import { ReviewedMove, Side, Value } from "../types.js" */
import { svg } from "../dom.js";
import { verdict } from "../words.js";

const WIDTH = 400;
const HEIGHT = 140;
const MARGIN = 12;
const LABEL_HEIGHT = 24;
const MIDDLE = HEIGHT / 2;

/**
 * @param {Value} value
 * @param {Side} side whose value it is
 */
function heightOf({ outcome, plies }, side) {
  if (plies === null) return MIDDLE;
  const reach = (MIDDLE - LABEL_HEIGHT) * (0.4 + 0.6 / Math.sqrt(1 + Math.max(plies - 1, 0) / 3));
  return (outcome === "win") === (side === "white") ? MIDDLE - reach : MIDDLE + reach;
}

/**
 * @param {ReviewedMove[]} moves rated ones, at least one
 * @param {number} current the ply on the board
 * @param {(ply: number) => void} onPly
 */
export function valueGraph(moves, current, onPly) {
  const step = (WIDTH - 2 * MARGIN) / moves.length;
  const unrated = moves[0].ply - 1;
  /** @param {number} ply counted from the first rated move */
  const x = (ply) => MARGIN + ply * step;
  const heights = [
    heightOf(moves[0].best ?? moves[0], moves[0].side),
    ...moves.map((move) => heightOf(move, move.side)),
  ];
  const curve = heights.map((y, ply) => `${x(ply)} ${y}`).join("L");
  // An inner svg clips the area to its side's half.
  /** @type {(side: Side, top: number) => SVGElement} */
  const area = (side, top) =>
    svg(
      "svg",
      { y: top, width: WIDTH, height: MIDDLE, viewBox: `0 ${top} ${WIDTH} ${MIDDLE}` },
      svg("path", { class: side, d: `M${x(0)} ${MIDDLE}L${curve}V${MIDDLE}Z` }),
    );
  const columns = moves.map((move, index) =>
    svg(
      "g",
      { class: move.mistake && "mistake", onclick: () => onPly(move.ply) },
      svg("title", {}, `${move.label}: ${verdict(move, move.side)}`),
      svg("rect", { x: x(index + 0.5), width: step, height: HEIGHT }),
      move.mistake && svg("circle", { cx: x(index + 1), cy: heights[index + 1], r: 5.5 }),
    ),
  );
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The value, move by move" },
    area("white", 0),
    area("black", MIDDLE),
    svg("path", { class: "axis", d: `M0 ${MIDDLE}H${WIDTH}` }),
    svg("path", { class: "curve", d: `M${curve}` }),
    svg("text", { x: WIDTH / 2, y: 15 }, "White wins"),
    svg("text", { x: WIDTH / 2, y: HEIGHT - 7 }, "Black wins"),
    svg("path", { class: "cursor", d: `M${x(Math.max(0, current - unrated))} 0V${HEIGHT}` }),
    ...columns.filter((_, index) => !moves[index].mistake),
    ...columns.filter((_, index) => moves[index].mistake),
  );
}
