// The moves played so far, numbered. A click goes to the position after one.

/** @import { Context, Game, ReviewedMove } from "../types.js" */
import { html } from "../dom.js";
import { atPly } from "../state/address.js";
import { moveNumber } from "../state/lines.js";
import { list } from "./controls.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {object} [options]
 * @param {ReviewedMove[]} [options.judged] marks the mistakes
 * @param {(ply: number) => void} [options.goTo] handles the clicks
 * @param {number} [options.from] how many plies to leave out
 */
export function historyList({ go }, game, { judged = [], goTo = (ply) => go(atPly(game, ply)), from = 0 } = {}) {
  const items = game.record.map(({ move, side }, index) => {
    const ply = index + 1;
    const { mistake, slow } = judged[index] ?? {};
    const [kind, sign] = (mistake && ["mistake", "?"]) || (slow && ["slow", "?!"]) || [undefined, ""];
    const attributes = { id: `ply-${ply}`, class: kind, "aria-current": ply === game.ply };
    return html(
      "li",
      {},
      (side === "white" || index === from) && html("span", {}, moveNumber(index, game.record[0].side)),
      html("button", { ...attributes, onclick: () => goTo(ply) }, move + sign),
    );
  });
  const moves = list({ class: "history" }, items.slice(from));
  // Not scrollIntoView, which would move the page as well.
  requestAnimationFrame(() => (moves.scrollTop = (items[game.ply - 1]?.offsetTop ?? 0) - moves.clientHeight / 2));
  return moves;
}
