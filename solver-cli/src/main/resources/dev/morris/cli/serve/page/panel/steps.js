// The buttons that step through a game.

/** @import { Context, Game, Side } from "../types.js" */
import { atPly } from "../state/address.js";
import { button, shortcut } from "./controls.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {object} [options]
 * @param {[back: string, forward: string]} [options.labels]
 * @param {Side} [options.side] stop only where this side is to move
 * @param {number} [options.from] the first ply to stop at
 * @param {(ply: number) => void} [options.goTo]
 */
export function stepButtons({ go }, game, options = {}) {
  const { labels = ["Previous", "Next"], side, from = 0, goTo = (ply) => go(atPly(game, ply)) } = options;
  const stops = [...game.record.keys()].filter((ply) => ply >= from && (!side || game.record[ply].side === side));
  const previous = stops.findLast((ply) => ply < game.ply);
  const next = [...stops, game.record.length].find((ply) => ply > game.ply);
  return [
    button(labels[0], previous !== undefined && (() => goTo(previous)), shortcut("ArrowLeft", "←")),
    button(labels[1], next !== undefined && (() => goTo(next)), shortcut("ArrowRight", "→")),
  ];
}
