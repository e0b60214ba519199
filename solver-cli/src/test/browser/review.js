// Reviewing a record.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const MARKUP = "<img src=x onerror=alert(1)><b>Club</b> night";

browserTest("reviews a pasted record, whose title holds markup", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.page.fill("#record", `[Event "${MARKUP}"]\n\n1. a1 b3 2. c2`);
  await explorer.click("#review");
  await explorer.page.waitForSelector(".graph");
  assert.equal(await explorer.text("#title"), MARKUP);
  await explorer.after(explorer.page.reload());
  assert.equal(await explorer.text("#title"), MARKUP);
  assert.deepEqual(await explorer.texts("#panel img, #title b"), []);

  await explorer.click("#mistake-1");
  assert.equal(await explorer.men("white"), "a1");
  assert.equal(await explorer.men("black"), "");
  assert.equal(await explorer.text("#prompt"), "1. a1 is a mistake: a draw, where b2 is a win in 9 plies.");
  await explorer.click(".graph g:has(title:text-matches('b3'))");
  assert.equal(await explorer.men("black"), "b3");
});

browserTest("opens a UTF-16 file of two games", async (explorer) => {
  const text = '\ufeff[Event "Café"]\r\n1. b2 a1 *\r\n\r\n[Event "Return"]\r\n1. c3 b2 *\r\n';
  await explorer.open({ mode: "review" });
  const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await explorer.page.setInputFiles("input[type=file]", file);
  assert.equal(await explorer.text("#title"), "Café");
  await explorer.after(explorer.page.selectOption("#game", { index: 1 }));
  assert.equal(await explorer.men("white"), "c3");
});

browserTest("keeps a refused record there to be mended", async (explorer) => {
  await explorer.open({ mode: "review" });
  await explorer.page.fill("#record", "b2 b2");
  await explorer.click("#review");
  await explorer.page.waitForSelector("#status[data-tone=loss]");
  explorer.claimRefusal(400);
  assert.match(await explorer.text("#prompt"), /line 1.*b2/);
  assert.equal(await explorer.page.inputValue("#record"), "b2 b2");
});
