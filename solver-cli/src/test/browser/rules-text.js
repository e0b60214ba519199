// The rules are one text, of which the form and the box are two views.
import assert from "node:assert/strict";
import { browserTest } from "./explorer.js";

const BOARD = "# From the club\ntitle = Rows\nmen = 3\ncaptures = no\nlines = a1 b1 c1, a2 b2 c2, \\\n  a3 b3 c3\n";

async function openForm(explorer, address = {}) {
  await explorer.open(address);
  await explorer.click("#open-rules");
}

const box = (explorer) => explorer.page.inputValue("#rules-text");
const editBox = async (explorer, edit) => explorer.page.fill("#rules-text", edit(await box(explorer)));

browserTest("saves what is in the box, comments included, before and after it is used", async (explorer) => {
  await openForm(explorer);
  await explorer.page.fill("#rules-text", BOARD);
  assert.deepEqual(await explorer.download("#save-rules"), ["custom.rules", BOARD]);
  await explorer.click("#use-these-rules");
  await explorer.reload();
  await explorer.click("#open-rules");
  assert.deepEqual(await explorer.download("#save-rules"), ["custom.rules", BOARD]);
});

browserTest("holds both an edit of the box and a switch", async (explorer) => {
  await openForm(explorer);
  await editBox(explorer, (text) => `# Ours\n${text.replace("blocked = loses", "Blocked: draws")}`);
  assert.equal(await explorer.page.inputValue("#rule-blocked"), "draws");
  await explorer.choose("#rule-jumps", "yes");
  await explorer.click("#use-these-rules");
  assert.equal(explorer.address.rules, "jumps=yes\nblocked=draws");
  assert.match(await box(explorer), /^# Ours\n.*^jumps = yes$.*^Blocked: draws$/ms);
});

browserTest("opens a file over a draft, which can be brought back and discarded", async (explorer) => {
  await openForm(explorer);
  await explorer.page.fill("#rules-text", BOARD);
  await explorer.upload("#rules-file", "club.rules", "# Café\r\nbased-on = rota\r\n", "latin1");
  await explorer.click("#use-these-rules");
  assert.equal(await box(explorer), "# Café\nbased-on = rota\n");
  assert.deepEqual(explorer.address, { variant: "rota", rules: "name=club" });
  await explorer.click("#bring-back-the-draft");
  assert.equal(await box(explorer), BOARD);
  await explorer.click("#discard-the-draft");
  assert.match(await box(explorer), /^# Café/);
});

browserTest("keeps a refused draft with its error and its line, and names no file", async (explorer) => {
  await openForm(explorer);
  await explorer.page.fill("#rules-text", "based-on = three\n\nflyng = yes");
  await explorer.reload();
  explorer.claimRefusal(400);
  assert.equal(await box(explorer), "based-on = three\n\nflyng = yes");
  assert.match(await explorer.text("#rules-problem"), /^[^:]*flyng.*\(line 3\)$/);
  await explorer.click("#discard-the-draft");
  await explorer.page.fill("#rule-men", "7");
  await explorer.press("Enter");
  await explorer.choose("#rule-jumps", "yes");
  explorer.claimRefusal(400);
  explorer.claimRefusal(400);
  assert.match(await explorer.text("#rules-problem"), /^men: 7 a side do not fit.*\(line 2\)$/);
  assert.equal(await explorer.page.inputValue("#rule-men"), "7");
  await explorer.page.fill("#rule-men", "3");
  await explorer.press("Enter");
  assert.equal(explorer.address.rules, "jumps=yes");
});

browserTest("keeps own rules in the menu until they are removed", async (explorer) => {
  const own = async () => (await explorer.texts("#variant hr ~ option")).map((caption) => caption.slice(0, 17));
  await openForm(explorer);
  await explorer.page.fill("#rules-text", BOARD);
  await explorer.click("#use-these-rules");
  await explorer.choose("#variant", "achi");
  await explorer.reload();
  await explorer.click("#open-rules");
  await explorer.choose("#rule-jumps", "yes");
  await explorer.choose("#rule-blocked", "draws");
  assert.deepEqual(await own(), ["Rows", "House rules: Achi"]);
  await explorer.choose("#variant", { label: "Rows" });
  assert.equal(await box(explorer), BOARD);
  await explorer.click("#remove-from-the-menu");
  await explorer.choose("#variant", "shisima");
  assert.deepEqual(await own(), ["House rules: Achi"]);
  assert.ok((await explorer.texts("#variant option")).includes("Lasker Morris"));
});

browserTest("gives changed rules a true name, on the page and in the files", async (explorer) => {
  const { text: wholeFile } = (await explorer.api("variants?variant=three")).variants[0];
  for (const start of [(text) => text, () => wholeFile]) {
    await openForm(explorer);
    await editBox(explorer, (text) => start(text).replace("flying = no", "flying = yes"));
    await explorer.click("#use-these-rules");
    assert.equal(await explorer.text("#variant :checked"), "House rules: Three Men's Morris (flying=yes)");
    const [name, text] = await explorer.download("#save-rules");
    assert.equal(name, "three-custom.rules");
    assert.doesNotMatch(text, /^name|Morris$/m);
    assert.match(await explorer.savedRecord(), /^\[Variant "three-custom"\]/);
  }
  await openForm(explorer, { variant: "five-flying", rules: "quiet-limit=50" });
  await explorer.choose("#rule-flying", "no");
  assert.equal(await explorer.page.title(), "Five Men's Morris, with house rules · Morris explorer");
  assert.match(await explorer.savedRecord(), /^\[Variant "five-custom"\]/);
  assert.match(await box(explorer), /^title = Five Men's Morris, with house rules$/m);
});

browserTest("gives a handicap, which follows the number of men", async (explorer) => {
  await openForm(explorer, { variant: "six" });
  await explorer.choose("#rule-handicap", "0 1");
  assert.equal(await explorer.text("#headline"), "White wins in 23 plies");
  await explorer.page.fill("#rule-men", "5");
  await explorer.press("Enter");
  assert.equal(await explorer.text("#headline"), "White wins in 17 plies");
  await explorer.choose("#rule-handicap", "0 0");
  assert.deepEqual(explorer.address, { variant: "five" });
});

browserTest("makes a position that was set up the start of the rules", async (explorer) => {
  await explorer.open({ mode: "setup", position: "W../.B./... w 2 2" });
  await explorer.click("#start-the-rules-here");
  assert.deepEqual(explorer.address, { variant: "three", rules: "start=W../.B./... w 2 2" });
  await explorer.clickPoints("c1");
  await explorer.click("#new-game");
  assert.deepEqual([await explorer.men("white"), await explorer.men("black")], ["a3", "b2"]);
  assert.equal(await explorer.page.inputValue("#rule-handicap"), "set");
});

/** Stands in for a server that is slow to solve some rules. It is never asked to begin, so it has no values. */
const stall = ({ page }, rules, json = { solving: true }) =>
  page.route(
    (url) => url.pathname === "/api/solve" && url.searchParams.get("rules") === rules,
    (route) => route.fulfill({ json }),
  );

browserTest("plays on during a solve, across a reload, and gets the values when it ends", async (explorer) => {
  await stall(explorer, "banned-placements=a2 c2");
  await openForm(explorer, { opponent: "hard" });
  await editBox(explorer, (text) => `# Slow\n${text.replace("banned-placements =", "$& a2 c2")}`);
  await explorer.click("#use-these-rules");
  await explorer.clickPoints("b2");
  await explorer.reload();
  assert.match(await explorer.game(), /^b2 \w\d$/);
  assert.match(await box(explorer), /^# Slow/);
  assert.match(await explorer.text("#shortfall"), /no values yet/);
  assert.deepEqual(await explorer.texts(".badge"), []);
  await explorer.page.unrouteAll();
  await explorer.after(explorer.page.waitForSelector(".badge"));
  assert.ok(await explorer.page.isHidden("#shortfall"));
});

browserTest("leaves a slow solve for a small game at once, and says why a solve failed", async (explorer) => {
  await stall(explorer, "jumps=yes");
  await stall(explorer, "flying=yes", { solving: false, problem: "the server ran out of memory" });
  await openForm(explorer, { variant: "seven", rules: "jumps=yes" });
  await explorer.choose("#variant", "rota");
  await explorer.choose("#rule-blocked", "draws");
  assert.equal((await explorer.texts(".badge")).length, 9);
  await explorer.open({ variant: "seven", rules: "flying=yes" });
  assert.match(await explorer.text("#shortfall"), /could not solve these rules: the server ran out of memory/);
});
