// The list of earlier games, each with its branches.

/** @import { Branch } from "../state/earlier.js" */
/** @import { Address } from "../state/address.js" */
/** @import { Context } from "../types.js" */
import { html } from "../dom.js";
import { earlierGames, isGameOf } from "../state/earlier.js";
import { opponentOf, userOf } from "../state/game.js";
import { departure, movesIn } from "../state/lines.js";
import { capital, inPlies } from "../words.js";
import { card, list } from "./controls.js";

/**
 * @param {Context} context
 * @param {Address} current the game in view, of which only the other branches are listed
 */
export function earlierCard({ open }, current) {
  const rows = earlierGames().flatMap((game) => {
    const isCurrent = isGameOf(current)(game);
    const others = game.filter(({ address }) => !isCurrent || address.moves !== current.moves);
    return others.map((branch, index) => {
      const above = [...(isCurrent ? [current] : []), ...others.slice(0, index).map(({ address }) => address)];
      const moves = departure(
        branch.address.moves,
        above.map((address) => address.moves),
        branch.first,
      );
      const owner = above.length === 0 ? branch.variant : isCurrent ? "This game, from" : "From";
      return {
        branch,
        isBranch: above.length > 0 && !isCurrent,
        detail: `${owner}${above.length ? "" : ":"} ${moves}`,
      };
    });
  });
  const items = rows.map(({ branch, isBranch, detail }, index) => {
    const attributes = { id: `earlier-${index}`, onclick: () => open(branch.address) };
    const label = [html("b", {}, caption(branch)), html("small", {}, detail)];
    return html("li", { class: isBranch && "branch" }, html("button", attributes, ...label));
  });
  return items.length > 0 && card(["Earlier games"], list({ class: "earlier" }, items));
}

/** @param {Branch} branch */
function caption({ address, result }) {
  const { whiteName, blackName, moves } = address;
  const people = whiteName || blackName ? `${whiteName ?? "?"} – ${blackName ?? "?"}` : "Two players";
  const who = address.opponent ? `${capital(userOf(address))} against ${capital(opponentOf(address))}` : people;
  return [who, inPlies(movesIn(moves).length), result].join(" · ");
}
