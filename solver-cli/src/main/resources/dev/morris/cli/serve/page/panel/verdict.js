// What a review says of a whole game: the graph, the summary and the mistakes.

/** @import { Review } from "../types.js" */
import { html } from "../dom.js";
import { chip, list, note } from "./controls.js";
import { valueGraph } from "./graph.js";

/**
 * @param {Review} review
 * @param {number} current the ply on the board
 * @param {(ply: number) => void} onPly
 */
export function verdictParts({ moves, summary, remarks }, current, onPly) {
  const rated = moves.filter(({ best }) => best);
  const mistakes = moves.flatMap(({ best, ply, ...move }) => {
    if (!move.mistake || !best) return [];
    const attributes = { id: `mistake-${ply}`, "aria-current": ply === current + 1, onclick: () => onPly(ply) };
    const row = [html("b", {}, `${move.label}?`), chip(move), html("small", {}, `best ${best.move}`), chip(best)];
    return [html("li", {}, html("button", attributes, ...row))];
  });
  return [
    rated.length > 0 && valueGraph(rated, current, onPly),
    html("p", { id: "summary" }, summary),
    ...remarks.map(note),
    mistakes.length > 0 && list({ class: "moves mistakes", "aria-label": "Mistakes" }, mistakes),
  ];
}
