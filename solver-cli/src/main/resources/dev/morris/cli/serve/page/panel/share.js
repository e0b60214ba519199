// Copies the record, the position or a picture to the clipboard, or saves it as a file.

/** @import { Variant } from "../types.js" */
import { boardAsPng, boardAsSvg } from "../board/picture.js";
import { html } from "../dom.js";
import { busy } from "../status.js";
import { button, card, field, note, toolbar } from "./controls.js";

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

/**
 * @param {Variant} variant
 * @param {string | undefined} position
 * @param {string} [record]
 */
export function shareCard({ name }, position, record) {
  const outcome = note("");
  outcome.role = "status";
  /** @type {(what: string, type: string, content: Blob | Promise<Blob>) => Promise<void>} */
  const copy = async (what, type, content) => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
      outcome.textContent = `${what} copied.`;
    } catch {
      outcome.textContent = "The browser does not let this page copy. Use Save.";
    }
  };
  /** @type {(what: string, onCopy: () => Promise<void>, onSave: () => void) => HTMLElement} */
  const row = (what, onCopy, onSave) => {
    /** @param {string} verb */
    const names = (verb) => ({ id: `${verb}-${what}`.toLowerCase(), "aria-label": `${verb} ${what.toLowerCase()}` });
    const copyButton = button("Copy", () => busy(onCopy()), names("Copy"));
    return field(what, toolbar(copyButton, button("Save", onSave, names("Save"))));
  };
  /** @type {(what: string, text: string, fileName: string) => HTMLElement} */
  const textRow = (what, text, fileName) =>
    row(
      what,
      () => copy(what, "text/plain", textFile(text)),
      () => save(textFile(`${text.trimEnd()}\n`), fileName),
    );
  return card(
    ["Copy or save", outcome],
    record && textRow("Record", record, `${name}.pgn`),
    position && textRow("Position", position, `${name}-position.txt`),
    row(
      "Picture",
      () => copy("Picture", "image/png", boardAsPng()),
      () => save(boardAsSvg(), `${name}.svg`),
    ),
  );
}
