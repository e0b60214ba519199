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
 * @property {{variant: string}} [rules] set if the mode works with only these rules
 */

/** @type {Mode[]} */
export const MODES = [
  { name: "", label: "Play", scene: playScene },
  { name: "setup", label: "Set up", scene: setupScene },
  { name: "review", label: "Review", scene: reviewScene },
  { name: "puzzles", label: "Puzzles", scene: puzzleScene },
  { name: "proof", label: "Proof", scene: proofScene, rules: { variant: "three" } },
];

/** @param {string | undefined} name */
export function modeNamed(name) {
  return MODES.find((mode) => mode.name === name) ?? MODES[0];
}
