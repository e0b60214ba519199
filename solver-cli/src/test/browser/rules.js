// House rules, rules files, and the boards and moves that they bring.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

browserTest("solves house rules from the panel, keeps the game, and carries them in the link", async (explorer) => {
  await explorer.open({ moves: "a1" });
  await explorer.click("#open-rules");
  await explorer.choose("#rule-jumps", "yes");
  await explorer.page.fill("#rule-banned-placements", "B2");
  await explorer.press("Enter");
  const rules = "jumps=yes\nbanned-placements=b2";
  assert.equal(explorer.address.rules, rules);
  const { moves } = await explorer.api(`probe?${new URLSearchParams({ variant: "three", rules, moves: "a1" })}`);
  const other = await explorer.newTab();
  await other.open(explorer.address);
  assert.deepEqual(
    await other.texts(".moves b"),
    moves.map(({ move }) => move),
  );
  assert.equal((await other.texts(".badge")).length, 7);
  assert.equal(
    await other.text("#variant :checked"),
    "House rules: Three Men's Morris (jumps=yes, banned-placements=b2)",
  );
});

browserTest("keeps a refused rule in the form, and the board as it was", async (explorer) => {
  await explorer.open({ moves: "b2" });
  await explorer.click("#open-rules");
  await explorer.page.fill("#rule-men", "7");
  await explorer.press("Enter");
  explorer.claimRefusal(400);
  assert.match(await explorer.text("#rules-problem"), /7 a side do not fit/);
  assert.equal(await explorer.page.inputValue("#rule-men"), "7");
  assert.equal(await explorer.men("white"), "b2");
});

browserTest("takes a rules file, pasted or opened, whose title stays text", async (explorer) => {
  await explorer.open({});
  await explorer.click("#open-rules");
  await explorer.page.fill("#rules-text", "men = 3\ncaptures = no\nlines = a10 b10 c10, a11 b11 c11, a12 b12 c12");
  await explorer.click("#use-these-rules");
  await explorer.clickPoints("b11");
  assert.equal(await explorer.men("white"), "b11");
  assert.deepEqual((await explorer.texts(".coordinate")).sort(), ["10", "11", "12", "a", "b", "c"]);
  await explorer.upload("#rules-file", "club.rules", "\ufeffbased-on = rota\r\ntitle = <b>Café</b>\r\n", "utf16le");
  assert.equal(await explorer.text("#variant :checked"), "<b>Café</b>");
  const [name, text] = await explorer.download("#save-rules");
  assert.equal(name, "club.rules");
  assert.match(text, /^title = <b>Café<\/b>$/m);
});

browserTest("passes", async (explorer) => {
  const position = "WWB/WB./B.. w 0 0";
  await explorer.open({ variant: "three-no-diagonals", rules: "blocked=passes", position });
  await explorer.click("#pass");
  assert.equal(await explorer.game(), "pass");
  assert.match(await explorer.text("#prompt"), /^Black to move/);
});

browserTest("hops", async (explorer) => {
  await explorer.open({ variant: "tsoro-yematatu", moves: "c3 c2 a1 b2 d2 e1" });
  await explorer.clickPoints("c3-c1");
  assert.equal(await explorer.men("white"), "a1 c1 d2");
});

browserTest("takes two men in either order, and moves while placing", async (explorer) => {
  const rules = "double-mill=two\nmove-while-placing=yes";
  await explorer.open({ variant: "five", rules, position: ".WW/BB./W..B/.../WB. w 1 1" });
  await explorer.clickPoints("a5");
  assert.match(await explorer.text("#prompt"), /choose two men/);
  await explorer.clickPoints("c1 b4");
  await explorer.clickPoints("c4-d4");
  assert.equal(await explorer.game(), "a5xb4xc1 c4-d4");
});

browserTest("draws every board inside its frame, with room for a man on every point", async (explorer) => {
  await explorer.open({ mode: "setup" });
  const { variants } = await explorer.api("variants?all=yes");
  assert.equal(variants.length, 19);
  const boards = new Map(variants.toReversed().map((variant) => [variant.definition.lines, variant]));
  for (const { name, points } of boards.values()) {
    await explorer.open({ mode: "setup", variant: name, white: points.map((point) => point.name).join(" ") });
    const boxes = (shapes) => shapes.map((shape) => shape.getBoundingClientRect().toJSON());
    const [frame, ...men] = await explorer.page.$$eval("#board, .man .body", boxes);
    assert.equal(men.length, points.length, name);
    for (const man of men) {
      assert.ok(
        man.left > frame.left && man.right < frame.right && man.top > frame.top && man.bottom < frame.bottom,
        name,
      );
      assert.equal(men.filter(({ x, y }) => Math.hypot(x - man.x, y - man.y) < man.width).length, 1, name);
    }
  }
});
