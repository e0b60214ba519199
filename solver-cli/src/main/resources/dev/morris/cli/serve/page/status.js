// The status beside the board: a headline, and a prompt that says what to do next.

/** @import { Child } from "./dom.js" */
import { byId, fill } from "./dom.js";
import { explain } from "./words.js";

let jobs = 0;

/**
 * @param {string} headline
 * @param {string} [tone] an outcome, to colour it
 */
export function announce(headline, tone = "") {
  byId("status").dataset.tone = tone;
  fill("headline", headline);
}

/**
 * @param {string} text
 * @param {Child[]} buttons shown beside the text
 */
export function say(text, ...buttons) {
  fill("prompt", text);
  fill("offers", ...buttons);
}

/**
 * @param {unknown} error
 * @param {Child[]} buttons
 */
export function complain(error, ...buttons) {
  announce("That did not work", "loss");
  say(explain(error), ...buttons);
  byId("status").scrollIntoView({ block: "nearest" });
}

/**
 * Marks the page as busy until a job ends, and reports its failure.
 * @param {Promise<unknown>} job
 */
export async function busy(job) {
  byId("explorer").ariaBusy = String(++jobs > 0);
  await job.catch(complain);
  byId("explorer").ariaBusy = String(--jobs > 0);
}
