// The address as the page's state.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("follows a link, and keeps up with reload and the back button", async (explorer) => {
  await explorer.open({ variant: "six", position: "W../B../..../.../... w 5 5", moves: "c5" });
  assert.equal(await explorer.men("white"), "a5 c5");
  await explorer.clickPoints("e5");
  await explorer.after(explorer.page.reload());
  assert.equal(await explorer.men("black"), "b4 e5");
  await explorer.goBack();
  assert.equal(await explorer.men("black"), "b4");
});

browserTest("reads an address as people type it", async (explorer) => {
  await explorer.open({ variant: "SIX", moves: "1. A5, B4" });
  assert.equal(await explorer.text("#headline"), "White wins in 27 plies");
});

browserTest("explains a bad address, whose markup stays text", async (explorer) => {
  await explorer.open({ variant: "<img src=x>" });
  explorer.claimRefusal(400);
  assert.match(await explorer.text("#prompt"), /<img src=x>/);
  await explorer.click("#new-game");
  assert.equal(await explorer.text("#headline"), "White wins in 9 plies");
});
