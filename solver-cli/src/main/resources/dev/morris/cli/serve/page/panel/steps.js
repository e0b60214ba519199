// The buttons that step through a game.

/** @import { Context, Game, Side } from "../types.js" */
import { atPly } from "../state/address.js";
import { button, shortcut } from "./controls.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {[back: string, forward: string]} labels
 * @param {Side} [side] stop only where this side is to move
 */
export function stepButtons({ go }, game, [back, forward], side) {
  const stops = [...game.record.keys()].filter((ply) => !side || game.record[ply].side === side);
  const previous = stops.findLast((ply) => ply < game.ply);
  const next = [...stops, game.record.length].find((ply) => ply > game.ply);
  /** @param {number | undefined} ply */
  const goTo = (ply) => ply !== undefined && (() => go(atPly(game, ply)));
  return [
    button(back, goTo(previous), shortcut("ArrowLeft", "←")),
    button(forward, goTo(next), shortcut("ArrowRight", "→")),
  ];
}
