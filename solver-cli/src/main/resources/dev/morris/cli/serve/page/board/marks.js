// Draws the legal moves and their values over the men.

/** @import { Move, RatedMove, Value } from "../types.js" */
/** @import { Geometry, Spot } from "./geometry.js" */
/** @import { Pick } from "./picker.js" */
import { svg } from "../dom.js";
import { shortChance, shortValue } from "../words.js";
import { ring } from "./drawing.js";
import { distance, translate } from "./geometry.js";
import { firstOfEach, targets } from "./picker.js";

const BADGE_HEIGHT = 36;
const LETTER_WIDTH = 13.5;
const PADDING = 24;

/** How far short of its point an arrow stops. */
const ARROW_GAP = 12;

/**
 * @param {Geometry} geometry
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 */
export function drawPick(geometry, moves, pick) {
  const picked = pick.to ?? pick.from;
  if (!picked) return [];
  const [kind, gap] = pick.to ? ["prey", 7] : ["target", -geometry.radius / 2];
  const open = [...targets(moves, pick).keys()].map((point) => ring(geometry, point, kind, gap));
  return [ring(geometry, picked, "picked", 7), ...open];
}

/**
 * Draws the moves' values. If nothing is picked and every move is a slide with room for an arrow, each value sits on
 * its arrow. Those badges are returned as `slides`, a layer above the points' buttons. Otherwise each point that can be
 * clicked next shows the value of its best move.
 * @param {Geometry} geometry
 * @param {RatedMove[]} moves
 * @param {Pick} pick
 * @param {(point: string) => void} onPoint
 * @param {(from: string, to: string) => void} onSlide
 */
export function drawValues(geometry, moves, pick, onPoint, onSlide) {
  const slides = [...firstOfEach(moves, ({ from, to }) => [`${from}-${to}`]).values()].flatMap(
    ({ from, to, ...value }) => (from && to && hasRoomForArrow(geometry, from, to) ? [{ from, to, value }] : [null]),
  );
  if (pick.from || pick.to || slides.includes(null)) {
    const rated = [...targets(moves, pick)].filter(([, move]) => move.outcome);
    const marks = rated.map(([point, move]) => badge(geometry, geometry.at(point), move, () => onPoint(point)));
    return { marks, slides: [] };
  }
  const arrows = slides.flatMap((slide) =>
    slide?.value.outcome ? [{ ...slide, ...arrow(geometry, slide.from, slide.to, slide.value.outcome) }] : [],
  );
  return {
    marks: arrows.map(({ shape }) => shape),
    slides: arrows.map(({ from, to, value, middle }) =>
      svg(
        "g",
        { class: "slide" },
        badge(geometry, middle, value, () => onSlide(from, to)),
      ),
    ),
  };
}

/** @type {(geometry: Geometry, from: string, to: string) => boolean} */
const hasRoomForArrow = (geometry, from, to) =>
  geometry.joins(from, to) &&
  !geometry.isCrossed(from, to) &&
  distance(geometry.at(from), geometry.at(to)) > geometry.radius + BADGE_HEIGHT + ARROW_GAP;

/**
 * Highlights one move: a hint, or the move under the pointer in a list.
 * @param {Geometry} geometry
 * @param {Move} move
 */
export function drawPreview(geometry, move) {
  return [
    move.from && ring(geometry, move.from, "picked", 7),
    move.to && ring(geometry, move.to, "suggested", 0),
    ...move.captures.map((man) => ring(geometry, man, "prey", 7)),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {Spot} spot
 * @param {Value & {chance?: number | null}} value a drawing move shows its chance, once that is known
 * @param {() => void} onclick
 */
function badge(geometry, spot, value, onclick) {
  const chance = shortChance(value);
  const text = chance ?? shortValue(value);
  // On a crowded board the padding gives way before the letters shrink.
  const letters = text.length * LETTER_WIDTH;
  const width = Math.max(letters + PADDING / 2, Math.min(letters + PADDING, geometry.gap));
  const scale = Math.min(Math.max(1, geometry.radius / BADGE_HEIGHT), geometry.gap / width);
  return svg(
    "g",
    { class: `badge ${chance ? "chance" : value.outcome}`, transform: `${translate(spot)} scale(${scale})`, onclick },
    svg("rect", { x: -width / 2, y: -BADGE_HEIGHT / 2, width, height: BADGE_HEIGHT }),
    svg("text", {}, text),
  );
}

/**
 * @param {Geometry} geometry
 * @param {string} from
 * @param {string} to
 * @param {string} kind the CSS class
 */
function arrow(geometry, from, to, kind) {
  const [start, end] = [geometry.at(from), geometry.at(to)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const tip = distance(start, end) - ARROW_GAP;
  const neck = tip - 18;
  const half = (geometry.radius + neck) / 2;
  const shape = svg("path", {
    class: `arrow ${kind}`,
    transform: `${translate(start)} rotate(${(angle * 180) / Math.PI})`,
    d: `M${geometry.radius} -4.5H${neck}V-12L${tip} 0L${neck} 12V4.5H${geometry.radius}Z`,
  });
  return { shape, middle: { x: start.x + half * Math.cos(angle), y: start.y + half * Math.sin(angle) } };
}
