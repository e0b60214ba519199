// The variant menu. Two variants that differ in one rule share one entry, and a switch chooses between them.

/** @import { Address } from "../state/address.js" */
/** @import { Context, Scene, Variant } from "../types.js" */
import { byId, fill, html } from "../dom.js";
import { link, readLink, rulesOf } from "../state/address.js";
import { ownRules } from "../state/own-rules.js";
import { resumed } from "../state/places.js";
import { HOUSE_RULES } from "../state/rules-text.js";
import { offered } from "../state/variants.js";
import { button, menu, toggle } from "./controls.js";
import { hasDraft, showHouseRules } from "./house-rules.js";

const LONGEST_SUMMARY = 60;

const form = byId("house-rules");
const opener = button("Rules", () => showForm(Boolean(form.hidden)), { id: "open-rules", "aria-controls": form.id });

/** @param {boolean} isOpen */
function showForm(isOpen) {
  form.hidden = !isOpen;
  opener.ariaExpanded = String(isOpen);
}

showForm(hasDraft());
addEventListener("keydown", ({ key, defaultPrevented }) => {
  if (key !== "Escape" || defaultPrevented || form.hidden) return;
  showForm(false);
  opener.focus();
});

/**
 * @param {Context} context
 * @param {Scene} scene
 */
export function showRules({ address, variant, go, open }, { keeps, fixedRules = false }) {
  /** @type {(rules: Address) => void} */
  const change = (rules) =>
    keeps ? go({ ...keeps, ...rulesOf(rules) }, false) : open(fresh({ mode: address.mode, ...rules }), false);
  const twin = variant.link.rules ? null : variant.switch;
  const current = twin?.on ? twin.variant : valueOf(variant);
  const builtIn = offered.filter((entry) => entry.link.rules || !entry.switch?.on);
  const own = [...ownRules(), variant].filter((entry) => entry.link.rules);
  const entries = new Map([...builtIn, ...own].map((entry) => [valueOf(entry), captionOf(entry)]));
  const chooser = menu("Variant", numbered([...entries]), current, (value) =>
    change(value.startsWith("?") ? readLink(value) : { variant: value }),
  );
  chooser.options[builtIn.length]?.before(html("hr"));
  const flip = twin && toggle(twin.rule, twin.on, () => change({ variant: twin.variant }));
  if (fixedRules) showForm(false);
  byId("rules").toggleAttribute("disabled", fixedRules);
  fill("chooser", chooser, flip, opener);
  fill("description", variant.description);
  showHouseRules(variant, change);
}

/** @type {(entry: Pick<Variant, "link">) => string} An option's value: the variant's name, or the link to its rules. */
const valueOf = (entry) => (entry.link.rules ? link(entry.link) : entry.link.variant);

/**
 * A narrow menu shows only the first words, so those say that house rules apply.
 * @param {Pick<Variant, "link" | "title">} entry
 */
function captionOf({ link: { rules }, title }) {
  if (!title.endsWith(HOUSE_RULES)) return title;
  const summary = rules.replaceAll("\n", ", ");
  const cut = summary.length > LONGEST_SUMMARY ? `${summary.slice(0, LONGEST_SUMMARY)}…` : summary;
  return `House rules: ${title.slice(0, -HOUSE_RULES.length)} (${cut})`;
}

/** @type {(options: [string, string][]) => [string, string][]} Tells equal captions apart. */
const numbered = (options) =>
  options.map(([value, caption], index) => {
    const earlier = options.slice(0, index).filter(([, other]) => other === caption).length;
    return [value, earlier > 0 ? `${caption} (${earlier + 1})` : caption];
  });

/** @type {(address: Address) => Address} */
const fresh = (address) => (address.mode === "puzzles" ? resumed(address) : address);
