// Keeps a game when the rules change. The address keeps every move, and the API cuts the game at the first that has
// become illegal. So changing back restores the whole game. The cut moves are lost only when another move is made.

/** @import { Context, Game, Scene } from "../types.js" */
import { html } from "../dom.js";
import { button } from "../panel/controls.js";
import { link, readLink, rulesOf, upTo } from "../state/address.js";
import { variantOf } from "../state/variants.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {Game["cut"]} [cut] from the game, or from its side line
 * @returns {Promise<Pick<Scene, "keeps" | "notice">>}
 */
export async function acrossRules({ address, go }, game, cut = game.cut) {
  if (!cut) {
    const { position, moves } = upTo(game, game.record.length);
    const was = address.was ?? link(rulesOf(address));
    return { keeps: { position, moves, was: position || moves || address.line ? was : "" } };
  }
  const before = await variantOf(readLink(address.was ?? ""));
  const moves = cut.plies === 1 ? "1 move" : `${cut.plies} moves`;
  const lostStart = !game.start && address.position;
  const lost = lostStart ? `The set-up position${cut.plies ? ` and ${moves}` : ""}` : moves;
  const verb = cut.plies + (lostStart ? 1 : 0) > 1 ? "are" : "is";
  return {
    keeps: {},
    notice: [
      html("p", {}, `${lost} ${verb} cut under these rules: ${cut.reason}.`),
      button(`Back to ${before.title}`, () => go({ ...before.link, was: "" }), { id: "earlier-rules" }),
    ],
  };
}
