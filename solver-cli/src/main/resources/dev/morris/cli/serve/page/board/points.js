// A button on each point, for pointer, touch and keyboard. They are rebuilt only when the variant changes, so they keep
// the focus when the position is redrawn.

/** @import { Geometry, Spot } from "./geometry.js" */
import { byId, svg } from "../dom.js";
import { translate } from "./geometry.js";

/** @type {Record<string, Spot | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @type {(point: string) => HTMLElement} */
const buttonOf = (point) => byId(`point-${point}`);

/**
 * @param {Geometry} geometry
 * @param {(point: string) => void} onChoose
 * @param {() => void} onCancel
 */
export function pointButtons(geometry, onChoose, onCancel) {
  /** @type {(point: string, event: KeyboardEvent) => void} */
  const onKey = (point, event) => {
    const direction = DIRECTIONS[event.key];
    if (event.altKey || event.metaKey || (event.repeat && !direction)) return;
    if (direction) buttonOf(geometry.toward(point, direction)).focus();
    else if (event.key === "Enter" || event.key === " ") onChoose(point);
    else if (event.key === "Escape") onCancel();
    else return;
    event.preventDefault();
  };
  return [...geometry.spots].map(([point, spot], index) =>
    svg("circle", {
      id: `point-${point}`,
      class: "point",
      role: "button",
      tabindex: index === 0 ? 0 : -1,
      transform: translate(spot),
      r: Math.min(geometry.radius + 7, geometry.gap / 2),
      onclick: () => onChoose(point),
      onfocus: () => makeTabStop(geometry, point),
      onkeydown: (event) => onKey(point, event),
    }),
  );
}

/**
 * Makes a point the board's only stop for the Tab key.
 * @param {Geometry} geometry
 * @param {string} point
 */
function makeTabStop(geometry, point) {
  for (const name of geometry.spots.keys()) buttonOf(name).tabIndex = name === point ? 0 : -1;
}

/**
 * @param {string} point
 * @param {string} label for a screen reader
 * @param {boolean} open whether clicking it does anything
 */
export function describePoint(point, label, open) {
  buttonOf(point).setAttribute("aria-label", label);
  buttonOf(point).classList.toggle("open", open);
}
