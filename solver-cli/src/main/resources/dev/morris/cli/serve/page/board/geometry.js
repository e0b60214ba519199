// Where a variant's points lie in the board's square of 700 units.

/** @import { Variant } from "../types.js" */

export const SIZE = 700;

/** Between the outer men and the edge, for the coordinates. */
const BORDER = 42;

/** @typedef {{x: number, y: number}} Spot */

export class Geometry {
  /** @param {Variant} variant */
  constructor(variant) {
    const span = Math.max(...variant.points.map(({ file }) => file));
    this.variant = variant;
    /** Of a man. */
    this.radius = 64 - 5.5 * span;
    const margin = BORDER + this.radius;
    /** Between two files. */
    this.step = (SIZE - 2 * margin) / span;
    this.spots = new Map(
      variant.points.map(({ name, file, rank }) => [
        name,
        { x: margin + file * this.step, y: SIZE - margin - rank * this.step },
      ]),
    );
  }

  /** @param {string} point */
  at(point) {
    return /** @type {Spot} */ (this.spots.get(point));
  }

  /**
   * @param {string | null} from
   * @param {string} to
   */
  joins(from, to) {
    return from !== null && this.variant.lines.some((ends) => ends.includes(from) && ends.includes(to));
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

/** @type {(spots: Spot[]) => string} */
export const pathThrough = (spots) => `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`;
