// Setting up a position.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("sets up a position by clicks, and plays from it", async (explorer) => {
  await explorer.open({ variant: "three" });
  await explorer.click("#tab-setup");
  await explorer.clickPoints("b2 a1");
  assert.equal(await explorer.text("#headline"), "Not a position yet");
  assert.ok(await explorer.page.isDisabled("#play-from-here"));
  await explorer.clickPoints("a1");
  await explorer.click("#to-move-black");
  assert.equal(await explorer.text("#headline"), "White wins in 8 plies");
  await explorer.click("#play-from-here");
  assert.deepEqual(explorer.address, { variant: "three", position: ".../.W./... b 2 3" });
});

browserTest("sets up an ending of nine that a partial table holds, and keeps its men", async (explorer) => {
  await explorer.open({ variant: "nine", mode: "setup" });
  await explorer.clickPoints("a7 d7 b2");
  await explorer.click("#place-black");
  await explorer.clickPoints("c5 e3 g1");
  await explorer.choose("#men-in-hand", "0 0");
  await explorer.click("#tab-play");
  assert.equal(await explorer.text("#headline"), "White wins in 1 ply");
  await explorer.clickPoints("b2-g7xe3");
  assert.equal(await explorer.text("#headline"), "White wins, as Black has only two men");
  await explorer.click("#new-game");
  await explorer.click("#tab-setup");
  await explorer.choose("#variant", "six");
  assert.match(await explorer.text("#notice"), /no a7, d7, g1/);
  await explorer.choose("#variant", "nine");
  assert.equal(await explorer.page.inputValue("#notation"), "WW./.../B../....../..B/W../..B w 0 0");
});

browserTest(
  "keeps an ending's hands empty while it is edited, and a refused notation in its field",
  async (explorer) => {
    await explorer.open({ variant: "six", mode: "setup", position: "WW./.B./B.B./.../.W. w 0 0" });
    await explorer.clickPoints("a1");
    assert.equal(await explorer.page.inputValue("#notation"), "WW./.B./B.B./.../WW. w 0 0");
    await explorer.page.fill("#notation", "WW./.B. w 0 0");
    await explorer.press("Enter");
    await explorer.page.waitForSelector("#status[data-tone=loss]");
    explorer.claimRefusal(400);
    assert.equal(await explorer.page.inputValue("#notation"), "WW./.B. w 0 0");
    assert.equal(await explorer.men("white"), "a1 a5 c1 c5");
  },
);

browserTest("plays from a typed position without Enter, even if the press is slow", async (explorer) => {
  await explorer.open({ mode: "setup" });
  await explorer.clickPoints("a1");
  await explorer.page.fill("#notation", ".../.W./... b 2 3");
  await explorer.page.hover("#play-from-here");
  await Promise.all([explorer.page.waitForResponse("**/api/setup?*"), explorer.page.mouse.down()]);
  await explorer.after(explorer.page.mouse.up());
  assert.deepEqual(explorer.address, { variant: "three", position: ".../.W./... b 2 3" });
});

browserTest("asks for the hands in whichever order it is set up, and keeps the answer", async (explorer) => {
  const placeMen = async () => {
    await explorer.clickPoints("a5 c5 c1");
    await explorer.click("#place-black");
    await explorer.clickPoints("c4 a3 d3");
  };
  const chooseSide = () => explorer.click("#to-move-black");
  const questions = [];
  for (const steps of [
    [chooseSide, placeMen],
    [placeMen, chooseSide],
  ]) {
    await explorer.open({ variant: "six", mode: "setup" });
    for (const step of steps) await step();
    assert.equal(await explorer.text("#headline"), "How many men are in hand?");
    questions.push(await explorer.texts("#men-in-hand option"));
  }
  assert.deepEqual(questions[0], questions[1]);
  await explorer.choose("#which-hands", "1 2");
  await explorer.clickPoints("d3 e1");
  assert.equal(await explorer.page.inputValue("#notation"), "WW./.B./B.../.../.WB b 1 2");
});

browserTest("shows the values that were hidden in Play", async (explorer) => {
  await explorer.open({ moves: "b2", values: "hidden" });
  await explorer.click("#tab-setup");
  assert.equal(await explorer.text("#headline"), "Set up a position");
  await explorer.click("#values");
  assert.equal(await explorer.text("#headline"), "White wins in 8 plies");
});

browserTest("reads Sanmill's FEN", async (explorer) => {
  await explorer.open({ variant: "nine", mode: "setup" });
  await explorer.page.fill("#notation", "*****O**/*@**@**@/O*O****O w m s 4 0 3 0 0 5 31");
  await explorer.press("Enter");
  assert.equal(await explorer.page.inputValue("#notation"), "WW./B.B/.../.....W/W../.B./... w 0 0");
});
