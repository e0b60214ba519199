// The moves played so far, numbered. A click goes to the position after one.

/** @import { Context, Game, ReviewedMove } from "../types.js" */
import { atPly } from "../state/address.js";
import { html } from "../dom.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {{judged: ReviewedMove[], goTo: (ply: number) => void}} [review] marks mistakes, and handles the clicks
 */
export function historyList({ go }, game, review) {
  const goTo = review?.goTo ?? ((ply) => go(atPly(game, ply)));
  const skipped = game.record[0]?.side === "black" ? 1 : 0;
  const items = game.record.map(({ move, side }, index) => {
    const ply = index + 1;
    const { mistake, slow } = review?.judged[index] ?? {};
    const [kind, sign] = (mistake && ["mistake", "?"]) || (slow && ["slow", "?!"]) || [undefined, ""];
    const number = `${Math.ceil((ply + skipped) / 2)}${side === "white" ? "." : "…"}`;
    const attributes = { id: `ply-${ply}`, class: kind, "aria-current": ply === game.ply };
    return html(
      "li",
      {},
      (side === "white" || ply === 1) && html("span", {}, number),
      html("button", { ...attributes, onclick: () => goTo(ply) }, move + sign),
    );
  });
  const list = html("ol", { class: "history" }, ...items);
  // Not scrollIntoView, which would move the page as well.
  requestAnimationFrame(() => (list.scrollTop = (items[game.ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2));
  return list;
}
