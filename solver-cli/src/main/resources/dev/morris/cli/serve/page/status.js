// The two lines beside the board: how things stand, and what to do next.

import { byId, fill } from "./dom.js";
import { explain } from "./words.js";

/**
 * @param {string} headline
 * @param {string} [tone] an outcome, to colour it
 */
export function announce(headline, tone = "") {
  byId("status").dataset.tone = tone;
  fill("headline", headline);
}

/** @param {string} text */
export function say(text) {
  fill("prompt", text);
}

/** @param {unknown} error */
export function complain(error) {
  announce("That did not work", "loss");
  say(explain(error));
}
