// The focus and the keys.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("never lets the focus fall to the body", async (explorer) => {
  const { page } = explorer;
  const pressOn = async (selector) => {
    await page.focus(selector);
    await explorer.press("Enter");
    assert.notEqual(await explorer.focused(), "BODY", selector);
    assert.ok(await page.isEnabled(":focus"), selector);
  };
  await explorer.open({ mode: "review" });
  await page.fill("#record", "a1 b2");
  await pressOn("#review");
  await explorer.clickPoints("c1");
  for (const control of ["#back-to-the-game", "#mistake-1", "#why", "#back-to-the-game"]) await pressOn(control);
  await explorer.open({ moves: "b2" });
  await pressOn("#undo");
  await explorer.open({ variant: "six", mode: "setup", white: "a5 c5 c1", black: "c4 a3 d3" });
  await page.focus("#which-hands");
  await explorer.choose("#which-hands", "0 0");
  assert.equal(await explorer.focused(), "headline");
  await pressOn("#play-from-here");
});

browserTest("makes each list of moves one stop for Tab, with arrows inside it", async (explorer) => {
  await explorer.open({ moves: "b2 a1 a3" });
  await explorer.page.focus("#values");
  const visited = [];
  for (const key of ["Tab", "ArrowDown", "End", "Tab", "Home", "Tab", "Shift+Tab", "Shift+Tab"]) {
    await explorer.press(key);
    visited.push(await explorer.focused());
  }
  assert.deepEqual(visited, ["move-0", "move-1", "move-5", "ply-3", "ply-1", "copy-record", "ply-1", "move-5"]);
});

browserTest("closes Rules with Escape and on the Proof tab, and undoes no move from inside it", async (explorer) => {
  const { page } = explorer;
  await explorer.open({ moves: "b2" });
  await explorer.click("#open-rules");
  await page.focus("#save-rules");
  await explorer.press("ArrowLeft", "Escape");
  assert.equal(await explorer.men("white"), "b2");
  assert.ok(await page.isHidden("#house-rules"));
  assert.equal(await explorer.focused(), "open-rules");
  await explorer.press("Enter");
  assert.ok(await page.isVisible("#house-rules"));
  await explorer.click("#tab-proof");
  assert.ok(await page.isHidden("#house-rules"));
});
