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

browserTest("sets up an ending of nine that a partial table holds", async (explorer) => {
  await explorer.open({});
  await explorer.after(explorer.page.selectOption("#variant", "nine"));
  explorer.claimRefusal(404);
  await explorer.click("#set-up-a-position");
  await explorer.clickPoints("a7 d7 b2");
  await explorer.click("#place-black");
  await explorer.clickPoints("c5 e3 g1");
  await explorer.after(explorer.page.selectOption("#men-in-hand", { label: "White 0, Black 0" }));
  await explorer.click("#tab-play");
  assert.equal(await explorer.text("#headline"), "White wins in 1 ply");
  await explorer.clickPoints("b2-g7xe3");
  assert.equal(await explorer.text("#headline"), "White wins, as Black has only two men");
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
  },
);
