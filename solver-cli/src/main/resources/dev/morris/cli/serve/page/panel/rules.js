// The variant menu. Two variants that differ in one rule share one entry, and a switch chooses between them.

/** @import { Address } from "../state/address.js" */
/** @import { Context, Scene } from "../types.js" */
import { byId, fill } from "../dom.js";
import { modeNamed } from "../modes/modes.js";
import { link, readAddress, rulesOf } from "../state/address.js";
import { resumed } from "../state/places.js";
import { offered } from "../state/variants.js";
import { button, menu, toggle } from "./controls.js";
import { showHouseRules } from "./house-rules.js";

/** @type {Map<string, string>} The user's latest own rules, as at most one menu entry from link to title. */
let own = new Map();

/**
 * @param {Context} context
 * @param {Scene} scene
 */
export function showRules({ address, variant, go, open }, { keeps }) {
  /** @param {Address} rules */
  const change = (rules) =>
    keeps ? go({ ...keeps, ...rulesOf(rules) }) : open(fresh({ mode: address.mode, ...rules }));
  const twin = variant.link.rules ? null : variant.switch;
  const entries = new Map(
    offered.filter((entry) => entry.link.rules || !entry.switch?.on).map((entry) => [link(entry.link), entry.title]),
  );
  const current = link(twin?.on ? { variant: twin.variant } : variant.link);
  if (!entries.has(current)) own = new Map([[current, variant.title]]);
  /** @type {(target: string) => string} An option's value: the variant's name, or its link if it has own rules. */
  const valueOf = (target) => (readAddress(target).rules ? target : (readAddress(target).variant ?? ""));
  const chooser = menu(
    "Variant",
    [...entries, ...own].map(([target, title]) => [valueOf(target), title]),
    valueOf(current),
    (value) => change(value.startsWith("?") ? readAddress(value) : { variant: value }),
  );
  const flip = twin && toggle(twin.rule, twin.on, () => change({ variant: twin.variant }));
  const form = byId("house-rules");
  const opener = button("Rules", () => (opener.ariaExpanded = String(!form.toggleAttribute("hidden"))), {
    id: "open-rules",
    "aria-controls": form.id,
    "aria-expanded": String(!form.hidden),
  });
  byId("rules").toggleAttribute("disabled", Boolean(modeNamed(address.mode).rules));
  fill("chooser", chooser, flip, opener);
  fill("description", variant.description);
  showHouseRules(variant, change);
}

/** @type {(address: Address) => Address} */
const fresh = (address) => (address.mode === "puzzles" ? resumed(address) : address);
