// Draws the board itself and the men on it.

/** @import { Diagram, Move } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { svg } from "../dom.js";
import { SIDES } from "../words.js";
import { SIZE, translate } from "./geometry.js";

const COORDINATE_INSET = 22;

/** @param {Geometry} geometry */
export function drawLines(geometry) {
  const { lines, mills, definition } = geometry.variant;
  const banned = definition["banned-placements"].split(" ");
  // Mills whose points are not joined by lines get a path of their own, or they would be invisible.
  const unjoined = mills.filter((mill) => !mill.every((point) => mill.some((next) => geometry.joins(point, next))));
  const spots = [...geometry.spots];
  const grid = [...geometry.grid];
  const coordinates = new Map([
    ...grid.map(([name, { x }]) => /** @type {const} */ ([name[0], { x, y: SIZE - COORDINATE_INSET }])),
    ...grid.map(([name, { y }]) => /** @type {const} */ ([name.slice(1), { x: COORDINATE_INSET, y }])),
  ]);
  return [
    ...unjoined.map((mill) => svg("path", { class: "line unjoined", d: geometry.pathThrough(mill) })),
    svg("path", { class: "line", d: lines.map((ends) => geometry.pathThrough(ends)).join("") }),
    ...spots.map(([name, { x, y }]) =>
      svg("circle", { class: banned.includes(name) ? "dot banned" : "dot", cx: x, cy: y, r: 9 }),
    ),
    ...[...coordinates].map(([text, spot]) => svg("text", { class: "coordinate", ...spot }, text)),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {Diagram} diagram
 * @param {Move | undefined} last the move to mark as just made
 */
export function drawMen(geometry, diagram, last) {
  const { radius } = geometry;
  const mills = diagram.mills.map((mill) => svg("path", { class: "mill", d: geometry.pathThrough(mill) }));
  const men = SIDES.flatMap((side) =>
    diagram.men[side].map((point) =>
      svg(
        "g",
        { transform: translate(geometry.at(point)) },
        svg(
          "g",
          { class: `man ${side}`, "data-man": point },
          svg("circle", { class: "shadow", r: radius, cy: 4 }),
          svg("circle", { class: "body", r: radius }),
          svg("circle", { class: "groove", r: radius * 0.64 }),
        ),
      ),
    ),
  );
  return [...mills, ...(last ? drawLastMove(geometry, last) : []), ...men];
}

/**
 * @param {Geometry} geometry
 * @param {Move} move
 */
function drawLastMove(geometry, { from, to, captures }) {
  return [
    from && ring(geometry, from, "trace", -geometry.radius / 2),
    to && ring(geometry, to, "trace", 9),
    ...captures.map((man) => ring(geometry, man, "taken", -4)),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {string} point
 * @param {string} kind the CSS class
 * @param {number} gap the ring's radius minus a man's
 */
export function ring(geometry, point, kind, gap) {
  return svg("circle", { class: kind, transform: translate(geometry.at(point)), r: geometry.radius + gap });
}

/**
 * Animates the man that has just been moved or placed.
 * @param {Geometry} geometry
 * @param {Move} move
 */
export function animate(geometry, { from, to }) {
  if (!to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [start, end] = [geometry.at(from ?? to), geometry.at(to)];
  const first = from ? { translate: `${start.x - end.x}px ${start.y - end.y}px` } : { scale: 1.3, opacity: 0 };
  document
    .querySelector(`[data-man="${to}"]`)
    ?.animate([{ ...first, offset: 0 }], { duration: 180, easing: "ease-out" });
}
