// The puzzles: find the only winning move, then finish the game against the longest defence.

/** @import { Context, Game, Puzzle, RatedMove, Scene } from "../types.js" */
import { fetchChoice, fetchGame, fetchPuzzles } from "../api.js";
import { resetPick } from "../board/board.js";
import { html } from "../dom.js";
import { button, card, field, note, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { shareCard } from "../panel/share.js";
import { stepButtons } from "../panel/steps.js";
import { NO_GAME, upTo, wholeGame } from "../state/address.js";
import { inPlay } from "../state/places.js";
import { isSolved, markShown, markSolved } from "../state/solved.js";
import { announce, say } from "../status.js";
import { capital, inPlies, longValue, other } from "../words.js";
import { EMPTY_BOARD } from "./failure.js";
import { showRefutation } from "./refutation.js";

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function puzzleScene(context) {
  const { address, variant, go, play } = context;
  const puzzles = variant.hasValues ? await fetchPuzzles(address) : [];
  if (puzzles.length === 0) {
    const reason = variant.shortfall ? `This server has ${variant.shortfall}` : "No position here makes a puzzle";
    const prompt = variant.solving ? `${reason}.` : `${reason}. Choose another variant.`;
    return { diagram: EMPTY_BOARD, headline: variant.solving ? "No puzzles yet" : "No puzzles", prompt, panel: [] };
  }
  const puzzle = puzzles.find(({ number }) => String(number) === address.puzzle) ?? puzzles[0];
  const here = { ...address, position: puzzle.position };
  const game = await fetchGame(here);
  const solver = game.record[0]?.side ?? game.turn;
  const defending = game.turn !== solver && !game.result && game.ply === game.record.length;
  /** @param {RatedMove} move */
  const onMove = (move) => {
    if (move.outcome !== "win") return refuse(move, () => showWhy(move));
    if (game.ply === 0) markSolved(variant, puzzle);
    play(upTo(game, game.ply, move.move));
  };
  /** @param {RatedMove} move */
  const showWhy = (move) => {
    if (move.outcome === "draw" && game.ply === 0) markShown(variant, puzzle);
    showRefutation(context, game, game.ply, move.move);
  };
  const showSolution = () => {
    markShown(variant, puzzle);
    go({ moves: puzzle.solution.join(" "), ply: "1" });
  };
  const next = puzzles[puzzles.indexOf(puzzle) + 1];
  const solved = isSolved(variant, puzzle) && game.record[0]?.move === puzzle.solution[0];
  return {
    diagram: game,
    game,
    carries: wholeGame(game),
    onMove: game.turn === solver ? onMove : undefined,
    players: { [solver]: "you", [other(solver)]: "best defence" },
    reply: defending ? () => fetchChoice(here, "hard") : undefined,
    ...progress(puzzle, game, solved),
    panel: [
      toolbar(
        button("Start again", game.record.length > 0 && (() => go(upTo(game, 0)))),
        button("Show solution", showSolution),
        button("Next puzzle", next !== undefined && (() => open(context, next)), { class: solved && "primary" }),
      ),
      game.record.length > 0 &&
        card(
          ["Moves"],
          historyList(context, game),
          toolbar(
            ...stepButtons(context, game),
            button("Open in Play", () => context.open(inPlay({ ...variant.link, ...wholeGame(game), side: solver }))),
          ),
        ),
      puzzleGrid(context, puzzles, puzzle),
      shareCard(variant, game.position),
    ],
  };
}

/** @type {(context: Context, puzzle: Puzzle) => void} */
const open = ({ go }, { number }) => go({ ...NO_GAME, puzzle: String(number) });

/**
 * @param {RatedMove} move
 * @param {() => void} showWhy
 */
function refuse(move, showWhy) {
  resetPick();
  announce(`Not ${move.move}`, "loss");
  const offer = move.outcome === "draw" ? "Show the win" : "Show why";
  say(`That is a ${longValue(move)}. Try another move.`, move.outcome && button(offer, showWhy, { id: "why" }));
}

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @param {boolean} solved
 * @returns {Pick<Scene, "headline" | "tone" | "prompt">}
 */
function progress(puzzle, game, solved) {
  if (game.ply === 0) {
    const headline = `${capital(game.turn)} to move and win`;
    return { headline, prompt: `Only one move wins, in ${inPlies(puzzle.plies)}.` };
  }
  const winningMove = `${puzzle.solution[0]} is the only winning move.`;
  const onward = game.ply < game.record.length ? "Step forward to see the rest." : "Play on to finish the game.";
  const rest = game.result ? `${game.result.text}.` : onward;
  return {
    headline: solved ? "Solved" : "The solution",
    tone: solved ? "win" : undefined,
    prompt: `${winningMove} ${rest}`,
  };
}

/**
 * @param {Context} context
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} current
 */
function puzzleGrid(context, puzzles, current) {
  const done = puzzles.filter((puzzle) => isSolved(context.variant, puzzle));
  /** @param {Puzzle} puzzle */
  const tile = (puzzle) =>
    button(String(puzzle.number), () => open(context, puzzle), {
      id: `puzzle-${puzzle.number}`,
      class: done.includes(puzzle) && "solved",
      "aria-current": puzzle === current,
      "aria-label": `Puzzle ${puzzle.number}${done.includes(puzzle) ? ", solved" : ""}`,
    });
  const rows = [...new Set(puzzles.map(({ difficulty }) => difficulty))].map((level) => {
    const tiles = puzzles.filter(({ difficulty }) => difficulty === level).map(tile);
    return field(capital(level), html("div", { class: "tiles" }, ...tiles));
  });
  return card(["Puzzles", note(`${done.length} of ${puzzles.length} solved`)], ...rows);
}
