// The strip above the board: who plays each side, whose turn it is, and the men in hand.

/** @import { Scene } from "../types.js" */
import { fill, html } from "../dom.js";
import { SIDES, capital } from "../words.js";

/** @param {Scene} scene */
export function showHands({ diagram, game, players }) {
  const hands = SIDES.map((side) => {
    const count = diagram.inHand[side];
    const men = Array.from({ length: count }, () => html("i"));
    return html(
      "div",
      { class: `hand ${side}`, "aria-current": diagram.turn === side && !game?.result },
      html("strong", {}, capital(side), players?.[side] && html("small", { title: players[side] }, players[side])),
      html("span", { role: "img", "aria-label": `${count} in hand`, title: `${count} in hand` }, ...men),
    );
  });
  fill("hands", ...hands);
}
