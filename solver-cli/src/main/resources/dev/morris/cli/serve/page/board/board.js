// The board on the screen: shows a scene, and turns clicks on it into the scene's moves.

/** @import { Diagram, Move, RatedMove, Scene, Variant } from "../types.js" */
/** @import { Pick } from "./picker.js" */
import { fetchObjection } from "../api.js";
import { fill } from "../dom.js";
import { button } from "../panel/controls.js";
import { busy, say } from "../status.js";
import { SIDES, capital, longChance, longValue, other } from "../words.js";
import { animate, drawLines, drawMen } from "./drawing.js";
import { Geometry } from "./geometry.js";
import { drawPick, drawPreview, drawValues } from "./marks.js";
import { advance, attempt, matching, nextStep, targets } from "./picker.js";
import { describePoint, pointButtons } from "./points.js";

/** @type {Geometry} */
let geometry;
/** @type {Scene} */
let scene;
/** @type {Pick} */
let pick = {};
/** @type {Move | undefined} The highlighted move, such as a hint. */
let suggested;

const playableMoves = () => (scene.onMove && scene.game?.moves) ?? [];
const lastMove = () => scene.game?.record[scene.game.ply - 1];

/**
 * @param {Variant} variant
 * @param {Scene} next
 * @param {boolean} isEnriched whether it only adds to the scene in view; a move that is half made then stays
 */
export function showBoard(variant, next, isEnriched) {
  if (isEnriched && next.game && next.game.position === scene.game?.position) {
    const isRetold = next.prompt !== scene.prompt && !pick.from && !pick.to;
    scene = next;
    return isRetold ? resetPick() : drawMarks();
  }
  if (geometry?.variant.points !== variant.points) {
    geometry = new Geometry(variant);
    fill("lines", ...drawLines(geometry));
    fill("points", ...pointButtons(geometry, choose, resetPick));
  }
  // Animate a step of one ply, unless the man was already drawn on its new point while a capture was chosen.
  const arrives = !pick.to && next.game?.ply === (scene?.game?.ply ?? NaN) + 1;
  scene = next;
  suggested = scene.suggested;
  resetPick();
  const last = lastMove();
  if (last && arrives) animate(geometry, last);
}

/** Forgets the clicks of a move that is not finished. */
export function resetPick() {
  setPick({});
}

/**
 * Highlights a move until the user begins another. A half-entered move that does not match it is cancelled.
 * @param {Move} move
 * @param {string} words
 */
export function suggest(move, words) {
  suggested = move;
  setPick(matching([move], pick).length > 0 ? pick : {});
  prompt(words);
}

/** @param {Move} [move] to highlight; without one, the suggested move is highlighted, if there is one */
export function preview(move = suggested) {
  fill("preview", ...(move ? drawPreview(geometry, move) : []));
}

/** @param {string} point */
function choose(point) {
  if (scene.onPoint) scene.onPoint(point);
  else if (playableMoves().some(({ to }) => to)) follow(advance(playableMoves(), pick, point, suggested), point);
}

/**
 * @param {RatedMove | Pick | undefined} next
 * @param {string} point the one that was clicked
 */
function follow(next, point) {
  if (!next) busy(explainIllegalClick(point));
  else if ("move" in next) scene.onMove?.(next);
  else setPick(next);
}

/**
 * Says why a click is not part of any legal move. The earlier clicks of the move are kept.
 * @param {string} point
 */
async function explainIllegalClick(point) {
  const [asked, moves, { men, turn }] = [pick, playableMoves(), scene.diagram];
  const isStuck = !pick.to && men[turn].includes(point) && moves.some(({ from }) => from);
  const move = !isStuck && attempt(moves, pick, point);
  const reason = move && scene.game && (await fetchObjection(geometry.variant.link, scene.game.position, move));
  const why = isStuck ? `The man on ${point} cannot move. ` : reason ? `${reason}. ` : "";
  if (pick === asked) prompt(why + nextStep(moves, pick));
}

/** @param {Pick} next */
function setPick(next) {
  pick = next;
  if (suggested && matching([suggested], pick).length === 0) suggested = undefined;
  const moves = playableMoves();
  fill("men", ...drawMen(geometry, pickedDiagram(), pick.to ? undefined : lastMove()));
  drawMarks();
  preview();
  const usual = moves.length > 0 ? `${capital(scene.diagram.turn)} to move. ${nextStep(moves, pick)}` : "";
  prompt(pick.from || pick.to ? nextStep(moves, pick) : (scene.prompt ?? usual));
}

const pickedDiagram = () => (pick.to ? diagramBeforeCapture(pick.to) : scene.diagram);

function drawMarks() {
  const moves = playableMoves();
  /** @type {(from: string, to: string) => void} */
  const onSlide = (from, to) => follow(advance(moves, { from }, to), to);
  const values = drawValues(geometry, scene.showValues ? moves : [], pick, choose, onSlide);
  fill("marks", ...drawPick(geometry, moves, pick), ...values.marks);
  fill("slides", ...values.slides);
  describePoints(pickedDiagram(), targets(moves, pick));
}

/** @param {string} text */
function prompt(text) {
  const pass = playableMoves().find(({ to }) => !to);
  const passButton = pass && button("Pass", () => scene.onMove?.(pass), { class: "primary" });
  say(text, ...(pick.to ? [button("Cancel", resetPick)] : [passButton, ...(scene.actions ?? [])]));
}

/**
 * The diagram while the men to take are being chosen.
 * @param {string} point where the mover's man has arrived
 * @returns {Diagram}
 */
function diagramBeforeCapture(point) {
  const { men, turn } = scene.diagram;
  const mover = [...men[turn].filter((man) => man !== pick.from), point];
  const waiter = men[other(turn)].filter((man) => man !== pick.taken);
  const [white, black] = turn === "white" ? [mover, waiter] : [waiter, mover];
  const mills = geometry.variant.mills.filter((mill) =>
    [white, black].some((side) => mill.every((man) => side.includes(man))),
  );
  return { ...scene.diagram, mills, men: { white, black } };
}

/**
 * @param {Diagram} diagram
 * @param {Map<string, RatedMove>} open
 */
function describePoints(diagram, open) {
  for (const point of geometry.spots.keys()) {
    const side = SIDES.find((owner) => diagram.men[owner].includes(point));
    const move = open.get(point);
    const worth = scene.showValues && move?.outcome ? [longValue(move), longChance(move)] : [];
    const label = [point, side ? `${side} man` : "empty", ...worth];
    describePoint(point, label.filter(Boolean).join(", "), Boolean(move ?? scene.onPoint));
  }
}
