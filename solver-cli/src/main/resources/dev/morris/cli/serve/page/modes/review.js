// Reviewing a game: its value move by move, and its mistakes.

/** @import { Context, Game, RatedMove, Review, ReviewedMove, Scene } from "../types.js" */
import { NO_GAME, atPly, upTo } from "../address.js";
import { fetchGame, fetchReview } from "../api.js";
import { html } from "../dom.js";
import { button, card, chip, note, toolbar } from "../panel/controls.js";
import { valueGraph } from "../panel/graph.js";
import { historyList } from "../panel/history.js";
import { movesCard } from "../panel/move-list.js";
import { stepButtons } from "../panel/steps.js";
import { gameHeadline, longValue } from "../words.js";
import { gameMenu, recordForm, reviewFromRecord } from "./record-form.js";

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function reviewScene(context) {
  const { address, go, amend } = context;
  const game = await fetchGame(address);
  if (game.record.length === 0) {
    const prompt = "Paste a record or open a file. A game played on this page is reviewed too.";
    return { diagram: game, game, headline: "Review a game", prompt, panel: [recordForm(context)] };
  }
  const review = reviewFromRecord(context) ?? (await fetchReview(address));
  const showValues = address.values !== "hidden";
  /** @param {RatedMove} move the game's own next move steps on; another leaves the review to play it */
  const onMove = ({ move }) =>
    go(
      move === game.record[game.ply]?.move
        ? atPly(game, game.ply + 1)
        : { ...upTo(game, game.ply, move), mode: "", opponent: "", title: "" },
    );
  return {
    diagram: game,
    game,
    showValues,
    onMove,
    headline: gameHeadline(game, showValues),
    prompt: game.ply === 0 ? "The start of the game." : judgement(review.moves[game.ply - 1]),
    panel: [
      toolbar(
        ...stepButtons(context, game, ["Back", "Forward"]),
        button("Another game", () => go(NO_GAME)),
      ),
      reviewCard(context, game, review),
      card(["Game"], historyList(context, game, review.moves)),
      !game.result && movesCard(game.moves, showValues, onMove, (values) => amend({ values })),
    ],
  };
}

/** @param {ReviewedMove} move */
function judgement(move) {
  if (!move.mistake && !move.slow) return `${move.label} is a best move.`;
  const fault = move.mistake ? "a mistake" : "slow";
  return `${move.label} is ${fault}: a ${longValue(move)}, where ${move.best.move} is a ${longValue(move.best)}.`;
}

/**
 * @param {Context} context
 * @param {Game} game
 * @param {Review} review
 */
function reviewCard(context, game, review) {
  /** @param {number} ply */
  const goTo = (ply) => context.go(atPly(game, ply));
  const mistakes = review.moves.flatMap((move, index) => {
    if (!move.mistake) return [];
    const attributes = { id: `mistake-${index + 1}`, "aria-current": index + 1 === game.ply };
    const row = [
      html("b", {}, `${move.label}?`),
      chip(move),
      html("small", {}, `best ${move.best.move}`),
      chip(move.best),
    ];
    return [html("li", {}, html("button", { ...attributes, onclick: () => goTo(index + 1) }, ...row))];
  });
  return card(
    [html("span", { id: "title" }, context.address.title ?? "Review")],
    gameMenu(context, review),
    valueGraph(review.moves, game.ply, goTo),
    html("p", { id: "summary" }, review.summary),
    ...review.remarks.map(note),
    mistakes.length > 0 && html("ol", { class: "moves mistakes", "aria-label": "Mistakes" }, ...mistakes),
  );
}
