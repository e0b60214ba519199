// The entry point. It reads the address, has the current mode turn it into a scene (what to show), and draws that. Moves
// and most other actions work by changing the address. What takes longer follows the scene: the computer's move, the
// values of new rules, and the chances.

/** @import { Address } from "./state/address.js" */
/** @import { Context, Scene, Variant } from "./types.js" */
import { Refusal } from "./api.js";
import { showBoard } from "./board/board.js";
import { showHands } from "./board/hands.js";
import { byId, fill, keepFocus } from "./dom.js";
import { clickFinished, listenForInput, typingFinished } from "./input.js";
import { failureScene } from "./modes/failure.js";
import { modeNamed } from "./modes/modes.js";
import { refutationScene } from "./modes/refutation.js";
import { button } from "./panel/controls.js";
import { showRules } from "./panel/rules.js";
import { showTabs } from "./panel/tabs.js";
import { currentAddress, setAddress, upTo } from "./state/address.js";
import { keepRules, sourceOf } from "./state/own-rules.js";
import { remember } from "./state/places.js";
import { withValuesAtHand } from "./state/solving.js";
import { variantOf } from "./state/variants.js";
import { announce, busy, complain, working } from "./status.js";
import { explain } from "./words.js";

/** The least time before the computer replies, so that users see their own move first. */
const REPLY_DELAY_MS = 350;

/** How often to ask whether a solve has ended. */
const POLL_MS = 500;

/** @typedef {{context: Context, scene: Scene}} View */

/** Counts the calls of `visit`, so that a late answer to an earlier call can be ignored. */
let visits = 0;

/** Whether the scene on the screen is about to be replaced. */
let loading = false;

/** Chances are asked for one at a time, so that stepping quickly through a game does not pile up work. */
let chancesFetched = Promise.resolve();

/** @type {View | undefined} */
let shown;

/** @type {(ms: number) => Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Loads and shows the current address.
 * @param {boolean} [reveal] whether to bring the board into view if it changes
 */
function visit(reveal = false) {
  const number = ++visits;
  const isCurrent = () => number === visits;
  return guarded(load(isCurrent, reveal), isCurrent);
}

/** @type {(job: Promise<void>, isCurrent: () => boolean) => Promise<void>} */
const guarded = (job, isCurrent) => busy(job.catch((error) => isCurrent() && offerRetry(error)));

/**
 * @param {() => boolean} isCurrent
 * @param {boolean} reveal
 */
async function load(isCurrent, reveal) {
  loading = true;
  if (history.state === null) await working(arriveByLink());
  const view = await working(prepare(isCurrent, false));
  await clickFinished();
  if (!isCurrent()) return;
  const boardChanges = view.scene.game?.position !== shown?.scene.game?.position;
  show(view, false);
  if (view.scene.tone === "loss") byId("status").scrollIntoView({ block: "nearest" });
  else if (reveal && boardChanges) byId("table").scrollIntoView({ block: "nearest" });
  await follow(view, isCurrent);
}

/** The game and the rules that a link brings count as the user's own. */
async function arriveByLink() {
  const address = currentAddress();
  history.replaceState(address.moves && !address.mode ? { id: location.search } : {}, "");
  // If the rules are refused, `prepare` says why.
  const variant = address.rules && (await variantOf(address).catch(() => undefined));
  if (variant) keepRules(variant, sourceOf(variant));
}

/**
 * @param {() => boolean} isCurrent
 * @param {boolean} withChances
 * @returns {Promise<View>}
 */
async function prepare(isCurrent, withChances) {
  const address = currentAddress();
  const mode = modeNamed(address.mode);
  let context = contextOf({ mode: mode.name }, await variantOf({}), withChances);
  try {
    const variant = await withValuesAtHand(await variantOf(mode.rules ?? address));
    context = contextOf({ ...address, mode: mode.name }, variant, withChances);
    if (isCurrent()) remember(context.address);
    return { context, scene: await (address.why ? refutationScene : mode.scene)(context) };
  } catch (error) {
    if (error instanceof Refusal && !withChances) return { context, scene: failureScene(context, error) };
    throw error;
  }
}

/**
 * Does what a scene leaves for later.
 * @param {View} view
 * @param {() => boolean} isCurrent
 */
async function follow({ context, scene }, isCurrent) {
  const { game, reply } = scene;
  if (game && reply) {
    const [move] = await Promise.all([working(reply()), pause(REPLY_DELAY_MS)]);
    if (isCurrent()) context.amend(upTo(game, game.ply, move));
  } else if (context.variant.solving) {
    awaitValues(await variantOf(context.variant.link), isCurrent).catch((error) => isCurrent() && offerRetry(error));
  } else if (scene.showValues && scene.onMove && game?.outcome === "draw" && !context.withChances) {
    // Where they cannot be had, as under some quiet limits, the values stand alone.
    await (chancesFetched = chancesFetched.then(() => enrich(isCurrent, true)).catch(() => {}));
  }
}

/**
 * @param {Variant} variant
 * @param {() => boolean} isCurrent
 */
async function awaitValues(variant, isCurrent) {
  do await pause(POLL_MS);
  while (isCurrent() && (await withValuesAtHand(variant)).solving && isCurrent());
  await typingFinished();
  await guarded(enrich(isCurrent, false), isCurrent);
}

/**
 * Shows the same address again, now that more is known.
 * @param {() => boolean} isCurrent
 * @param {boolean} withChances
 */
async function enrich(isCurrent, withChances) {
  if (!isCurrent()) return;
  const view = await prepare(isCurrent, withChances);
  await clickFinished();
  if (!isCurrent()) return;
  show(view, true);
  await follow(view, isCurrent);
}

/**
 * Reports a failed request with a button to retry, and leaves the board as it is.
 * @param {unknown} error
 */
function offerRetry(error) {
  const retry = button("Try again", () => visit(), { id: "retry", class: "primary" });
  if (!shown) return complain(error, retry);
  const failure = { headline: "That did not work", prompt: explain(error), actions: [retry] };
  show({ ...shown, scene: { ...shown.scene, ...failure, tone: "loss" } }, false);
  byId("status").scrollIntoView({ block: "nearest" });
}

/**
 * @param {Address} typed
 * @param {Variant} variant
 * @param {boolean} withChances
 * @returns {Context}
 */
function contextOf(typed, variant, withChances) {
  const address = { ...typed, ...variant.link };
  /** @type {(target: Address, isNewEntry: boolean, reveal: boolean) => void} */
  const navigate = (target, isNewEntry, reveal) => {
    setAddress(target, isNewEntry);
    visit(reveal);
  };
  /** @type {Context["go"]} */
  const go = (change, reveal = true) => navigate({ ...address, ...change }, true, reveal);
  return {
    address,
    variant,
    withChances,
    go,
    play: (change) => loading || go(change),
    amend: (change, reveal = false) => navigate({ ...address, ...change }, false, reveal),
    open: (target, reveal = true) => navigate({ ...target, values: address.values }, true, reveal),
  };
}

/**
 * @param {View} view
 * @param {boolean} isEnriched whether it only adds to the scene in view
 */
function show({ context, scene }, isEnriched) {
  shown = { context, scene };
  loading = false;
  document.title = `${context.variant.title} · Morris explorer`;
  keepFocus(() => {
    byId("explorer").classList.toggle("form-first", Boolean(scene.formFirst));
    showTabs(context, scene);
    showRules(context, scene);
    announce(scene.headline, scene.tone);
    fill("notice", ...(scene.notice ?? []));
    fill("countdown", scene.countdown);
    showHands(scene);
    showBoard(context.variant, scene, isEnriched);
    fill("panel", ...scene.panel);
  });
}

addEventListener("popstate", () => visit());
listenForInput();
visit();
