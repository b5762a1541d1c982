import assert from "node:assert/strict";
import { swipe } from "./launch.mjs";
import { scenario } from "./support.mjs";

const verdicts = (tab) => tab.page.locator(".tumbler .verdict").allTextContents();

scenario("only the stepwise lock shows which numbers fit", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(13, 24);
  assert.deepEqual(await verdicts(tab), ["✓ fits", "✗ no fit", "next"]);
  for (const mode of ["Exact", "Tolerant"]) {
    await tab.follow(mode);
    await tab.answer(10, 24, 30, 10, 24, 30);
    assert.doesNotMatch(await tab.text(".columns"), /✓|✗|fit/);
  }
  await tab.answer(13, 17, 31);
  assert.equal(await tab.count(".padlock.open"), 1);
});

scenario("the combination can be set, and a bad one is refused", async (tab) => {
  await tab.go("#/lock?mode=exact");
  await tab.fill("#combination", "1-2-1000");
  await tab.click("Set");
  assert.match(await tab.refusal(), /“1000”.*0 to 999/);
  await tab.fill("#combination", "0, 999, 5");
  await tab.navigate(() => tab.page.press("#combination", "Enter"));
  assert.equal(await tab.hash(), "#/lock?mode=exact&combination=0-999-5");
  await tab.answer(0, 999, 5);
  assert.match(await tab.text("#transcript"), /Lock opens\n$/);
});

scenario("a mystery lock gives its range, and counts attempts", async (tab) => {
  await tab.loadDice(37, 22, 8);
  await tab.go("#/lock?combination=mystery");
  assert.doesNotMatch(await tab.page.innerHTML("main"), /37/);
  assert.equal(await tab.text(".plate"), "0 to 39, ±3 fits");
  await tab.answer(3, 3, 3, 38, 24, 10);
  assert.match(
    await tab.text(".news"),
    /It opens! The combination was 37-22-8\. You needed 2 attempts\.$/,
  );
  assert.deepEqual(await tab.figures(), ["2"]);
  await tab.follow("Tolerant");
  assert.deepEqual(await tab.figures(), []);
});

scenario("giving up shows the numbers and sets no record", async (tab) => {
  await tab.loadDice(37, 22, 8);
  await tab.go("#/lock?combination=mystery");
  await tab.click("Give up");
  await tab.click("Yes, show the numbers");
  await tab.reload();
  assert.equal(await tab.text(".plate"), "37-22-8");
  assert.deepEqual(await tab.figures(), []);
});

scenario("-1 fits 2 and 1002 fits 999, and a phone can type the minus", async (tab) => {
  await tab.go("#/lock?combination=2-999-5");
  assert.equal(await tab.page.getAttribute("#answer", "inputmode"), "text");
  await tab.answer(-1, 1002, 5);
  assert.match(await tab.text("#transcript"), /-1\n.*1002\n.*Lock opens\n$/s);
});

const dials = (tab) => tab.page.locator(".wheel").allTextContents();

scenario("the dials turn by arrow keys, wheel and drag, and one Enter tries them", async (tab) => {
  const press = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key);
    await tab.drawn();
  };
  await tab.go("#/lock?mode=exact&combination=10-21-39");
  await press("PageDown", "ArrowUp", "ArrowUp", "ArrowDown");
  assert.equal(await tab.value("#answer"), "10");
  await tab.page.hover(".wheel >> nth=1");
  for (const pixels of [-100, -100, -100, 100]) await tab.page.mouse.wheel(0, pixels);
  await tab.page.hover(".wheel >> nth=2");
  await tab.page.mouse.down();
  await tab.page.mouse.move(600, 20, { steps: 4 });
  await tab.page.mouse.up();
  await tab.drawn();
  assert.deepEqual(
    [await dials(tab), await tab.page.evaluate(() => scrollY)],
    [["10", "21", "39"], 0],
  );
  await press("Enter");
  assert.match(await tab.text("#transcript"), /10\n.*21\n.*39\nLock opens\n$/s);
});

scenario(
  "the dials turn by touch, and neither scroll the page nor call for a keyboard",
  async (tab) => {
    await tab.go("#/lock");
    assert.equal(await tab.count("#answer:focus"), 0);
    await swipe(tab, ".wheel >> nth=0", 0, 92);
    assert.equal(await tab.value("#answer"), "9");
    await tab.page.tap(".wheel .up >> nth=0");
    await tab.button("Enter").tap();
    await tab.sees(".news", "10 fits");
    const state = () => [scrollY, document.activeElement.id];
    assert.deepEqual(await tab.page.evaluate(state), [0, ""]);
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
);

scenario("Enter keeps a number that has fitted, and typing replaces a dialled one", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(11, 0, 31, "", "");
  assert.match(await tab.refusal(), /empty/);
  await tab.page.keyboard.press("ArrowUp");
  await tab.drawn();
  await tab.page.keyboard.type("21\n");
  await tab.drawn();
  assert.match(await tab.text("#transcript"), /11\n.*\n21\n.*\n31\nLock opens\n$/);
});

scenario("an attempt that is only typed takes one Enter for each number", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(0, 20, 30, 10, "");
  assert.match(await tab.text("#transcript"), /third number:\n?$/);
});

scenario("a dial that is turned early waits while one before or after it is unset", async (tab) => {
  await tab.go("#/lock");
  await tab.page.click(".wheel >> nth=1");
  await tab.page.keyboard.type("22");
  await tab.drawn();
  await tab.page.click(".wheel .down >> nth=0");
  await tab.click("Enter");
  await tab.page.hover(".wheel >> nth=0");
  await tab.page.mouse.wheel(0, -100);
  await tab.drawn();
  assert.deepEqual(await dials(tab), ["18", "22", "–"], "A dial that was entered no longer turns.");
  assert.equal(await tab.value("#answer"), "22");
  assert.match(await tab.text("#transcript"), /second number:\n?$/);
});

scenario("a new game has no dial of the old one's", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(1);
  await tab.page.click(".wheel >> nth=2");
  await tab.page.keyboard.type("37");
  await tab.drawn();
  assert.deepEqual(await dials(tab), ["1", "–", "37"]);
  await tab.click("Start over");
  await tab.click("Yes, discard this game");
  assert.deepEqual(await dials(tab), ["–", "–", "–"]);
});
