// The page's modes. Each turns an address into a scene.

/** @import { Context, Scene } from "../types.js" */
import { playScene } from "./play.js";
import { proofScene } from "./proof.js";
import { puzzleScene } from "./puzzles.js";
import { reviewScene } from "./review.js";
import { setupScene } from "./setup.js";

/**
 * @typedef {object} Mode
 * @property {string} name in the address
 * @property {string} label
 * @property {(context: Context) => Promise<Scene>} scene
 * @property {boolean} [ownsGame] it does not take over the game on the board
 * @property {string} [variant] the only one that it serves
 */

/** @type {Mode[]} */
export const MODES = [
  { name: "", label: "Play", scene: playScene },
  { name: "setup", label: "Set up", scene: setupScene },
  { name: "review", label: "Review", scene: reviewScene },
  { name: "puzzles", label: "Puzzles", scene: puzzleScene, ownsGame: true },
  { name: "proof", label: "Proof", scene: proofScene, ownsGame: true, variant: "three" },
];

/** @param {string | undefined} name */
export function modeNamed(name) {
  return MODES.find((mode) => mode.name === name) ?? MODES[0];
}
