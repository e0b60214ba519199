// The Rules form. The rules are one text: the box shows it, the switches edit it, and Save writes it. It is the text of
// the variant in view, or else a draft, which stays until it is used or discarded. The form is built once, so that a
// redraw disturbs nothing that is being typed.

/** @import { Address } from "../state/address.js" */
/** @import { Source } from "../state/own-rules.js" */
/** @import { Variant } from "../types.js" */
import { postRules } from "../api.js";
import { fill, html, keepFocus } from "../dom.js";
import { keepRules, ownEntry, removeRules, sourceOf } from "../state/own-rules.js";
import { valueIn, withValues } from "../state/rules-text.js";
import { sessionValue } from "../state/storage.js";
import { offered } from "../state/variants.js";
import { busy } from "../status.js";
import { explain } from "../words.js";
import { button, fileButton, note, toolbar } from "./controls.js";
import { changesFor, ruleForm, showSwitches } from "./rule-form.js";
import { save, textFile } from "./share.js";

const draft = sessionValue("rules-draft", /** @type {Source | null} */ (null));

/** The draft that was last discarded, or that a file replaced. */
const setAside = sessionValue("rules-set-aside", /** @type {Source | null} */ (null));

/** @type {Variant} */
let variant;
/** @type {(rules: Address) => void} */
let onChange;

const source = () => draft.get() ?? sourceOf(variant);
export const hasDraft = () => draft.get() !== null;

const problem = html("p", { id: "rules-problem", class: "problem", role: "alert" });
const state = note("");
const box = html("textarea", {
  id: "rules-text",
  rows: 6,
  "aria-label": "Rules file",
  spellcheck: "false",
  oninput: editDraft,
});
const discard = button("Discard the draft", putDraftAside);
const restore = button("Bring back the draft", () => attempt(restoreDraft()));
const remove = button("Remove from the menu", () => {
  removeRules(variant);
  onChange(variant.link);
});

fill(
  "house-rules",
  ruleForm((key, value) => attempt(flip(key, value))),
  problem,
  state,
  box,
  toolbar(
    ...fileButton("Open a file", "rules-file", (file) => attempt(openFile(file))),
    button("Save", () => attempt(saveText()), { id: "save-rules" }),
    button("Use these rules", () => attempt(use({ ...source(), isTyped: true })), { class: "primary" }),
  ),
  toolbar(discard, restore, remove),
);

/**
 * @param {Variant} next
 * @param {(rules: Address) => void} change
 */
export function showHouseRules(next, change) {
  const isFirst = !variant;
  [variant, onChange] = [next, change];
  if (isFirst && hasDraft()) attempt(read(source()));
  showDraft(draft.get());
}

/** @param {Source | null} next */
function showDraft(next) {
  draft.set(next);
  const { text } = source();
  const base = offered.find(({ name }) => name === valueIn(text, "based-on")?.toLowerCase());
  showSwitches((key) => (next ? (valueIn(text, key) ?? base?.definition[key]) : variant.definition[key]));
  if (box.value !== text) box.value = text;
  if (!next) problem.textContent = "";
  state.textContent = next
    ? "This is a draft, and not yet in use."
    : "Any board can be given as a rules file. Edit this one, paste another or open one.";
  keepFocus(() => {
    discard.hidden = !next;
    restore.hidden = next !== null || setAside.get() === null;
    remove.hidden = next !== null || !ownEntry(variant);
  }, box);
}

/** A file's name stays with its rules until they have another board. */
function editDraft() {
  const { text, fileName } = source();
  const keepsBoard = ["based-on", "lines"].every((key) => valueIn(box.value, key) === valueIn(text, key));
  showDraft({ text: box.value, fileName: keepsBoard ? fileName : "", isTyped: true });
}

function putDraftAside() {
  if (draft.get()?.isTyped) setAside.set(draft.get());
  showDraft(null);
}

function restoreDraft() {
  const kept = setAside.get();
  setAside.set(null);
  showDraft(kept);
  return read(source());
}

/** @type {(source: Source) => Promise<Variant>} */
const read = async ({ text, fileName }) => (await postRules(text, fileName)).variant;

/**
 * @param {string} key
 * @param {string} value
 */
async function flip(key, value) {
  const fetchPoints = async () => (hasDraft() ? await read(source()).catch(() => variant) : variant).points;
  const changes = await changesFor(key, value, fetchPoints);
  await use({ ...source(), text: withValues(source().text, changes), isTyped: draft.get()?.isTyped ?? false });
}

/** @param {Source} next stays a draft if the server refuses it */
async function use(next) {
  showDraft(next);
  const used = await read(next);
  if (draft.get() !== next) return;
  if (!next.isTyped && ownEntry(variant)?.isTyped === false) removeRules(variant);
  adopt(used, next);
}

/** @param {File} file */
async function openFile(file) {
  const opened = await postRules(file, file.name);
  putDraftAside();
  adopt(opened.variant, { text: opened.source.replace(/\r\n?/g, "\n"), fileName: file.name, isTyped: true });
}

/**
 * @param {Variant} next
 * @param {Source} from
 */
function adopt(next, from) {
  keepRules(next, from);
  variant = next;
  showDraft(null);
  onChange(next.link);
}

async function saveText() {
  const seen = source();
  const { name } = hasDraft() ? await read(seen).catch(() => ({ name: "draft" })) : variant;
  save(textFile(seen.text), `${name}.rules`);
}

/** @param {Promise<unknown>} job if it fails, the form says why */
function attempt(job) {
  problem.textContent = "";
  return busy(
    job.catch((error) => {
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "nearest" });
    }),
  );
}
