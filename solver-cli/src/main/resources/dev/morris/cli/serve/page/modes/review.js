// Reviewing a game: its value move by move, its mistakes, and side lines that try other moves.

/** @import { Address } from "../state/address.js" */
/** @import { Context, FileGame, Game, RatedMove, Review, ReviewedMove, Scene } from "../types.js" */
import { fetchGame, fetchReview } from "../api.js";
import { html } from "../dom.js";
import { button, card, note, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { movesCard } from "../panel/move-list.js";
import { shareCard } from "../panel/share.js";
import { stepButtons } from "../panel/steps.js";
import { verdictParts } from "../panel/verdict.js";
import { NO_GAME, atPly, link, sameRules, upTo, wholeGame } from "../state/address.js";
import { borrow, inPlay, playedGame } from "../state/places.js";
import { gameHeadline, longValue } from "../words.js";
import { OTHER_VARIANT, fileGameOf, gameMenu, recordForm } from "./record-file.js";
import { acrossRules } from "./rule-change.js";

const MAIN_LINE = { fork: "", line: "" };

/** @type {{key: string, review: Review} | undefined} The last review, reused while stepping through its game. */
let last;

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function reviewScene(context) {
  const { address, variant, go, amend, open } = context;
  const fileGame = fileGameOf(address);
  const main = await fetchGame({ ...address, ply: address.line ? address.fork : address.ply });
  if (fileGame?.error || !(fileGame || address.moves)) return formScene(context, main, fileGame);
  const side = address.line && !main.cut ? await sideLine(address, main) : undefined;
  const game = side ?? main;
  const record = fileGame && sameRules(fileGame.link ?? {}, address) ? fileGame.text : undefined;
  const review = variant.hasValues ? await reviewOf({ ...address, ...wholeGame(main) }, record) : undefined;
  const judged = review?.moves ?? [];
  const showValues = address.values !== "hidden";
  const onMove = moveHandler(context, main, game);
  /** @param {number} ply for a mistake, goes to the position before it, where a better move can be tried */
  const goTo = (ply) => go({ ...MAIN_LINE, ...atPly(main, judged[ply - 1]?.mistake ? ply - 1 : ply) });
  const onMainLine = game.ply <= main.ply;
  return {
    ...(await acrossRules(context, main, game.cut)),
    ...(onMainLine ? commentary(context, main, game, judged) : { prompt: `A side line: ${address.line}.` }),
    ...(side && { actions: [button("Back to the game", () => go({ ...MAIN_LINE, ...atPly(main, main.ply) }))] }),
    diagram: game,
    game,
    carries: wholeGame(game),
    showValues,
    onMove,
    headline: gameHeadline(game, showValues),
    players: { white: address.whiteName, black: address.blackName },
    panel: [
      toolbar(
        ...stepButtons(context, game, ["Back", "Forward"]),
        button("Play on", () => open(inPlay({ ...variant.link, ...upTo(game, game.ply) }))),
        button("Another game", () => go(NO_GAME)),
      ),
      card(
        [html("span", { id: "title" }, address.title ?? "Review")],
        ...gameMenu(context),
        ...(review ? verdictParts(review, Math.min(game.ply, main.ply), goTo) : []),
        !review && note(`No move is rated. This server has ${variant.shortfall}.`),
        playedGameButton(context),
      ),
      main.record.length > 0 &&
        card(["Game"], historyList(context, onMainLine ? { ...main, ply: game.ply } : main, { judged, goTo })),
      !game.result && movesCard(game.moves, showValues, onMove, (values) => amend({ values })),
      shareCard(variant, game.position, side?.text ?? record ?? main.text),
    ],
  };
}

/**
 * @param {Context} context
 * @param {Game} game
 * @param {FileGame | undefined} unreadable
 * @returns {Promise<Scene>}
 */
async function formScene(context, game, unreadable) {
  const menu = gameMenu(context);
  return {
    ...(await acrossRules(context, game)),
    diagram: game,
    game,
    headline: unreadable ? "This game cannot be read" : "Review a game",
    tone: unreadable && "loss",
    prompt: unreadable
      ? `${unreadable.error}. ${OTHER_VARIANT}`
      : "Paste a record or open a file. A game played on this page is reviewed too.",
    panel: [menu.length > 0 && card([], ...menu), recordForm(context), playedGameButton(context)],
  };
}

/** @param {Context} context */
function playedGameButton({ address, open }) {
  const played = playedGame();
  if (!played?.moves || played.moves === address.moves) return false;
  return toolbar(button("Review the game in Play", () => open(borrow({ ...played, mode: "review" }))));
}

/**
 * @param {Address} address
 * @param {Game} main at the ply where the side line leaves it
 */
function sideLine(address, main) {
  return fetchGame({ ...address, moves: upTo(main, main.ply, address.line ?? "").moves });
}

/**
 * @param {Address} address
 * @param {string | undefined} record
 */
async function reviewOf({ variant, rules, position, moves }, record) {
  const game = { variant, rules, position, moves };
  const key = link(game) + record;
  if (last?.key === key) return last.review;
  last = { key, review: await fetchReview(game, record) };
  return last.review;
}

/**
 * Makes the handler for the user's moves. Playing the next move of the game or of its side line steps forward. Any
 * other move starts a side line, or changes it.
 * @param {Context} context
 * @param {Game} main
 * @param {Game} game the one in view
 * @returns {(move: RatedMove) => void}
 */
function moveHandler({ play }, main, game) {
  const fork = Math.min(main.ply, game.ply);
  return ({ move }) => {
    if (move === game.record[game.ply]?.move) return play(atPly(game, game.ply + 1));
    if (game.ply === fork && move === main.record[fork]?.move) return play({ ...MAIN_LINE, ...atPly(main, fork + 1) });
    const line = [...game.record.slice(fork, game.ply).map((played) => played.move), move].join(" ");
    play({ ...upTo(main, main.record.length), fork: String(fork), line });
  };
}

/**
 * @param {Context} context
 * @param {Game} main
 * @param {Game} game
 * @param {ReviewedMove[]} judged
 * @returns {Pick<Scene, "prompt" | "actions" | "suggested">}
 */
function commentary({ go }, main, game, judged) {
  const [previous, next] = [judged[game.ply - 1], judged[game.ply]];
  if (next?.mistake) {
    const prompt = `${judgement(next)} This is the position before it: try another move.`;
    return { prompt, suggested: game.moves.find(({ move }) => move === next.best?.move) };
  }
  if (!previous) return { prompt: game.ply === 0 ? "The start of the game." : undefined };
  const better = (previous.mistake || previous.slow) && previous.best?.move;
  const fork = String(game.ply - 1);
  const tryIt = better && button(`Try ${better}`, () => go({ ...upTo(main, main.record.length), fork, line: better }));
  return { prompt: judgement(previous), actions: [tryIt] };
}

/** @param {ReviewedMove} move */
function judgement({ best, ...move }) {
  if (!best) return `${move.label} is unrated, as the table lacks the position.`;
  if (!move.mistake && !move.slow) return `${move.label} is a best move.`;
  const fault = move.mistake ? "a mistake" : "slow";
  return `${move.label} is ${fault}: a ${longValue(move)}, where ${best.move} is a ${longValue(best)}.`;
}
