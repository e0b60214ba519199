// The moves played so far, numbered. A click goes to the position after one.

/** @import { Context, Game, ReviewedMove } from "../types.js" */
import { atPly } from "../address.js";
import { html } from "../dom.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {ReviewedMove[]} [reviewed] marks the mistakes and slow moves
 */
export function historyList({ go }, game, reviewed = []) {
  const skipped = game.record[0]?.side === "black" ? 1 : 0;
  const items = game.record.map(({ move, side }, index) => {
    const ply = index + 1;
    const { mistake, slow } = reviewed[index] ?? {};
    const [kind, sign] = (mistake && ["mistake", "?"]) || (slow && ["slow", "?!"]) || [undefined, ""];
    const number = `${Math.ceil((ply + skipped) / 2)}${side === "white" ? "." : "…"}`;
    const attributes = { id: `ply-${ply}`, class: kind, "aria-current": ply === game.ply };
    return html(
      "li",
      {},
      (side === "white" || ply === 1) && html("span", {}, number),
      html("button", { ...attributes, onclick: () => go(atPly(game, ply)) }, move + sign),
    );
  });
  const list = html("ol", { class: "history" }, ...items);
  // Not scrollIntoView, which would move the page as well.
  requestAnimationFrame(() => (list.scrollTop = (items[game.ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2));
  return list;
}
