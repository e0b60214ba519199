// The panel's building blocks.

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Value } from "../types.js" */
import { html } from "../dom.js";
import { longValue, shortValue } from "../words.js";

/** @type {(label: string) => string} */
const idOf = (label) => label.toLowerCase().replace(/\W+/g, "-");

/**
 * @param {string} label
 * @param {(() => unknown) | false} action false disables the button
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  return html("button", { id: idOf(label), type: "button", disabled: !action, onclick: action, ...attributes }, label);
}

/**
 * The attributes that give a control a keyboard shortcut.
 * @param {string} key
 * @param {string} [name] the key as the tooltip shows it
 */
export function shortcut(key, name = key) {
  return { "aria-keyshortcuts": key, title: `Key: ${name}` };
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {() => void} onFlip
 * @param {Attributes} [attributes]
 */
export function toggle(label, on, onFlip, attributes = {}) {
  return button(label, onFlip, { class: "switch", role: "switch", "aria-checked": String(on), ...attributes });
}

/**
 * A labelled row of buttons, of which one is pressed.
 * @param {string} label
 * @param {Record<string, string>} options the label of each value
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function choice(label, options, chosen, onChoose) {
  const buttons = Object.entries(options).map(([value, text]) =>
    button(text, () => onChoose(value), { id: idOf(`${label} ${text}`), "aria-pressed": String(value === chosen) }),
  );
  return field(label, html("div", { class: "segments", role: "group", "aria-label": label }, ...buttons));
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen empty while the user has yet to choose
 * @param {(value: string) => void} onChoose
 */
export function menu(label, options, chosen, onChoose) {
  return html(
    "select",
    { id: idOf(label), "aria-label": label, onchange: (event) => onChoose(event.target.value) },
    !chosen && html("option", { value: "", selected: true, disabled: true }, "Choose…"),
    ...options.map(([value, text]) => html("option", { value, selected: value === chosen }, text)),
  );
}

/** @param {Attributes} attributes */
export function textInput(attributes) {
  return html("input", {
    type: "text",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
  });
}

/**
 * A button that asks for a file, and the hidden field behind it.
 * @param {string} label
 * @param {string} id of the field
 * @param {(file: File) => void} onFile
 */
export function fileButton(label, id, onFile) {
  const input = html("input", { id, type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) onFile(input.files[0]);
    input.value = "";
  });
  return [button(label, () => input.click(), { id: `open-${id}` }), input];
}

/** @type {(label: string, control: Node) => HTMLElement} */
export const field = (label, control) => html("div", { class: "field" }, html("span", {}, label), control);

/** @type {(...buttons: Child[]) => HTMLElement} */
export const toolbar = (...buttons) => html("div", { class: "toolbar" }, ...buttons);

/** @type {(text: string) => HTMLElement} */
export const note = (text) => html("p", { class: "note" }, text);

/**
 * @param {Child[]} heading its title, and what stands beside it
 * @param {Child[]} children
 */
export function card([title, ...aside], ...children) {
  const heading = title && html("div", { class: "heading" }, html("h3", {}, title), ...aside);
  return html("div", { class: "card" }, heading, ...children);
}

/**
 * A list of buttons that is one stop for the Tab key. The up and down arrows, Home and End move within it.
 * @param {Attributes} attributes
 * @param {HTMLElement[]} items each with one button
 */
export function list(attributes, items) {
  const buttons = items.flatMap((item) => [...item.querySelectorAll("button")]);
  /** @param {EventTarget | undefined} stop */
  const makeTabStop = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const here = buttons.findIndex((each) => each === event.target);
    const next = { ArrowUp: here - 1, ArrowDown: here + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    buttons[next]?.focus();
  };
  makeTabStop(buttons.find((each) => each.hasAttribute("aria-current")) ?? buttons[0]);
  for (const each of buttons) each.addEventListener("focus", () => makeTabStop(each));
  // Firefox would make a list that scrolls a stop of its own.
  return html("ol", { ...attributes, tabindex: -1, onkeydown }, ...items);
}

/** @param {Value} value */
export function chip(value) {
  return html("span", { class: `chip ${value.outcome}`, title: longValue(value) }, shortValue(value));
}
