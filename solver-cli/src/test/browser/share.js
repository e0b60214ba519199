// Copying and saving.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const GAME = { variant: "five", rules: "blocked=passes", moves: "a5 b4" };

browserTest("saves a record that reads back with its rules, the position and a picture", async (explorer) => {
  await explorer.open(GAME);
  assert.deepEqual(await explorer.download("#save-position"), [
    "five-custom-position.txt",
    "W../B../..../.../... w 4 4\n",
  ]);
  const [, picture] = await explorer.download("#save-picture");
  assert.match(picture, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.match(picture, /data-man="b4" fill="url\(#ebony\)"/);
  const [name, record] = await explorer.download("#save-record");
  await explorer.open({ mode: "review" });
  await explorer.upload("#record-file", name, record);
  const { variant, rules, moves } = explorer.address;
  assert.deepEqual({ variant, rules, moves }, GAME);
});

browserTest(
  "copies the record, the position and a picture",
  async (explorer) => {
    const copied = async (selector) => {
      await explorer.click(selector);
      return explorer.page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        return item.types[0] === "text/plain" ? navigator.clipboard.readText() : item.types[0];
      });
    };
    await explorer.open({ moves: "b2 a1" });
    assert.equal(await copied("#copy-record"), '[Variant "three"]\n\n1. b2 a1\n*\n');
    assert.equal(await copied("#copy-position"), ".../.W./B.. w 2 2");
    assert.equal(await copied("#copy-picture"), "image/png");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
