// The board as a picture that stands alone.

import { byId, html, svg } from "../dom.js";
import { SIZE } from "./geometry.js";

/** What the style sheets give the board's shapes, which a file has to carry as attributes. */
const PAINT = ["fill", "opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

export function boardAsSvg() {
  const layers = [...byId("board").querySelectorAll("defs, #wood, #lines, #men, #marks, #slides")];
  const picture = svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}`, width: SIZE, height: SIZE }, ...layers.map(painted));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/**
 * @param {Node} node
 * @returns {Node}
 */
function painted(node) {
  const copy = node.cloneNode();
  if (!(node instanceof Element && copy instanceof Element)) return copy;
  const style = getComputedStyle(node);
  const own = { text: TYPE, rect: ["rx"], stop: ["stop-color"] }[node.localName] ?? [];
  for (const name of [...PAINT, ...own]) {
    copy.setAttribute(name, style.getPropertyValue(name).replace(/url\(.*(#\w+).*/, "url($1)"));
  }
  copy.append(...[...node.childNodes].map(painted));
  return copy;
}

/** @returns {Promise<Blob>} what a clipboard takes */
export async function boardAsPng() {
  const image = html("img", { src: URL.createObjectURL(boardAsSvg()) });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * SIZE, 2 * SIZE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
