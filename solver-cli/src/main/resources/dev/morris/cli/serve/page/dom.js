// Builds elements. A string becomes a text node and never markup.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 * @typedef {Node | string | false | null | undefined} Child
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and the like take listeners; false and undefined are left out
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id of an element in index.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces the children of an element of index.html.
 * @param {string} id
 * @param {Child[]} children
 */
export function fill(id, ...children) {
  keepFocus(() => byId(id).replaceChildren(...present(children)));
}

/**
 * Changes the page without dropping the focus. If its element is replaced, the new one with its id gets it. If there is
 * none, or that is disabled or hidden, the fallback does.
 * @param {() => void} change
 * @param {HTMLElement} [fallback]
 */
export function keepFocus(change, fallback = byId("headline")) {
  const before = document.activeElement;
  change();
  const isHeld = () => document.activeElement?.matches(":not(body, :disabled, [hidden], [hidden] *)");
  if (!before || before === document.body || isHeld()) return;
  document.getElementById(before.id)?.focus({ preventScroll: true });
  if (!isHeld()) fallback.focus({ preventScroll: true });
}
