// What a program asks and answers can be seen, and not only found in the DOM.
import assert from "node:assert/strict";
import { escapeRooms } from "./classes.mjs";
import { QUIZ_PATTERN, read, scenario, VALUES } from "./support.mjs";

scenario("the helper notices text that is clipped, covered or out of the window", async (tab) => {
  await tab.page.setContent(`
    <pre style="height: 2lh; overflow: auto">first\nsecond\nthird</pre>
    <p id="covered">under</p><p style="margin-top: -2lh; position: relative">over</p>
    <p id="faded" style="opacity: 0">faint</p>
    <p id="low" style="margin-top: 100vh">below</p>`);
  await tab.sees("pre", "second");
  await assert.rejects(tab.sees("pre", "third"), /clipped/);
  await assert.rejects(tab.sees("#covered", "under"), /covered by/);
  await assert.rejects(tab.sees("#faded", "faint"), /invisible/);
  await assert.rejects(tab.sees("#low"), /outside the window/);
});

for (const [width, height] of [
  [320, 454],
  [360, 640],
  [1280, 720],
]) {
  scenario(
    `${width}×${height}: a Java program's waiting prompt and the field are in view together`,
    async (tab) => {
      const asks = async (prompt) => {
        await tab.sees("#output", prompt);
        await tab.sees("#answer");
      };
      await tab.go("#/test");
      await tab.fill("#source", read("solutions/escape-room/Handout.java"));
      await tab.verdict();
      await tab.click("Run");
      await asks("first name");
      await tab.answer("Alex3", "Code7");
      for (const [index, value] of VALUES.entries()) {
        await asks(`value ${index + 1}`);
        await tab.answer(value);
      }
      await asks("Re-enter value");

      await tab.wheel(".console .screen", -100);
      await assert.rejects(tab.sees("#output", "Re-enter value"), /clipped/);
      await tab.answer(VALUES[(await tab.text("#output")).match(/Re-enter value (\d)/)[1] - 1]);
      await asks("ESCAPE SUCCESSFUL");
      await tab.sees(".run-state");
    },
    { viewport: { width, height } },
  );
}

scenario("a game's console returns to its newest line after it was scrolled back", async (tab) => {
  await tab.go("#/lock");
  await tab.answer(...Array(18).fill(1));
  await tab.wheel(".console .screen", -100);
  await tab.answer(10, 20, 30);
  await tab.sees("#transcript", "Lock opens");
});

for (const [width, height] of [
  [320, 454],
  [360, 512],
]) {
  scenario(
    `${width}×${height}: every cell and every message of the quiz is in sight`,
    async (tab) => {
      await tab.go("#/escape-room?mode=quiz");
      await tab.reachPattern();
      await tab.sees(".pattern button, [for=answer], #answer");
      await tab.answer(QUIZ_PATTERN, "0:0:45");
      await tab.sees(".choices button, [for=answer], #answer");
    },
    { viewport: { width, height }, hasTouch: true },
  );
}

/** Doubles the browser's own font size, as its settings do. */
async function enlargeText(tab) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
}

scenario(
  "with large text, the header fits a phone and no page runs off its side",
  async (tab) => {
    await enlargeText(tab);
    for (const page of [
      "",
      "escape-room",
      "lock",
      "guess",
      "rocket",
      "cipher",
      "test",
      "check",
      "class",
    ]) {
      await tab.go(`#/${page}`);
      await tab.page.evaluate(() => scrollTo(0, 0));
      await tab.sees(".site nav a, .logo, h1, .modes > *");
      const overflow = await tab.page.$eval("html", (html) => html.scrollWidth - html.clientWidth);
      assert.equal(overflow, 0, page);
    }
  },
  { viewport: { width: 360, height: 640 } },
);

scenario(
  "a stage that does not fit scrolls",
  async (tab) => {
    await enlargeText(tab);
    await tab.go("#/escape-room?mode=quiz");
    await tab.reachPattern();
    await tab.page.locator(".stage").scrollIntoViewIfNeeded();
    await assert.rejects(tab.sees(tab.cell(20)), /clipped/);
    await tab.wheel(".stage", 1000);
    await tab.sees(tab.cell(20));
  },
  { viewport: { width: 320, height: 800 } },
);

scenario("a verdict and a class's marks are in sight when they arrive", async (tab) => {
  await tab.go("#/test");
  await tab.click("Try an example with a fault");
  await tab.verdict();
  await tab.sees("#verdict");
  await tab.go("#/class");
  await tab.page.setInputFiles("#submissions", escapeRooms(2));
  await tab.sees(".progress [role=status]", "2 of 2 students");
  await tab.page.locator("#marks").scrollIntoViewIfNeeded();
  await tab.sees("#marks tbody th", "student");
});
