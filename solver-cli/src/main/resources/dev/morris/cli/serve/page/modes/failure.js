// The scene for an address that the API refuses: the reason, and buttons to start again.

/** @import { Context, Diagram, Scene } from "../types.js" */
import { NO_GAME } from "../state/address.js";
import { button, toolbar } from "../panel/controls.js";
import { explain } from "../words.js";

/** @type {Diagram} */
export const EMPTY_BOARD = { turn: "white", men: { white: [], black: [] }, inHand: { white: 0, black: 0 }, mills: [] };

/**
 * @param {Context} context
 * @param {unknown} error
 * @returns {Scene}
 */
export function failureScene({ go }, error) {
  /** @param {string} mode */
  const restart = (mode) => () => go({ ...NO_GAME, opponent: "", mode });
  return {
    diagram: EMPTY_BOARD,
    headline: "This cannot be shown",
    tone: "loss",
    prompt: explain(error),
    panel: [
      toolbar(button("New game", restart(""), { class: "primary" }), button("Set up a position", restart("setup"))),
    ],
  };
}
