// Reviewing a game: its value move by move, its mistakes, and side lines that try other moves.

/** @import { Address } from "../state/address.js" */
/** @import { Context, FileGame, Game, RatedMove, Review, ReviewedMove, Scene } from "../types.js" */
import { fetchGame, postReview } from "../api.js";
import { html } from "../dom.js";
import { button, card, list, note, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { movesCard } from "../panel/move-list.js";
import { shareCard } from "../panel/share.js";
import { stepButtons } from "../panel/steps.js";
import { verdictParts } from "../panel/verdict.js";
import { NO_GAME, atPly, only, upTo, wholeGame } from "../state/address.js";
import { fileOf } from "../state/files.js";
import { exceedsLink, gameIn, keepSideLine, playersOf, recordOf, sideLinesOf } from "../state/game.js";
import { departure, movesIn, sharedPlies } from "../state/lines.js";
import { borrow, inPlay, playedGame } from "../state/places.js";
import { busy } from "../status.js";
import { gameHeadline, longValue } from "../words.js";
import { OTHER_VARIANT, gameMenu, recordForm, reviewedFile } from "./record-file.js";
import { showRefutation } from "./refutation.js";
import { acrossRules } from "./rule-change.js";

const MAIN_LINE = { fork: "", line: "" };

/** @type {{key: string, review: Review} | undefined} The last review, reused while stepping through its game. */
let last;

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function reviewScene(context) {
  const { address, variant, withChances, go, amend } = context;
  const fileGame = fileOf(address)?.games[Number(address.game) - 1];
  const main = await fetchGame(
    { ...address, ply: address.line ? address.fork : address.ply },
    withChances && !address.line,
  );
  if (fileGame?.error || !(address.game || address.moves)) return formScene(context, main, fileGame);
  const whole = { ...address, ...upTo(main, main.record.length) };
  const side = address.line && !main.cut ? await sideLine(context, main) : undefined;
  if (side) keepSideLine(whole, upTo(side, side.record.length).moves);
  const game = side ?? main;
  const review = variant.hasValues ? await reviewOf(whole) : undefined;
  const judged = review?.moves ?? [];
  const showValues = address.values !== "hidden";
  const onMove = moveHandler(context, main, game);
  /** @param {number} ply for a mistake, goes to the position before it, where a better move can be tried */
  const goTo = (ply) => go({ ...MAIN_LINE, ...atPly(main, judged[ply - 1]?.mistake ? ply - 1 : ply) });
  const onMainLine = game.ply <= main.ply;
  const ending = [address.result, address.termination].filter(Boolean).join(", ");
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
    players: playersOf(address),
    panel: [
      toolbar(
        ...stepButtons(context, game),
        button("Play on", () => busy(playOn(context, whole, game))),
        button("Another game", () => go({ ...NO_GAME, opponent: "", side: "" })),
      ),
      card(
        [html("span", { id: "title" }, address.title ?? "Review")],
        ...gameMenu(context),
        ...(review ? verdictParts(review, Math.min(game.ply, main.ply), goTo) : []),
        !review && note(`No move is rated. This server has ${variant.shortfall}.${ending && ` Result: ${ending}.`}`),
        playedGameButton(context),
      ),
      main.record.length > 0 &&
        card(
          ["Game"],
          historyList(context, onMainLine ? { ...main, ply: game.ply } : main, { judged, goTo }),
          sideLineList(context, whole, main),
        ),
      !game.result && movesCard(game, showValues, onMove, (values) => amend({ values })),
      shareCard(variant, game.position, reviewedFile(context, whole)),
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
    formFirst: true,
    headline: unreadable ? "This game cannot be read" : "Review a game",
    tone: unreadable && "loss",
    prompt: unreadable
      ? `${unreadable.error}. ${OTHER_VARIANT}`
      : "Paste a record or open a file. A game played on this page is reviewed too.",
    panel: [recordForm(context), menu.length > 0 && card([], ...menu), playedGameButton(context)],
  };
}

/** @param {Context} context */
function playedGameButton({ address, open }) {
  const played = playedGame();
  if (!played?.moves || played.moves === address.moves) return false;
  return toolbar(button("Review the game you played", () => open(borrow({ ...played, mode: "review" }))));
}

/**
 * Takes the game to Play, from the position in view. The moves and the result that it leaves behind stay in its record.
 * @param {Context} context
 * @param {Address} whole
 * @param {Game} game
 */
async function playOn({ open }, whole, game) {
  const reached = upTo(game, game.ply);
  if (whole.id) return open({ ...gameIn(whole), ...reached });
  const leavesSomething = exceedsLink(whole) || whole.result || whole.moves !== reached.moves;
  const origin = { record: await recordOf(whole), exceedsLink: leavesSomething ? "yes" : "" };
  open(inPlay({ ...gameIn(whole), ...reached, ...origin, result: "", termination: "" }));
}

/**
 * @param {Context} context
 * @param {Game} main at the ply where the side line leaves it
 */
function sideLine({ address, withChances }, main) {
  return fetchGame({ ...address, moves: upTo(main, main.ply, address.line ?? "").moves }, withChances);
}

/**
 * @param {Context} context
 * @param {Address} whole
 * @param {Game} main
 */
function sideLineList({ go }, whole, main) {
  const rows = sideLinesOf(whole).map((moves, index) => {
    const fork = sharedPlies(moves, whole.moves);
    const onclick = () => go({ fork: String(fork), line: movesIn(moves).slice(fork).join(" "), ply: "" });
    const text = `Side line: ${departure(moves, [whole.moves], main.record[0].side)}`;
    return html("li", {}, html("button", { id: `side-line-${index}`, onclick }, html("small", {}, text)));
  });
  return rows.length > 0 && list({ class: "earlier" }, rows);
}

/**
 * The review is of the record, as its tags give the result and can add remarks.
 * @param {Address} whole
 */
async function reviewOf(whole) {
  const game = only(whole, ["variant", "rules", "position", "moves", "result", "termination", "record"]);
  const key = JSON.stringify(game);
  if (last?.key === key) return last.review;
  last = { key, review: await postReview(game, await recordOf(game)) };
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
function commentary(context, main, game, judged) {
  const [previous, next] = [judged[game.ply - 1], judged[game.ply]];
  /** @param {ReviewedMove} mistake */
  const why = ({ ply, move }) => button("Show why", () => showRefutation(context, main, ply - 1, move), { id: "why" });
  if (next?.mistake) {
    const prompt = `${judgement(next)} This is the position before it: try another move.`;
    return { prompt, suggested: game.moves.find(({ move }) => move === next.best?.move), actions: [why(next)] };
  }
  if (!previous) return { prompt: game.ply === 0 ? "The start of the game." : undefined };
  const better = (previous.mistake || previous.slow) && previous.best?.move;
  const sideStart = { ...upTo(main, main.record.length), fork: String(game.ply - 1) };
  const tryIt = better && button(`Try ${better}`, () => context.go({ ...sideStart, line: better }));
  return { prompt: judgement(previous), actions: [previous.mistake && why(previous), tryIt] };
}

/** @param {ReviewedMove} move */
function judgement({ best, ...move }) {
  if (!best) return `${move.label} is unrated, as its value is not known.`;
  if (!move.mistake && !move.slow) return `${move.label} is a best move.`;
  const fault = move.mistake ? "a mistake" : "slow";
  return `${move.label} is ${fault}: a ${longValue(move)}, where ${best.move} is a ${longValue(best)}.`;
}
