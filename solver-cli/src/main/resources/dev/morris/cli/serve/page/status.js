// The status beside the board: a headline, and a prompt that says what to do next.

/** @import { Child } from "./dom.js" */
import { byId, fill } from "./dom.js";
import { explain } from "./words.js";

/** After this long, the page says that it is working. */
const SHORT_WAIT_MS = 700;

let jobs = 0;

/** @type {Set<Promise<unknown>>} */
const slowJobs = new Set();

/**
 * @param {string} headline
 * @param {string} [tone] an outcome, to colour it
 */
export function announce(headline, tone = "") {
  byId("status").dataset.tone = tone;
  // A screen reader would read an unchanged headline again.
  if (byId("headline").textContent !== headline) fill("headline", headline);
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
 * Says that the page is working, if a job that the user waits for takes long.
 * @template T
 * @param {Promise<T>} job
 */
export function working(job) {
  const timer = setTimeout(() => (byId("working").hidden = slowJobs.add(job).size === 0), SHORT_WAIT_MS);
  return job.finally(() => {
    clearTimeout(timer);
    slowJobs.delete(job);
    byId("working").hidden = slowJobs.size === 0;
  });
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
