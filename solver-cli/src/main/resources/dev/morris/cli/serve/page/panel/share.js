// Copies the record, the position or a picture to the clipboard, or saves it as a file.

/** @import { Variant } from "../types.js" */
import { boardAsPng, boardAsSvg } from "../board/picture.js";
import { html } from "../dom.js";
import { busy, working } from "../status.js";
import { button, card, field, toolbar } from "./controls.js";

/**
 * @typedef {object} SharedRecord
 * @property {() => Promise<string>} fetchText
 * @property {string} [remark] what the text holds or leaves out, if that is not plain
 * @property {string} [linkLacks] what a link cannot hold of it
 */

/** @type {(text: string) => Blob} */
export const textFile = (text) => new Blob([text], { type: "text/plain" });

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Created once, so that what it says survives a redraw of the same address. */
const outcome = html("p", { class: "note", role: "status" });
let outcomeAddress = "";

/**
 * The clipboard must be asked during the click, so it gets the promise of its content.
 * @param {string} what
 * @param {string} type
 * @param {Promise<Blob>} content
 */
async function copy(what, type, content) {
  outcomeAddress = location.search;
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
    outcome.textContent = `${what} copied.`;
  } catch {
    await content;
    outcome.textContent = "The browser does not let this page copy. Use Save.";
  }
}

/**
 * @param {string} what
 * @param {Record<string, () => Promise<void>>} actions by their verbs
 */
function row(what, actions) {
  const buttons = Object.entries(actions).map(([verb, act]) => {
    const names = { id: `${verb}-${what}`.toLowerCase(), "aria-label": `${verb} ${what.toLowerCase()}` };
    return button(verb, () => busy(working(act())), names);
  });
  return field(what, toolbar(...buttons));
}

/** @type {(what: string, fetchText: () => Promise<string>, fileName: string) => HTMLElement} */
const textRow = (what, fetchText, fileName) =>
  row(what, {
    Copy: () => copy(what, "text/plain", fetchText().then(textFile)),
    Save: async () => save(textFile(`${(await fetchText()).trimEnd()}\n`), fileName),
  });

/**
 * @param {Variant} variant
 * @param {string | undefined} position
 * @param {SharedRecord} [record]
 */
export function shareCard({ name }, position, record) {
  if (outcomeAddress !== location.search) outcome.textContent = "";
  const lack = record?.linkLacks && `A link to this page leaves out ${record.linkLacks}. The record has everything.`;
  return card(
    ["Copy or save", outcome],
    record && textRow("Record", record.fetchText, `${name}.pgn`),
    record?.remark && html("p", { id: "record-remark", class: "note" }, record.remark),
    position && textRow("Position", async () => position, `${name}-position.txt`),
    row("Picture", {
      Copy: () => copy("Picture", "image/png", boardAsPng()),
      Save: async () => save(boardAsSvg(), `${name}.svg`),
    }),
    lack && html("p", { id: "link-remark", class: "note" }, lack),
  );
}
