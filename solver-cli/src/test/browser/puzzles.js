// Solving puzzles.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("solves a puzzle, after a wrong try", async (explorer) => {
  const [{ position, solution }] = (await explorer.api("puzzles?variant=six")).puzzles;
  const { moves } = await explorer.api(`probe?${new URLSearchParams({ variant: "six", position })}`);
  await explorer.open({ variant: "six" });
  await explorer.click("#tab-puzzles");
  assert.equal((await explorer.texts(".tiles button")).length, 24);
  assert.deepEqual(await explorer.texts(".badge, .chip"), []);

  await explorer.clickPoints(moves[1].move);
  assert.equal(await explorer.text("#headline"), `Not ${moves[1].move}`);
  await explorer.clickPoints(solution[0]);
  assert.equal(await explorer.text("#headline"), "Solved");
  assert.equal(explorer.address.moves.split(" ").length, 2);
  await explorer.click("#next-puzzle");
  await explorer.after(explorer.page.reload());
  assert.deepEqual(await explorer.texts(".tiles .solved"), ["1"]);
});

browserTest("shows a solution without counting it as solved", async (explorer) => {
  const { solution } = (await explorer.api("puzzles?variant=six")).puzzles[23];
  await explorer.open({ variant: "six", mode: "puzzles", puzzle: 24 });
  await explorer.click("#show-solution");
  assert.deepEqual(await explorer.texts(".history button"), solution);
  assert.deepEqual(await explorer.texts(".tiles .solved"), []);
});
