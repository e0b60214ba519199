// The switches of the Rules form. They hold nothing: each shows a key of the rules' text, and asks for a change to it.

/** @import { Point } from "../types.js" */
import { html } from "../dom.js";
import { startingAt } from "../state/rules-text.js";
import { textInput } from "./controls.js";

const ANSWERS = { no: "No", yes: "Yes" };
const FEWEST_MEN = 3;
const SET_START = "set";

/** Each by the men that White and Black lack. */
const HANDICAPS = {
  "0 0": "None",
  "1 0": "White −1",
  "2 0": "White −2",
  "3 0": "White −3",
  "0 1": "Black −1",
  "0 2": "Black −2",
  "0 3": "Black −3",
  [SET_START]: "A set start",
};

/** @type {[key: string, label: string, choices?: Record<string, string>][]} Without choices, the value is typed. */
const RULES = [
  ["men", "Men a side"],
  ["handicap", "Handicap", HANDICAPS],
  ["captures", "Closing a mill", { yes: "Captures", no: "Wins" }],
  ["flying", "Three men fly", ANSWERS],
  ["jumps", "Men hop", ANSWERS],
  ["move-while-placing", "Move while placing", ANSWERS],
  ["take-from-mills", "A man in a mill is", { "if-all": "Taken last", never: "Always safe", always: "Never safe" }],
  ["double-mill", "A double mill takes", { one: "One man", two: "Two men" }],
  ["blocked", "A blocked side", { loses: "Loses", draws: "Draws", passes: "Passes" }],
  ["full-board-draws", "A full board draws", ANSWERS],
  ["move-limit", "Move limit"],
  ["quiet-limit", "Quiet-move limit"],
  ["banned-openings", "No first man on"],
  ["banned-placements", "No placing on"],
];

/** @type {Record<string, string>} What each switch showed last. */
let shown = {};

const controls = RULES.map(([key, , choices]) => {
  const options = Object.entries(choices ?? {}).map(([value, text]) => html("option", { value }, text));
  return choices
    ? html("select", { id: `rule-${key}` }, ...options)
    : textInput({ id: `rule-${key}`, placeholder: "none" });
});

/** @param {(key: string, value: string) => void} onChange */
export function ruleForm(onChange) {
  RULES.forEach(([key], i) => controls[i].addEventListener("change", () => onChange(key, controls[i].value)));
  return html("div", { class: "options" }, ...RULES.map(([, label], i) => html("label", {}, label, controls[i])));
}

/** @param {(key: string) => string | undefined} valueOf gives undefined for a key that has its default */
export function showSwitches(valueOf) {
  const before = shown;
  const given = RULES.map(([key, , choices]) => [key, valueOf(key) ?? Object.keys(choices ?? {})[0] ?? ""]);
  shown = { ...Object.fromEntries(given), ...handicapOf(valueOf("start") ?? "") };
  RULES.forEach(([key, , choices], i) => {
    const isBeingTyped = !choices && controls[i] === document.activeElement && before[key] === shown[key];
    if (!isBeingTyped) controls[i].value = choices ? shown[key].toLowerCase() : shown[key];
  });
  for (const option of controls[1].querySelectorAll("option")) {
    const fewest = Number(shown.men) - Math.max(...option.value.split(" ").map(Number));
    option.hidden = option.value !== shown.handicap && option.value !== "0 0" && !(fewest >= FEWEST_MEN);
  }
}

/**
 * @param {string} start
 * @returns {Record<string, string>}
 */
function handicapOf(start) {
  if (/^(none)?$/i.test(start)) return { handicap: "0 0" };
  const hands = /^[./]+ w (\d+) (\d+)$/.exec(start)?.slice(1).map(Number) ?? [];
  const men = Math.max(...hands);
  const handicap = hands.map((hand) => men - hand).join(" ");
  return handicap in HANDICAPS ? { handicap, men: String(men) } : { handicap: SET_START };
}

/**
 * The changes to the text that a switch stands for. The men and the handicap together give `men` or `start`.
 * @param {string} key
 * @param {string} value
 * @param {() => Promise<Point[]>} fetchPoints of the text's board
 * @returns {Promise<Record<string, string | null>>}
 */
export async function changesFor(key, value, fetchPoints) {
  if (key !== "men" && key !== "handicap") return { [key]: value };
  const [men, handicap] = key === "men" ? [value, shown.handicap] : [shown.men, value];
  if (handicap === "0 0" || handicap === SET_START || !/^\s*\d+\s*$/.test(men)) {
    return shown.handicap === "0 0" ? { men } : { men, start: "none" };
  }
  const points = await fetchPoints();
  const board = points.map(({ rank }, i) => (i > 0 && rank !== points[i - 1].rank ? "/." : ".")).join("");
  return startingAt([board, "w", ...handicap.split(" ").map((fewer) => Number(men) - Number(fewer))].join(" "));
}
