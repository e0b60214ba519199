// Walking the centre-win proof.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("answers each reply as it promised, down to White's win", async (explorer) => {
  await explorer.open({ variant: "six" });
  await explorer.click("#tab-proof");
  assert.equal(await explorer.men("white"), "b2");
  assert.equal((await explorer.texts(".moves b")).length, 8);
  while ((await explorer.texts(".moves b")).length > 0) {
    const [reply, answer] = [await explorer.text(".moves b"), await explorer.text(".moves small")];
    await explorer.clickPoints(reply);
    assert.ok(explorer.address.moves.endsWith(`${reply} ${answer.replace("answer ", "")}`));
  }
  assert.match(await explorer.text("#headline"), /^White wins with/);
  await explorer.click("#previous");
  assert.match(await explorer.text("#prompt"), /Choose any reply for Black/);
});
