// The entry point. It reads the address (the URL's query), has the current mode turn it into a scene (what to show),
// and draws that. Moves and most other actions work by changing the address.

/** @import { Address } from "./state/address.js" */
/** @import { Context, Scene, Variant } from "./types.js" */
import { Refusal } from "./api.js";
import { showBoard } from "./board/board.js";
import { showHands } from "./board/hands.js";
import { byId, fill } from "./dom.js";
import { clickFinished, listenForInput } from "./input.js";
import { failureScene } from "./modes/failure.js";
import { modeNamed } from "./modes/modes.js";
import { button } from "./panel/controls.js";
import { showRules } from "./panel/rules.js";
import { showTabs } from "./panel/tabs.js";
import { link, readAddress, upTo } from "./state/address.js";
import { remember } from "./state/places.js";
import { variantOf } from "./state/variants.js";
import { announce, busy, complain, say } from "./status.js";
import { explain } from "./words.js";

/** The least time before the computer replies, so that users see their own move first. */
const REPLY_DELAY_MS = 350;

/** After this long, the page says that it is working. */
const SHORT_WAIT_MS = 700;

/** Counts the calls of `visit`, so that a late answer to an earlier call can be ignored. */
let visits = 0;

/** Whether the scene on the screen is about to be replaced. */
let loading = false;

/** @type {{context: Context, scene: Scene} | undefined} */
let shown;

/**
 * Loads and shows the current address.
 * @param {boolean} [reveal] whether to bring the board into view if it changes
 */
function visit(reveal = false) {
  const number = ++visits;
  const isCurrent = () => number === visits;
  return busy(load(isCurrent, reveal).catch((error) => isCurrent() && offerRetry(error)));
}

/**
 * @param {() => boolean} isCurrent
 * @param {boolean} reveal
 */
async function load(isCurrent, reveal) {
  loading = true;
  const address = readAddress();
  const waitMessage = address.rules ? "Working. New rules are solved first, which takes up to 20 seconds…" : "Working…";
  const slow = setTimeout(() => isCurrent() && say(waitMessage), SHORT_WAIT_MS);
  const { context, scene } = await prepare(address, isCurrent).finally(() => clearTimeout(slow));
  await clickFinished();
  if (!isCurrent()) return;
  const boardChanges = scene.game?.position !== shown?.scene.game?.position;
  show(context, scene);
  if (reveal && boardChanges) byId("table").scrollIntoView({ block: "nearest" });
  if (scene.reply && scene.game) {
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
    const [move] = await Promise.all([scene.reply(), pause]);
    if (isCurrent()) context.amend(upTo(scene.game, scene.game.ply, move));
  }
}

/**
 * @param {Address} address
 * @param {() => boolean} isCurrent
 */
async function prepare(address, isCurrent) {
  const mode = modeNamed(address.mode);
  let context = contextOf({ mode: mode.name }, await variantOf({}));
  try {
    context = contextOf({ ...address, mode: mode.name }, await variantOf(mode.rules ?? address));
    if (isCurrent()) remember(context.address);
    return { context, scene: await mode.scene(context) };
  } catch (error) {
    if (error instanceof Refusal) return { context, scene: failureScene(context, error) };
    throw error;
  }
}

/**
 * Reports a failed request with a button to retry, and leaves the board as it is.
 * @param {unknown} error
 */
function offerRetry(error) {
  const retry = button("Try again", () => visit(), { id: "retry", class: "primary" });
  if (!shown) return complain(error, retry);
  const failure = { headline: "That did not work", prompt: explain(error), actions: [retry] };
  show(shown.context, { ...shown.scene, ...failure, tone: "loss" });
}

/**
 * @param {Address} typed
 * @param {Variant} variant
 * @returns {Context}
 */
function contextOf(typed, variant) {
  const address = { ...typed, ...variant.link };
  /** @type {(method: "pushState" | "replaceState", target: Address, reveal?: boolean) => void} */
  const navigate = (method, target, reveal) => {
    if (link(target) !== location.search) history[method](null, "", link(target));
    visit(reveal);
  };
  /** @param {Address} change */
  const go = (change) => navigate("pushState", { ...address, ...change }, true);
  return {
    address,
    variant,
    go,
    play: (change) => loading || go(change),
    amend: (change) => navigate("replaceState", { ...address, ...change }),
    open: (target) => navigate("pushState", { ...target, values: address.values }, true),
  };
}

/**
 * @param {Context} context
 * @param {Scene} scene
 */
function show(context, scene) {
  shown = { context, scene };
  loading = false;
  document.title = `${context.variant.title} · Morris explorer`;
  showTabs(context, scene);
  showRules(context, scene);
  announce(scene.headline, scene.tone);
  fill("notice", ...(scene.notice ?? []));
  showHands(scene);
  showBoard(context.variant, scene);
  fill("panel", ...scene.panel);
}

addEventListener("popstate", () => visit());
listenForInput();
visit();
