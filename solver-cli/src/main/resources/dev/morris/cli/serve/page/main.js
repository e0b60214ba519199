// Turns the address into a scene, and shows it. Every action of the user is a change of address.

/** @import { Address } from "./address.js" */
/** @import { Context, Scene, Variant } from "./types.js" */
import { link, readAddress, upTo } from "./address.js";
import { fetchVariants } from "./api.js";
import { showBoard } from "./board/board.js";
import { showHands } from "./board/hands.js";
import { byId, fill } from "./dom.js";
import { failureScene } from "./modes/failure.js";
import { modeNamed } from "./modes/modes.js";
import { showRules } from "./panel/rules.js";
import { showTabs } from "./panel/tabs.js";
import { listenForShortcuts } from "./shortcuts.js";
import { announce, complain } from "./status.js";

/** Long enough to see one's own move land before the answer comes. */
const REPLY_DELAY_MS = 350;

/** @type {Variant[]} */
let variants = [];

/** Counts the visits, so that a slow answer to an earlier one is dropped. */
let visits = 0;

/** @param {boolean} busy */
const setBusy = (busy) => byId("explorer").setAttribute("aria-busy", String(busy));

async function visit() {
  const number = ++visits;
  const isCurrent = () => number === visits;
  setBusy(true);
  const { context, scene } = await prepare(readAddress());
  if (!isCurrent()) return;
  show(context, scene);
  if (scene.reply && scene.game) {
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
    const [move] = await Promise.all([scene.reply().catch(complain), pause]);
    if (move && isCurrent()) context.amend(upTo(scene.game, scene.game.ply, move));
  }
  if (isCurrent()) setBusy(false);
}

/** @param {Address} address */
async function prepare(address) {
  const mode = modeNamed(address.mode);
  let context = contextOf(address, variants[0]);
  try {
    context = contextOf(address, await variantNamed(mode.variant ?? address.variant ?? variants[0].name));
    return { context, scene: await mode.scene(context) };
  } catch (error) {
    return { context, scene: failureScene(context, error) };
  }
}

/** @param {string} typed which the API reads as forgivingly as the command line does */
async function variantNamed(typed) {
  return variants.find(({ name }) => name === typed) ?? (await fetchVariants(typed))[0];
}

/**
 * @param {Address} typed
 * @param {Variant} variant
 * @returns {Context}
 */
function contextOf(typed, variant) {
  const address = { ...typed, variant: variant.name };
  /** @type {(method: "pushState" | "replaceState") => (change: Address) => void} */
  const navigate = (method) => (change) => {
    const target = link({ ...address, ...change });
    if (target !== location.search) history[method](null, "", target);
    visit();
  };
  return { address, variant, go: navigate("pushState"), amend: navigate("replaceState") };
}

/**
 * @param {Context} context
 * @param {Scene} scene
 */
function show(context, scene) {
  document.title = `${context.variant.title} · Morris explorer`;
  showTabs(context, scene);
  showRules(context, variants, scene.game);
  announce(scene.headline, scene.tone);
  showHands(scene);
  showBoard(context.variant, scene);
  fill("panel", ...scene.panel);
}

try {
  variants = await fetchVariants();
  addEventListener("popstate", visit);
  listenForShortcuts();
  await visit();
} catch (error) {
  complain(error);
}
