// Walking the proof that the centre wins: the user picks any Black reply, and the proof answers.

/** @import { Context, Game, ProofStep, RatedMove, Scene } from "../types.js" */
import { NO_GAME, upTo } from "../state/address.js";
import { fetchGame, fetchProof } from "../api.js";
import { html } from "../dom.js";
import { button, card, chip, list, note, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { moveRow } from "../panel/move-list.js";
import { stepButtons } from "../panel/steps.js";
import { gameHeadline } from "../words.js";

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function proofScene(context) {
  const { address, go, play } = context;
  const [game, step] = await Promise.all([fetchGame({ ...address, position: "" }), fetchProof(address)]);
  const { answer } = step;
  /** @param {RatedMove} move */
  const onMove = ({ move }) => play(upTo(game, game.ply, move));
  return {
    diagram: game,
    game,
    fixedRules: true,
    showValues: true,
    onMove: answer ? undefined : onMove,
    headline: gameHeadline(game, true),
    prompt: prompt(game, step),
    players: { white: "the proof", black: "you" },
    reply: answer && game.ply === game.record.length ? async () => answer : undefined,
    panel: [
      toolbar(
        ...stepButtons(context, game, { side: "black" }),
        button("Start again", game.record.length > 1 && (() => go(NO_GAME))),
      ),
      step.branches.length > 0 && card(["Black's replies, and White's answers"], branchList(game, step, onMove)),
      card(
        ["A first man on b2 forces a win"],
        game.record.length > 0 && historyList(context, game),
        note(
          `The proof gives White one move in each of ${step.answers} positions, against all ${step.replies} replies ` +
            "that Black has on the way. A checker that knows only the rules has replayed every branch to White's win.",
        ),
      ),
    ],
  };
}

/**
 * @param {Game} game
 * @param {ProofStep} step
 */
function prompt(game, { answer }) {
  if (game.result) return "This branch is proved. Go back and try another reply.";
  return answer
    ? `White plays ${answer}.`
    : `White has played ${game.record[game.ply - 1].move}. Choose any reply for Black.`;
}

/**
 * @param {Game} game
 * @param {ProofStep} step
 * @param {(move: RatedMove) => void} onMove
 */
function branchList(game, { branches }, onMove) {
  const rows = game.moves.map((reply, index) => {
    const answer = branches.find(({ move }) => move === reply.move)?.answer;
    return moveRow(reply, index, () => onMove(reply), html("small", {}, `answer ${answer}`), chip(reply));
  });
  return list({ class: "moves" }, rows);
}
