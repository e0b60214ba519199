// No click loses a game.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const ENDING = "WW./.B./B.B./.../.W. w 0 0";

browserTest("returns to the same game from every other tab", async (explorer) => {
  const game = { variant: "six", moves: "a5 b4 c5 d2", ply: "2", opponent: "hard" };
  await explorer.open(game);
  for (const tab of ["setup", "puzzles", "proof", "review"]) {
    await explorer.click(`#tab-${tab}`);
    if (tab === "setup") await explorer.clickPoints("e1");
    if (tab === "proof") await explorer.reload();
    await explorer.click("#tab-play");
    assert.deepEqual(explorer.address, game, tab);
  }
  await explorer.click("#tab-setup");
  assert.equal(await explorer.men("white"), "a5 e1");
  await explorer.click("#take-from-play");
  assert.equal(await explorer.men("white"), "a5");
});

browserTest("lets Set up and Review follow the game until they are worked in", async (explorer) => {
  await explorer.open({ moves: "b2" });
  for (const [tab, move, black] of [
    ["setup", "a1", "a1"],
    ["review", "a3", "a1"],
    ["setup", "c1", "a1 c1"],
    ["review", "b1", "a1 c1"],
  ]) {
    await explorer.clickPoints(move);
    const white = await explorer.men("white");
    await explorer.click(`#tab-${tab}`);
    assert.deepEqual([await explorer.men("white"), await explorer.men("black")], [white, black]);
    await explorer.click("#tab-play");
  }
});

for (const mode of ["", "review"]) {
  browserTest(
    `keeps what stays legal across a switch in ${mode || "play"}, and brings back the rest`,
    async (explorer) => {
      const moves = async () => (await explorer.game()).replace(/[?!]/g, "");
      await explorer.open({ mode, variant: "six-flying", position: ENDING, moves: "c1-e1 d3-e3 e1-b2 c4-a1", ply: 1 });
      await explorer.click("#flying");
      assert.equal(await moves(), "c1-e1 d3-e3");
      assert.match(await explorer.text("#notice"), /^2 moves are cut under these rules: e1-b2 is illegal/);
      await explorer.reload();
      await explorer.click("#flying");
      assert.equal(await moves(), "c1-e1 d3-e3 e1-b2 c4-a1");
      assert.equal(await explorer.text(".history [aria-current]").then((move) => move.slice(0, 5)), "c1-e1");
      assert.equal(await explorer.text("#notice"), "");
    },
  );
}

browserTest("holds the computer while the centre ban cuts the game, and offers the way back", async (explorer) => {
  await explorer.open({ moves: "b2", opponent: "hard", side: "black" });
  await explorer.click("#centre-ban");
  assert.equal((await explorer.texts(".moves .chip")).join(" "), "D D D D L8 L8 L8 L8");
  assert.match(await explorer.text("#prompt"), /^Hard waits/);
  await explorer.click("#earlier-rules");
  assert.deepEqual(explorer.address, { variant: "three", moves: "b2", opponent: "hard", side: "black" });
});

browserTest("keeps the game while the arrow keys pass over other variants", async (explorer) => {
  await explorer.open({ variant: "six", position: ENDING, moves: "c1-e1 d3-e3" });
  await explorer.page.focus("#variant");
  await explorer.press("ArrowUp", "ArrowUp");
  assert.match(await explorer.text("#notice"), /^The set-up position and 2 moves are cut.*Back to Six Men's Morris$/);
  await explorer.press("ArrowDown", "ArrowDown");
  assert.equal(await explorer.game(), "c1-e1 d3-e3");
});

browserTest("keeps earlier games after New game and after another move", async (explorer) => {
  await explorer.open({ moves: "b2 a1" });
  await explorer.click("#undo");
  await explorer.clickPoints("c1");
  await explorer.click("#new-game");
  assert.deepEqual(await explorer.texts(".earlier small"), ["Three Men's Morris: 1. b2 c1", "From 1… a1"]);
  await explorer.click("#earlier-1");
  assert.equal(await explorer.game(), "b2 a1");
});

browserTest("keeps the board and offers to try again when the computer's move fails", async (explorer) => {
  await explorer.open({ opponent: "hard" });
  await explorer.failOnce("choose");
  await explorer.clickPoints("b2");
  explorer.claimFailure();
  assert.equal(await explorer.men("white"), "b2");
  assert.match(await explorer.text("#prompt"), /the server does not answer/);

  // This time the move comes, and the position after it does not.
  await explorer.page.route(/api\/game.*moves=b2\+/, (route) => route.abort(), { times: 1 });
  await explorer.click("#retry");
  explorer.claimFailure();
  assert.equal(await explorer.men("white"), "b2");
  await explorer.click("#retry");
  assert.match(await explorer.game(), /^b2 \w\d$/);
});

browserTest("keeps the opponent when a reviewed game or a puzzle goes on in Play", async (explorer) => {
  const game = { variant: "six", moves: "a5 b4 c5", opponent: "hard", side: "black" };
  await explorer.open(game);
  await explorer.click("#tab-review");
  await explorer.click("#play-on");
  assert.deepEqual(explorer.address, game);

  const { number } = (await explorer.api("puzzles?variant=six")).puzzles.find(({ turn }) => turn === "white");
  await explorer.open({ variant: "six", mode: "puzzles", puzzle: number });
  await explorer.click("#show-solution");
  await explorer.click("#open-in-play");
  const { mode, opponent, side } = explorer.address;
  assert.deepEqual([mode, opponent, side], [undefined, "hard", "white"]);
});
