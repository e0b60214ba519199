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

browserTest("shows a solution without counting it as solved, even when it is played afterwards", async (explorer) => {
  const { solution } = (await explorer.api("puzzles?variant=six")).puzzles[23];
  await explorer.open({ variant: "six", mode: "puzzles", puzzle: 24 });
  await explorer.click("#show-solution");
  assert.deepEqual(await explorer.texts(".history button"), solution);
  await explorer.click("#start-again");
  await explorer.clickPoints(solution[0]);
  assert.equal(await explorer.text("#headline"), "The solution");
  assert.deepEqual(await explorer.texts(".tiles .solved"), []);
});

browserTest("marks the puzzles that are solved in two tabs", async (explorer) => {
  const { puzzles } = await explorer.api("puzzles?variant=six");
  const tabs = [explorer, await explorer.newTab()];
  for (const [i, tab] of tabs.entries()) await tab.open({ variant: "six", mode: "puzzles", puzzle: i + 1 });
  for (const [i, tab] of tabs.entries()) await tab.clickPoints(puzzles[i].solution[0]);
  await explorer.reload();
  assert.deepEqual(await explorer.texts(".tiles .solved"), ["1", "2"]);
});

browserTest("returns to the puzzle in hand, of the variant that was chosen last", async (explorer) => {
  await explorer.open({ variant: "six", mode: "puzzles", puzzle: 5 });
  await explorer.click("#tab-play");
  await explorer.click("#tab-puzzles");
  assert.equal(await explorer.text(".tiles [aria-current]"), "5");
  await explorer.click("#tab-play");
  await explorer.choose("#variant", "three");
  await explorer.click("#tab-puzzles");
  assert.deepEqual(explorer.address, { variant: "three", mode: "puzzles" });
  await explorer.choose("#variant", "six");
  assert.equal(await explorer.text(".tiles [aria-current]"), "5");
});
