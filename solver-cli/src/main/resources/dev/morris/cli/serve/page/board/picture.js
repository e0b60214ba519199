// Exports the board as an SVG or PNG image.

import { byId, html, svg } from "../dom.js";
import { SIZE } from "./geometry.js";

/** The CSS properties to copy into attributes, since an exported image has no style sheets. */
const PAINT = ["fill", "opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const FONT = ["font-family", "font-size", "font-style", "font-weight", "text-anchor", "dominant-baseline"];

export function boardAsSvg() {
  const layers = [...byId("board").querySelectorAll("defs, #wood, #lines, #men, #marks, #slides")];
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${SIZE} ${SIZE}`, width: SIZE, height: SIZE },
    ...layers.map(copyWithStyles),
  );
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/**
 * @param {Node} node
 * @returns {Node}
 */
function copyWithStyles(node) {
  const copy = node.cloneNode();
  if (!(node instanceof Element && copy instanceof Element)) return copy;
  const style = getComputedStyle(node);
  const own = { text: FONT, rect: ["rx"], stop: ["stop-color"] }[node.localName] ?? [];
  for (const name of [...PAINT, ...own]) {
    copy.setAttribute(name, style.getPropertyValue(name).replace(/url\(.*(#\w+).*/, "url($1)"));
  }
  copy.append(...[...node.childNodes].map(copyWithStyles));
  return copy;
}

/** @returns {Promise<Blob>} a PNG, for the clipboard */
export async function boardAsPng() {
  const image = html("img", { src: URL.createObjectURL(boardAsSvg()) });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * SIZE, 2 * SIZE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
