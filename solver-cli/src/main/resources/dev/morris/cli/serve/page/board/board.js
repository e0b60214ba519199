// The board on the screen: shows a scene, and turns clicks on it into the scene's moves.

/** @import { Diagram, Move, RatedMove, Scene, Variant } from "../types.js" */
/** @import { Pick } from "./picker.js" */
import { fill } from "../dom.js";
import { say } from "../status.js";
import { SIDES, capital, longValue } from "../words.js";
import { animate, drawLines, drawMen } from "./drawing.js";
import { Geometry } from "./geometry.js";
import { drawPick, drawPreview, drawValues } from "./marks.js";
import { advance, nextStep, targets } from "./picker.js";
import { describePoint, pointButtons } from "./points.js";

/** @type {Geometry} */
let geometry;
/** @type {Scene} */
let scene;
/** @type {Pick} */
let pick = {};

const openMoves = () => (scene.onMove && scene.game?.moves) ?? [];
const lastMove = () => scene.game?.record[scene.game.ply - 1];

/**
 * @param {Variant} variant
 * @param {Scene} next
 */
export function showBoard(variant, next) {
  if (geometry?.variant !== variant) {
    geometry = new Geometry(variant);
    fill("lines", ...drawLines(geometry));
    fill("points", ...pointButtons(geometry, choose, resetPick));
  }
  // A man whose capture had to be chosen stands on his new point already.
  const arrives = !pick.to && next.game?.ply === (scene?.game?.ply ?? NaN) + 1;
  scene = next;
  resetPick();
  const last = lastMove();
  if (last && arrives) animate(geometry, last);
}

/** Forgets the clicks of a move that is not finished. */
export function resetPick() {
  setPick({});
}

/** @param {Move} [move] to point out on the board; none clears it */
export function preview(move) {
  fill("preview", ...(move ? drawPreview(geometry, move) : []));
}

/** @param {string} point */
function choose(point) {
  if (scene.onPoint) scene.onPoint(point);
  else follow(advance(openMoves(), pick, point));
}

/** @param {RatedMove | Pick} next */
function follow(next) {
  if (!("move" in next)) setPick(next);
  else scene.onMove?.(next);
}

/** @param {Pick} next */
function setPick(next) {
  pick = next;
  const moves = openMoves();
  const diagram = pick.to ? withManOn(pick.to) : scene.diagram;
  /** @param {Move} slide */
  const onSlide = ({ from, to }) => follow(advance(moves, { from }, to));
  fill("men", ...drawMen(geometry, diagram, pick.to ? undefined : lastMove()));
  fill(
    "marks",
    ...drawPick(geometry, moves, pick),
    ...(scene.showValues ? drawValues(geometry, moves, pick, onSlide) : []),
  );
  preview();
  describePoints(diagram, targets(moves, pick));
  say(prompt(moves));
}

/** @param {RatedMove[]} moves */
function prompt(moves) {
  if (pick.from || pick.to) return nextStep(moves, pick);
  return scene.prompt ?? (moves.length ? `${capital(scene.diagram.turn)} to move. ${nextStep(moves, pick)}` : "");
}

/**
 * The diagram halfway through a move, while the man to take is being chosen.
 * @param {string} point
 * @returns {Diagram}
 */
function withManOn(point) {
  const { men, turn } = scene.diagram;
  return {
    ...scene.diagram,
    mills: [],
    men: { ...men, [turn]: [...men[turn].filter((man) => man !== pick.from), point] },
  };
}

/**
 * @param {Diagram} diagram
 * @param {Map<string, RatedMove>} open
 */
function describePoints(diagram, open) {
  for (const point of geometry.spots.keys()) {
    const side = SIDES.find((owner) => diagram.men[owner].includes(point));
    const move = open.get(point);
    const label = [point, side ? `${side} man` : "empty", scene.showValues && move && longValue(move)];
    describePoint(point, label.filter(Boolean).join(", "), Boolean(move ?? scene.onPoint));
  }
}
