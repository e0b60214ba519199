// Reads and changes single entries of a rules file, and leaves the rest as it was typed. What they mean is for the
// server to say.

/** @import { Variant } from "../types.js" */

/** An entry: a line that is no comment, with the lines that backslashes join to it. */
const ENTRY = /^(?![ \t]*[#!])(?:\\[ \t]*\n|\\.|.)+\n?/gm;

/** How the title of rules ends that are named after a built-in variant. */
export const HOUSE_RULES = ", with house rules";

/** @type {(key: string) => RegExp} A key in any case and spacing, and then its value. */
const patternOf = (key) =>
  new RegExp(`^\\s*${[...key.replaceAll("-", "")].join("[ _-]*")}(?:\\s*[=:]|\\s|$)(.*)$`, "is");

/**
 * @param {string} text
 * @param {string} key
 */
export function valueIn(text, key) {
  const entry = text.match(ENTRY)?.find((line) => patternOf(key).test(line));
  return entry
    ?.match(patternOf(key))?.[1]
    .replace(/\\[ \t]*\n\s*|\\(\\)/g, "$1")
    .trim();
}

/**
 * @param {string} text
 * @param {Record<string, string | null>} changes null removes a key
 */
export function withValues(text, changes) {
  let changed = text;
  for (const [key, value] of Object.entries(changes)) {
    const line = value === null ? "" : `${key} = ${value.replaceAll("\\", "\\\\")}\n`;
    changed =
      valueIn(changed, key) === undefined
        ? changed.replace(/(?<=.)$/, line && "\n") + line
        : changed.replace(ENTRY, (entry) => (patternOf(key).test(entry) ? line : entry));
  }
  return changed;
}

/**
 * A variant's rules, to be edited. They give no name that would outlive a change, unless the user chose it.
 * @param {Variant} variant
 */
export function editableText({ link, text }) {
  const derived = ["name", "title"].filter((label) => valueIn(link.rules, label) === undefined);
  const base = link.variant ? `based-on = ${link.variant}\n` : "";
  return base + withValues(text, Object.fromEntries(derived.map((label) => [label, null])));
}

/** @type {(position: string) => Record<string, string | null>} A start decides the number of men. */
export const startingAt = (position) => ({ start: position, men: null });
