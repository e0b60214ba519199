// Chances, refutations and the countdown to a limit.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("shows values at once and chances after them, without dropping a half-made move", async (explorer) => {
  const address = { variant: "five", position: "BW./B.W/...B/WB./W.. w 0 0" };
  const { moves } = await explorer.api(`game?${new URLSearchParams({ ...address, chances: "yes" })}`);
  const chances = moves.filter(({ chance }) => chance !== null).map(({ chance }) => `~${Math.round(100 * chance)}%`);
  assert.ok(chances.length > 1);
  await explorer.open({ ...address, values: "hidden" });
  const release = await explorer.hold(/chances=yes/);
  await explorer.page.click("#values");
  await explorer.page.waitForSelector(".badge.draw");
  await explorer.page.click(`#point-${moves[0].from}`);
  await explorer.after(release());
  assert.deepEqual(await explorer.texts(".moves .chance"), chances);
  assert.ok((await explorer.texts(".badge.chance")).includes(chances[0]));
  assert.equal(await explorer.text("#prompt"), `Choose where the man on ${moves[0].from} goes.`);
  assert.match(await explorer.text("#chances"), /estimates the chance/);
  await explorer.click("#hint");
  assert.match(await explorer.text("#prompt"), new RegExp(`^Hint: play ${moves[0].move}.*${chances[0].slice(1)}`));
  await explorer.click("#values");
  assert.deepEqual(await explorer.texts(".chance, #chances"), []);
  await explorer.click("#hint");
  assert.equal(await explorer.text("#prompt"), `Hint: play ${moves[0].move}.`);
});

/** Opens the refutation on offer, steps through it, and returns by the one way back. */
async function assertRefutes(explorer, game) {
  const before = explorer.address;
  const { why, refutation } = (await explorer.api(`review?${new URLSearchParams(game)}`)).moves.at(-1);
  await explorer.click("#why");
  assert.equal(await explorer.text("#prompt"), why);
  assert.deepEqual(await explorer.texts(".history button"), refutation);
  assert.ok(await explorer.page.isDisabled("#previous"));
  for (const move of refutation) {
    await explorer.click("#next");
    assert.equal(await explorer.text(".history [aria-current]"), move);
  }
  assert.ok(await explorer.page.isDisabled("#next"));
  assert.equal(await explorer.page.locator(":is(#panel, #status) button:text('Back')").count(), 1);
  await explorer.click(":is(#panel, #status) button:text('Back')");
  assert.equal(explorer.address.moves, before.moves);
  assert.equal(explorer.address.ply, before.ply);
  assert.equal(explorer.address.why, undefined);
}

browserTest("refutes the user's mistake in Play, unless values are hidden", async (explorer) => {
  await explorer.open({ opponent: "hard", moves: "a2 b2" });
  assert.equal(await explorer.text("#why"), "Why is a2 a mistake?");
  await assertRefutes(explorer, { variant: "three", moves: "a2" });
  await explorer.click("#values");
  assert.ok(await explorer.page.isHidden("#why"));
  await explorer.open({ moves: "b2 a1" });
  assert.ok(await explorer.page.isHidden("#why"));
});

browserTest("shows the win that a reviewed move missed", async (explorer) => {
  await explorer.open({ mode: "review", moves: "a1 b2 c3" });
  await explorer.click("#mistake-1");
  await assertRefutes(explorer, { variant: "three", moves: "a1" });
});

browserTest("refutes a wrong try in a puzzle, and a win that was shown is not solved", async (explorer) => {
  const { puzzles } = await explorer.api("puzzles?variant=three");
  for (const outcome of ["loss", "draw"]) {
    const probes = puzzles.map(({ position }) => explorer.api(`probe?variant=three&position=${position}`));
    const tries = (await Promise.all(probes)).map(({ moves }) => moves.find((move) => move.outcome === outcome)?.move);
    const index = outcome === "loss" ? tries.findIndex(Boolean) : tries.findLastIndex(Boolean);
    const { number, position, solution } = puzzles[index];
    await explorer.open({ mode: "puzzles", puzzle: number });
    await explorer.clickPoints(tries[index]);
    await assertRefutes(explorer, { variant: "three", position, moves: tries[index] });
    await explorer.clickPoints(solution[0]);
    assert.equal(await explorer.text("#headline"), outcome === "loss" ? "Solved" : "The solution");
  }
});

browserTest("counts the moves down only when a limit is near", async (explorer) => {
  await explorer.open({ moves: "a1" });
  assert.equal(await explorer.text("#countdown"), "");
  await explorer.click("#open-rules");
  await explorer.page.fill("#rule-move-limit", "8");
  await explorer.press("Enter");
  assert.equal(await explorer.text("#countdown"), "Black has 8 moves left. Then it is a draw, unless somebody wins.");
  await explorer.page.fill("#rule-quiet-limit", "2");
  await explorer.press("Enter");
  assert.equal(await explorer.text("#countdown"), "");
  await explorer.open({ ...explorer.address, moves: "a1 a2 b2 c3 c1 b1 b2-b3" });
  assert.match(await explorer.text("#countdown"), /^Black has 2 moves left.*unless a man is placed or taken/);
});
