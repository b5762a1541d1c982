// What a program asks and answers can be seen, and not only found in the DOM.
import assert from "node:assert/strict";
import { read, scenario, VALUES } from "./support.mjs";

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
