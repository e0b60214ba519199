// Why a move is a mistake: the sentence, and the line to step through. It lies over Play, Review or Puzzles, whose
// address stays as it was. `why` adds the moves up to the mistake, and `step` the place in the line.

/** @import { Context, Game, Scene } from "../types.js" */
import { Refusal, fetchGame, fetchReview } from "../api.js";
import { button, card, toolbar } from "../panel/controls.js";
import { historyList } from "../panel/history.js";
import { stepButtons } from "../panel/steps.js";
import { upTo } from "../state/address.js";
import { movesIn } from "../state/lines.js";

/**
 * @param {Context} context
 * @param {Game} game
 * @param {number} ply how many of its moves come before the mistake
 * @param {string} mistake
 */
export function showRefutation({ go }, game, ply, mistake) {
  const { position, moves } = upTo(game, ply, mistake);
  go({ position, why: moves, step: "" });
}

/**
 * @param {Context} context
 * @returns {Promise<Scene>}
 */
export async function refutationScene(context) {
  const { address, variant, go, amend } = context;
  const start = { ...variant.link, position: address.position };
  const mistake = (await fetchReview({ ...start, moves: address.why })).moves.at(-1);
  if (!mistake?.refutation) throw new Refusal(`no refutation of ${mistake?.label ?? "this move"} is known`);
  // A move that only draws is refuted by the win that it missed.
  const from = mistake.outcome === "draw" ? mistake.ply - 1 : mistake.ply;
  const moves = [...movesIn(address.why).slice(0, from), ...mistake.refutation].join(" ");
  const step = Math.min(Math.max(0, Math.floor(Number(address.step)) || 0), mistake.refutation.length);
  const game = await fetchGame({ ...start, moves, ply: String(from + step) });
  /** @param {number} ply */
  const goTo = (ply) => amend({ step: String(ply - from) }, true);
  const back = address.mode === "puzzles" ? "Back to the puzzle" : "Back to the game";
  return {
    diagram: game,
    game,
    fixedRules: true,
    suggested: game.record[game.ply],
    headline: `Why ${mistake.label} is a mistake`,
    prompt: mistake.why ?? undefined,
    panel: [
      toolbar(
        ...stepButtons(context, game, { from, goTo }),
        button(back, () => go({ why: "", step: "" }), { class: "primary" }),
      ),
      card(["Best play"], historyList(context, game, { from, goTo })),
    ],
  };
}
