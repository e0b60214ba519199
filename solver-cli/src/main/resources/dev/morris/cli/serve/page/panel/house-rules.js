// The form for house rules and rules files. It is built once, so that a redraw disturbs nothing that is being typed.

/** @import { Address } from "../state/address.js" */
/** @import { Variant } from "../types.js" */
import { postRules } from "../api.js";
import { fill, html } from "../dom.js";
import { variantOf } from "../state/variants.js";
import { busy } from "../status.js";
import { explain } from "../words.js";
import { button, fileButton, note, textInput, toolbar } from "./controls.js";
import { save, textFile } from "./share.js";

const ANSWERS = { no: "No", yes: "Yes" };

/** @type {[key: string, label: string, choices?: Record<string, string>][]} Without choices, the value is typed. */
const RULES = [
  ["men", "Men a side"],
  ["captures", "A mill", { yes: "Takes", no: "Wins" }],
  ["flying", "Three men fly", ANSWERS],
  ["jumps", "Men hop", ANSWERS],
  ["move-while-placing", "Move while placing", ANSWERS],
  ["take-from-mills", "Take from mills", { "if-all": "If all are", never: "Never", always: "Always" }],
  ["double-mill", "A double mill takes", { one: "One man", two: "Two men" }],
  ["blocked", "A blocked side", { loses: "Loses", draws: "Draws", passes: "Passes" }],
  ["full-board-draws", "A full board draws", ANSWERS],
  ["move-limit", "Move limit"],
  ["banned-openings", "No first man on"],
  ["banned-placements", "No placing on"],
];

/** @type {Variant} */
let variant;
/** @type {(rules: Address) => void} */
let onChange;

/** A queue of changes. Each waits for the server's answer to the one before, and builds on it. */
let changes = Promise.resolve();

const controls = RULES.map(([key, , choices]) => {
  const options = Object.entries(choices ?? {}).map(([value, text]) => html("option", { value }, text));
  const control = choices ? html("select", {}, ...options) : textInput({ placeholder: "none" });
  control.id = `rule-${key}`;
  control.addEventListener("change", () => {
    const { value } = control;
    adopt(() => variantOf(withRule(key, value)));
  });
  return control;
});
const problem = html("p", { id: "rules-problem", class: "problem", role: "alert" });
const text = html("textarea", { id: "rules-text", rows: 6, "aria-label": "Rules file", spellcheck: "false" });
let textIsEdited = false;
text.addEventListener("input", () => (textIsEdited = true));

fill(
  "house-rules",
  html("div", { class: "options" }, ...RULES.map(([, label], i) => html("label", {}, label, controls[i]))),
  problem,
  note("Any board can be given as a rules file. Edit this one, paste another or open one."),
  text,
  toolbar(
    ...fileButton("Open a file", "rules-file", (file) => adopt(() => postRules(file))),
    button("Save", () => save(textFile(variant.text), `${variant.name}.rules`), { id: "save-rules" }),
    button("Use these rules", () => adopt(useText), { class: "primary" }),
  ),
);

/**
 * @param {Variant} next
 * @param {(rules: Address) => void} change
 */
export function showHouseRules(next, change) {
  onChange = change;
  if (next !== variant) display(next);
}

/** @param {Variant} next */
function display(next) {
  RULES.forEach(([key], i) => {
    const isBeingTyped = controls[i] === document.activeElement && variant.definition[key] === next.definition[key];
    if (!isBeingTyped) controls[i].value = next.definition[key];
  });
  if (!textIsEdited) text.value = next.text;
  problem.textContent = "";
  variant = next;
}

/**
 * @param {string} key
 * @param {string} value
 */
function withRule(key, value) {
  const others = variant.link.rules.split("\n").filter((line) => line && !line.startsWith(`${key}=`));
  return { ...variant.link, rules: [...others, `${key}=${value}`].join("\n") };
}

async function useText() {
  const read = await postRules(text.value);
  textIsEdited = false;
  return read;
}

/** @param {() => Promise<Variant>} read gives the new rules; if it fails, the form keeps the input and shows why */
function adopt(read) {
  changes = changes
    .then(read)
    .then((next) => {
      display(next);
      onChange(next.link);
    })
    .catch((error) => void (problem.textContent = explain(error)));
  busy(changes);
}
