// The report of #/test.
import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

const handout = (exercise) => read(`solutions/${exercise}/Handout.java`);
const points = (tab, selector) =>
  tab.page.$$eval(selector, (all) =>
    all.map(({ dataset }) => `${dataset.points}/${dataset.outOf}`),
  );

const outcomes = (tab, outcome) =>
  tab.page.$$eval(`[data-outcome=${outcome}]`, (all) => all.map(({ dataset }) => dataset.rule));

scenario("each game's link leads here, and its plain solution passes", async (tab) => {
  for (const [game, exercise] of [
    ["escape-room", "escape-room"],
    ["lock?mode=exact", "lock-exact"],
    ["guess?mode=tournament", "guess-tournament"],
    ["rocket", "rocket-cipher"],
  ]) {
    await tab.go(`#/${game}`);
    await tab.follow("Write this one yourself, or test your program");
    assert.equal(await tab.hash(), `#/test?exercise=${exercise}`);
    await tab.fill("#source", handout(exercise));
    assert.deepEqual(await tab.verdict(), ["passes", ""]);
    assert.match(await tab.text("#verdict"), /No fault showed in \d+ runs/);
  }
});

scenario("the example's fault is marked, explained, replayed and copied", async (tab) => {
  await tab.go("#/test");
  await tab.click("Try an example with a fault");
  await tab.until("#verdict", "A secret out of range");
  assert.deepEqual(await tab.verdict(), ["fails", "7"]);
  assert.deepEqual(await tab.page.locator(".line-numbers mark").allTextContents(), ["7"]);
  assert.match(await tab.text(".failed .offending"), /Math.random/);
  await tab.button("Replay this run").first().click();
  await tab.page.waitForSelector("#output[data-state=ended]");
  assert.match(await tab.text("#output"), /Enter a guess: RIGHT!\n$/);
  assert.match(await tab.copy("Copy report"), /\[FAILED\] The secret.*Typed: +0.*\[passed\]/s);

  await tab.page.emulateMedia({ media: "print" });
  const shown = (selector) => tab.page.locator(selector).first().isVisible();
  assert.deepEqual([await shown(".failed"), await shown("#source")], [true, false]);
});

scenario(
  "a single slip leads the report, and the numbers that it gives come after",
  async (tab) => {
    await tab.go("#/test");
    await tab.click("Try an example with a fault");
    await tab.sees("#next-step + #other-numbers", "secrets from 0 to 9");
  },
);

scenario("one fault costs one puzzle", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", handout("escape-room").replace("case 12, 13,", "case 12,"));
  assert.equal((await tab.verdict())[0], "fails");
  assert.deepEqual(await points(tab, "[data-puzzle]"), [
    "15/15",
    "25/25",
    "30/30",
    "13/20",
    "10/10",
  ]);
  assert.deepEqual(await points(tab, "#verdict"), ["93/100"]);
  await tab.page.getByRole("button", { name: "Go to line" }).click();
  await tab.drawn();
  const rest = await tab.page.$eval("#source", (area) => area.value.slice(area.selectionStart));
  assert.match(rest, /^case 12, 14,/);
});

scenario("what is not written yet is still to do, and nothing is marked", async (tab) => {
  await tab.go("#/test?exercise=guess-classic");
  await tab.fill("#source", handout("guess-classic").replace(/for \(.*/s, "}}"));
  assert.deepEqual(await tab.verdict(), ["fails", ""]);
  await tab.sees("#verdict", "Not finished yet");
  assert.deepEqual(await outcomes(tab, "failed"), []);
  assert((await outcomes(tab, "todo")).includes("win"));
  assert.equal(await tab.count(".line-numbers mark"), 0);
});

scenario("a cipher that does not wrap has one mistake, and keeps its other points", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", handout("rocket-cipher").replace("% 95 + 32", "+ 32"));
  await tab.sees("#verdict", "1 mistake to mend");
  assert.equal(await tab.count("[data-rule]"), 12);
  assert((await outcomes(tab, "failed")).includes("wraps-on"));
  assert((await outcomes(tab, "passed")).includes("encrypts"));
  assert.equal(await tab.count(".failed .fault"), 1);
});

scenario("a failing call of one of the handout's methods can be replayed", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", handout("rocket-cipher").replace("% 95 + 32", "+ 32"));
  await tab.verdict();
  await tab.click("Replay this run");
  await tab.until(".run-state", "The method returned");
});

scenario("a newer edit cancels the older test, whose verdict never shows", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", "class");
  assert.deepEqual(await tab.verdict(), ["fails", "1"]);
  const [worker] = tab.page.workers();
  // The next job never arrives, as if it took for ever.
  await tab.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = post;
    };
  });
  await tab.fill("#source", "class B");
  assert.equal(await tab.count("#verdict:is([data-verdict], [data-line], [data-points])"), 0);
  await Promise.all([worker.waitForEvent("close"), tab.fill("#source", handout("guess-hints"))]);
  assert.deepEqual(await tab.verdict(), ["passes", ""]);
});

scenario("what cannot be run is unclear, and leads to the checker of runs", async (tab) => {
  await tab.go("#/test?exercise=lock-exact");
  await tab.fill("#source", "class A extends B {}");
  assert.deepEqual(await tab.verdict(), ["unclear", ""]);
  assert.match(await tab.text("#verdict"), /Line 1 .*inheritance/);
  await tab.follow("Check a run from your own computer instead");
  assert.equal(await tab.hash(), "#/check?exercise=lock-exact&combination=10-20-30");
});
