// In a small window, what is tapped, the field and the outcome share the first screen.
import assert from "node:assert/strict";
import { QUIZ_PATTERN, read, scenario, VALUES } from "./support.mjs";

const WINDOWS = [
  [320, 568],
  [360, 640],
  [390, 720],
  [760, 480],
  [1280, 800],
  [1366, 650],
];

for (const [width, height] of WINDOWS) {
  const options = { viewport: { width, height }, hasTouch: true };
  const inSight = async (tab, ...selectors) => {
    await tab.drawn();
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
    for (const selector of selectors) await tab.sees(selector);
  };
  const place = (tab, selector) => tab.page.locator(selector).first().boundingBox();

  scenario(
    `${width}×${height}: a tournament is tapped through, and nothing moves`,
    async (tab) => {
      await tab.loadDice();
      await tab.go("#/guess?mode=tournament");
      const start = await place(tab, ".number-line");
      for (const guess of [9, 5, 2, ...Array(9).fill([8, 1]).flat()]) {
        await inSight(tab, ".number-line button", ".planet", ".news", "[for=answer]", "#answer");
        assert.deepEqual(await place(tab, ".number-line"), start);
        await tab.page
          .locator(".number-line button")
          .nth(guess - 1)
          .tap();
      }
      await inSight(tab, ".score", ".headline", "#answer + button");
    },
    options,
  );

  scenario(
    `${width}×${height}: the coach's advice is on the first screen`,
    async (tab) => {
      await tab.secrets(5);
      await tab.go("#/guess?mode=tournament");
      await inSight(tab, ".coaching button");
      await tab.button("Coach").tap();
      for (const guess of ["1", "10", "9"]) await tab.button(guess).tap();
      await tab.until(".coach", "would have been a better guess");
      await inSight(tab, ".coach", ".number-line button", ".legend", ".planet", ".news", "#answer");
    },
    options,
  );

  scenario(
    `${width}×${height}: the lock and the quiz are in sight to their end`,
    async (tab) => {
      await tab.loadDice();
      await tab.go("#/lock?combination=mystery");
      const start = await place(tab, ".tumblers");
      for (const answer of [9, 9, 9, 999999999999, 0, 0, 0, 0]) {
        await tab.answer(answer);
        await inSight(tab, ".wheel", ".plate", ".news", "[for=answer]", "#answer");
        assert.deepEqual(await place(tab, ".tumblers"), start);
      }
      await tab.answer("x");
      await inSight(tab, "#answer-refusal", "#answer");

      await tab.go("#/escape-room?mode=quiz");
      await tab.answer("A1", "B2", 4, 3, ...VALUES, 45);
      const grid = await place(tab, ".pattern");
      for (const miss of ["none", "none"]) {
        await tab.cell(20).tap();
        await tab.answer(miss);
        await inSight(tab, ".pattern button", ".news", "[for=answer]", "#answer");
        assert.deepEqual(await place(tab, ".pattern"), grid);
      }
      await tab.answer(QUIZ_PATTERN, "0:0:45", "dawn", "dawn");
      await inSight(tab, ".choices button", ".news", "[for=answer]", "#answer");
      await tab.button("Midnight escape!").tap();
      await tab.answer(1, 1);
      await inSight(tab, ".factor", ".news", "#answer");
      await tab.answer(60);
      await inSight(tab, ".doorway.open", ".score", ".headline", "#answer + button");
    },
    options,
  );

  scenario(
    `${width}×${height}: controls and their result share the screen`,
    async (tab) => {
      await tab.go("#/rocket");
      await inSight(tab, "#rocket", "#size", "#boosters", "[type=range]", ".launch-pad button");
      await tab.go("#/cipher");
      await tab.fill("#message", "Uptown Funk");
      await inSight(tab, "#key", "#message", ".result", "#crack");
      await tab.sees("#result", "Zuyt|s%Kzsp");
      await tab.go("#/check");
      await tab.fill("#run", read("cases/runs/lock-last-number-only.txt"));
      await tab.verdict();
      await inSight(tab, "#run", "#verdict");
    },
    options,
  );
}

scenario(
  "in a low window, the focused field is in view",
  async (tab) => {
    await tab.secrets(7);
    await tab.go("#/escape-room");
    await tab.page.setViewportSize({ width: 360, height: 300 });
    await tab.drawn();
    await tab.sees("#answer");
    for (const address of ["#/escape-room", "#/lock", "#/guess"]) {
      await tab.go(address);
      await tab.answer(1, "");
      await tab.sees("#answer, #answer-refusal");
    }
  },
  { viewport: { width: 360, height: 640 } },
);

scenario(
  "a wrong character far along its line is scrolled into view",
  async (tab) => {
    const start = "a".repeat(90);
    await tab.go("#/check");
    await tab.fill(
      "#run",
      `What is your message?\n${start}z\nWhat is your key?\n1\nYour message encrypted is: ${"b".repeat(90)}a`,
    );
    assert.deepEqual(await tab.verdict(), ["breaks", "5"]);
    await tab.page.locator(".fault").evaluate((fault) => fault.scrollIntoView());
    await tab.sees("mark");
  },
  { viewport: { width: 320, height: 568 } },
);
