// Where a variant's points lie in the board's square of 700 units.

/** @import { Variant } from "../types.js" */

export const SIZE = 700;

/** The margin between the outer men and the edge, where the coordinates go. */
const BORDER = 40;

const LARGEST_RADIUS = 53;

/** Men smaller than this may nearly touch; larger ones leave room for an arrow between them. */
const SMALL_RADIUS = 29;

/** The largest factor by which the board may be stretched in one direction to fill the square. */
const MOST_STRETCH = 2;

/** How far a point may be drawn from its file and rank, in files or ranks. */
const MOST_SLIDE = 0.28;

const ROUNDING = 1e-9;

/** @typedef {{x: number, y: number}} Spot */

/** @type {(a: Spot, b: Spot) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(values: number[]) => {middle: number, span: number}} */
const extent = (values) => {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, span: most - least || 1 };
};

/** @type {(spots: Spot[]) => number} */
const smallestGap = (spots) => Math.min(...spots.flatMap((a, i) => spots.slice(0, i).map((b) => distance(a, b))));

/**
 * Makes room for a finger on a crowded board. A point that only lies along one straight line may slide on it, by so
 * little that its file and rank still read true.
 * @param {Map<string, Spot>} grid
 * @param {[string, string][]} lines
 * @param {Spot} cell the distances between files and between ranks
 */
function spreadOut(grid, lines, cell) {
  const gap = smallestGap([...grid.values()]);
  /** @type {(point: string, spot: Spot) => Spot} */
  const slid = (point, spot) => {
    const ends = lines.flatMap((line) => (line.includes(point) ? line.filter((end) => end !== point) : []));
    const [a, b] = ends.map((end) => /** @type {Spot} */ (grid.get(end)));
    const others = [...grid.values()].filter((other) => other !== spot);
    /** @param {Spot} at */
    const room = (at) => Math.min(...others.map((other) => distance(at, other)));
    const isStraight = ends.length === 2 && distance(a, spot) + distance(spot, b) - distance(a, b) < ROUNDING;
    if (!isStraight || room(spot) > gap + ROUNDING) return spot;
    const step = MOST_SLIDE / Math.max(Math.abs(b.x - a.x) / cell.x, Math.abs(b.y - a.y) / cell.y);
    const moved = [step, -step].map((share) => ({ x: spot.x + share * (b.x - a.x), y: spot.y + share * (b.y - a.y) }));
    return moved.find((at) => room(at) > room(spot)) ?? spot;
  };
  const spots = new Map([...grid].map(([point, spot]) => [point, slid(point, spot)]));
  return smallestGap([...spots.values()]) > gap + ROUNDING ? spots : grid;
}

export class Geometry {
  /** @param {Variant} variant */
  constructor(variant) {
    const [files, ranks] = [extent(variant.points.map((p) => p.file)), extent(variant.points.map((p) => p.rank))];
    const width = Math.max(files.span, ranks.span / MOST_STRETCH);
    const height = Math.max(ranks.span, files.span / MOST_STRETCH);
    const cell = { x: 1 / width, y: 1 / height };
    const grid = new Map(
      variant.points.map(({ name, file, rank }) => [
        name,
        { x: (file - files.middle) * cell.x, y: (ranks.middle - rank) * cell.y },
      ]),
    );
    const spots = spreadOut(grid, variant.lines, cell);
    const gap = smallestGap([...spots.values()]);
    /** @param {number} share a man's radius, as a fraction of the gap between the nearest points */
    const radiusAt = (share) => (share * gap * (SIZE - 2 * BORDER)) / (1 + 2 * share * gap);
    this.variant = variant;
    /** The radius of a man. */
    this.radius = Math.min(LARGEST_RADIUS, Math.max(radiusAt(0.33), Math.min(SMALL_RADIUS, radiusAt(0.47))));
    const side = SIZE - 2 * (BORDER + this.radius);
    /** The distance between the two nearest points. */
    this.gap = gap * side;
    /** @param {Map<string, Spot>} inUnitSquare */
    const scaled = (inUnitSquare) =>
      new Map([...inUnitSquare].map(([name, { x, y }]) => [name, { x: SIZE / 2 + x * side, y: SIZE / 2 + y * side }]));
    /** Where each point's file and rank cross. */
    this.grid = scaled(grid);
    /** Where each point is drawn. */
    this.spots = scaled(spots);
  }

  /** @param {string} point */
  at(point) {
    return /** @type {Spot} */ (this.spots.get(point));
  }

  /**
   * @param {string | null} from
   * @param {string | null} to
   */
  joins(from, to) {
    return this.variant.lines.some(([a, b]) => (a === from && b === to) || (a === to && b === from));
  }

  /**
   * Whether the straight line between two points passes over a third.
   * @param {string} from
   * @param {string} to
   */
  isCrossed(from, to) {
    const [start, end] = [this.at(from), this.at(to)];
    const length = distance(start, end);
    return [...this.spots.values()].some((spot) => {
      const aside = Math.abs((end.x - start.x) * (spot.y - start.y) - (end.y - start.y) * (spot.x - start.x)) / length;
      return Math.max(distance(start, spot), distance(end, spot)) < length && aside < this.radius / 2;
    });
  }

  /**
   * The SVG path through some points. It curves round any other point, which would otherwise seem to be on it.
   * @param {string[]} points
   */
  pathThrough(points) {
    const legs = points.slice(1).map((point, i) => {
      const [start, end] = [this.at(points[i]), this.at(point)];
      if (!this.isCrossed(points[i], point)) return `L${end.x} ${end.y}`;
      const bend = (3 * this.radius) / distance(start, end);
      const x = (start.x + end.x) / 2 + bend * (end.y - start.y);
      const y = (start.y + end.y) / 2 - bend * (end.x - start.x);
      return `Q${x} ${y} ${end.x} ${end.y}`;
    });
    return `M${this.at(points[0]).x} ${this.at(points[0]).y}${legs.join("")}`;
  }

  /**
   * The nearest point in a direction, straight ahead if there is one.
   * @param {string} point
   * @param {Spot} direction
   */
  toward(point, direction) {
    const origin = this.at(point);
    const ahead = [...this.spots].flatMap(([name, { x, y }]) => {
      const forward = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
      const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
      return forward > 0 ? [{ name, cost: forward + aside * SIZE }] : [];
    });
    return ahead.sort((a, b) => a.cost - b.cost).at(0)?.name ?? point;
  }
}

/** @type {(spot: Spot) => string} */
export const translate = ({ x, y }) => `translate(${x} ${y})`;
