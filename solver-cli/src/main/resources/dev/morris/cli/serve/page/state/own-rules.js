// The user's own rules, as they were typed. They stay in the variant menu until they are removed.

/** @import { Variant } from "../types.js" */
import { postRules } from "../api.js";
import { sameRules } from "./address.js";
import { HOUSE_RULES, editableText, valueIn, withValues } from "./rules-text.js";
import { lastingValue } from "./storage.js";
import { offered } from "./variants.js";

/**
 * @typedef {object} Source
 * @property {string} text
 * @property {string} fileName of the file that it came from, or empty
 * @property {boolean} isTyped false if only the form's switches made it, so that the next switch may replace it
 * @typedef {Source & Pick<Variant, "link" | "title">} OwnRules
 */

const own = lastingValue("own-rules", /** @type {OwnRules[]} */ ([]));

export const ownRules = () => own.get();

/** @type {(variant: Pick<Variant, "link">) => OwnRules | undefined} */
export const ownEntry = ({ link }) => own.get().find((entry) => sameRules(entry.link, link));

/** @type {(variant: Variant) => Source} */
export const sourceOf = (variant) => ownEntry(variant) ?? { text: editableText(variant), fileName: "", isTyped: false };

/** @type {(variant: Pick<Variant, "link">) => void} */
export const removeRules = ({ link }) => own.set(own.get().filter((entry) => !sameRules(entry.link, link)));

/**
 * @param {Variant} variant
 * @param {Source} source
 */
export function keepRules(variant, { text, fileName, isTyped }) {
  const isKnown = ownEntry(variant) ?? offered.find((entry) => sameRules(entry.link, variant.link));
  if (isKnown && !isTyped) return;
  const entry = { link: variant.link, title: variant.title, text: withTrueLabels(text, variant), fileName, isTyped };
  const all = own.get();
  const place = all.findIndex((kept) => sameRules(kept.link, variant.link));
  own.set(place < 0 ? [...all, entry] : all.with(place, entry));
}

/**
 * The server renames rules whose text names them after a built-in variant that they are not. The text follows.
 * @param {string} text
 * @param {Variant} variant
 */
function withTrueLabels(text, variant) {
  const base = offered.find(({ name }) => name === valueIn(text, "based-on"));
  const [name, title] = [valueIn(text, "name"), valueIn(text, "title") ?? base?.title];
  const namesake = offered.find((entry) => entry.title === title?.replace(HOUSE_RULES, ""));
  const isTitleFalse =
    namesake && title !== variant.title && (valueIn(text, "title") || title + HOUSE_RULES !== variant.title);
  const isNameFalse = name !== variant.name && offered.some((entry) => entry.name === name);
  return withValues(text, { ...(isNameFalse && { name: null }), ...(isTitleFalse && { title: variant.title }) });
}

/**
 * Keeps a changed copy of a variant, and returns it.
 * @param {Variant} variant
 * @param {Record<string, string | null>} changes
 */
export async function deriveRules(variant, changes) {
  const { text, fileName } = sourceOf(variant);
  const source = { text: withValues(text, changes), fileName, isTyped: true };
  const derived = (await postRules(source.text, fileName)).variant;
  keepRules(derived, source);
  return derived;
}
