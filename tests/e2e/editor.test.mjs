// Writing a program at #/test: the task, the editor, and the keeping of work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { overSittings, PREFIX, read, scenario } from "./support.mjs";

const LAPTOP = { viewport: { width: 1366, height: 657 } };
const GAME = read("solutions/guess-hints/Handout.java");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const holds = (tab, text) =>
  tab.page.waitForFunction((text) => document.querySelector("#source").value === text, text);

scenario(
  "the task, the starter and the first step share a laptop's screen",
  async (tab) => {
    await tab.go("#/test");
    await tab.click("Guessing, with hints");
    await tab.click("Begin with the starter");
    await tab.sees("#next-step", "Next, make this true: The secret can be any number from 1 to 10");
    await tab.sees("#task-title, #source, #start");
    assert.equal(await tab.count("[data-outcome=todo]"), 7);
    assert.equal(await tab.count(".failed, mark"), 0);
    assert.match(await tab.text("#task"), /three tries.*Enter a guess:.*RIGHT!.*What is tested/s);
    await tab.page.getByText("A hint", { exact: true }).click();
    await tab.sees("#next-step details p");
    await tab.click("Every rule");
    await tab.sees("#starter, [data-rule=range]");
    await tab.click("Starter");
    await tab.page.keyboard.type(`int secret = 7; // ${"long ".repeat(30)}\n`);
    assert.match(await tab.value("#source"), /secret number.\n {8}int secret = 7;/);
    assert.equal(await tab.page.$eval("#source", (area) => area.scrollLeft), 0);

    await tab.fill("#source", read("solutions/escape-room/Handout.java"));
    const { overflow, height } = await tab.page.$eval("#source", (area) => {
      area.value = area.value
        .split("\n")
        .filter((line) => /println\("[^"]*"\)/.test(line))
        .join("\n");
      return { overflow: area.scrollWidth - area.clientWidth, height: area.clientHeight };
    });
    assert.deepEqual([overflow, height > 657 * 0.65], [0, true]);
  },
  LAPTOP,
);

scenario(
  "keys indent, the browser's undo takes that back, and Escape lets Tab leave",
  async (tab) => {
    await tab.go("#/test");
    const { keyboard } = tab.page;
    await tab.page.focus("#source");
    await keyboard.type("class É {\nvoid main() {\nint a = 1; // {\n}\n}");
    const typed = "class É {\n    void main() {\n        int a = 1; // {\n    }\n}";
    await holds(tab, typed);
    await tab.until(".colours .remark", "// {");
    assert.deepEqual(await tab.page.locator(".colours .type").allTextContents(), ["void", "int"]);
    await keyboard.press("ControlOrMeta+a");
    await keyboard.press("Tab");
    await holds(tab, typed.replace(/^/gm, "    "));
    await keyboard.press("Shift+Tab");
    await keyboard.press("Shift+Tab");
    await holds(tab, typed.replace(/^ {4}/gm, ""));
    await keyboard.press("ControlOrMeta+z");
    await holds(tab, typed);
    await keyboard.press("Escape");
    await keyboard.press("Tab");
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), "start");
  },
);

scenario("the colours lie exactly under the text, however it is scrolled", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", `${"//\n".repeat(99)}\t/* ${"wide ".repeat(60)}*/`);
  await tab.page.$eval("#source", (area) => area.scrollTo(1e4, 1e4));
  await tab.drawn();
  const scrolls = await tab.page.$$eval("#source, .colours", (layers) =>
    layers.map((layer) => [layer.scrollLeft, layer.scrollTop]),
  );
  assert.deepEqual(scrolls[0], scrolls[1]);
  const bottom = (selector) =>
    tab.page
      .locator(selector)
      .last()
      .boundingBox()
      .then((box) => box.y + box.height);
  await tab.until(".colours .remark", "*/");
  const gap = (await bottom("#source")) - (await bottom(".colours .remark"));
  assert(gap > 0 && gap < 30, `${gap}`);
});

scenario("while a line is half typed, the last report stays, dimmed", async (tab) => {
  await tab.go("#/test?exercise=guess-hints");
  await tab.fill("#source", GAME);
  await tab.sees("#verdict", "You wrote it!");
  await tab.fill("#source", GAME.replace("{\n", "{\nint\n"));
  assert.equal((await tab.verdict())[0], "fails");
  await tab.sees("#verdict .stale", "Before this edit: 7 of 7 rules hold");
  await tab.sees("#next-step", "does not compile");
  assert.deepEqual(
    [await tab.count(".stale .passed[data-rule]"), await tab.count("[data-outcome]")],
    [7, 0],
  );
});

overSittings(
  "each exercise's program outlasts the browser, and is downloaded under its class's name",
  async (tab) => {
    await tab.go("#/test?exercise=guess-hints");
    await tab.fill("#source", GAME);
    await tab.page.selectOption("#exercise", "lock-exact");
    await holds(tab, "");
    await tab.fill("#source", "// Mine");
    await tab.page.click("#starter");
  },
  async (tab) => {
    await tab.go("#/test?exercise=lock-exact");
    assert.match(await tab.value("#source"), /Scanner/);
    await tab.click("Earlier versions");
    await tab.click("Main.java, 1 line, with “// Mine”");
    await holds(tab, "// Mine");
    await tab.page.selectOption("#exercise", "guess-hints");
    await holds(tab, GAME);
    const [saved] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.page.click("#download-source"),
    ]);
    assert.deepEqual(
      [saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")],
      ["Handout.java", GAME],
    );
    await tab.page.selectOption("#exercise", "guess-tournament");
    await tab.click("Build on my “Guessing, with hints”");
    await holds(tab, GAME);
  },
);

scenario(
  "a pasted program stays when its exercise is named, and Clear can be undone",
  async (tab) => {
    await tab.go("#/test");
    await tab.fill("#source", GAME);
    await tab.page.selectOption("#exercise", "guess-hints");
    assert.deepEqual(await tab.verdict(), ["passes", ""]);
    await tab.click("Clear");
    await holds(tab, "");
    await tab.click("Undo");
    await holds(tab, GAME);
  },
);

scenario("a tab follows another, says so, and keeps what gave way", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", "first");
  const other = await tab.another();
  await other.go("#/test");
  await other.page.locator("#source").pressSequentially("second ");
  await holds(tab, await other.value("#source"));
  await tab.sees(".replaced", "changed in another tab");
  await tab.click("Undo");
  await holds(other, "first");
  await other.sees(".replaced", "changed in another tab");
});

scenario("several files stay several, and an error names its own", async (tab) => {
  await tab.go("#/test");
  const open = (...files) => tab.page.setInputFiles("input[type=file]", files);
  await open(file("A.java", "class A { void main() { IO.print(B.two()); } }"));
  await tab.until("#verdict", "Line 1 does not compile");
  await open(file("B.java", "\ufeffclass B {\r\n  static int two() { return 2 }\r\n}"));
  await tab.sees("#verdict", "Line 2 of B.java does not compile");
  await tab.reload();
  await tab.click("Go to line 2");
  await tab.until(".line-numbers mark", "2");
  await tab.page.keyboard.press("End");
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.type("; }");
  await tab.page.click("#start");
  await tab.until("#output[data-state=ended]", "2");

  await open(file("C.java", Buffer.from("\ufeffclass C {}", "utf16le")));
  assert.match(await tab.refused(), /“C.java” is not plain text in UTF-8/);
  await tab.click("Remove this file");
  await tab.click("Undo");
  assert.equal(await tab.count(".file"), 2);
});

scenario("the programs of both stored versions open", async (tab) => {
  await tab.go("#/");
  const stored = read("formats/source.tsv").trim().split("\n").slice(1);
  for (const [area, key, value] of stored.map((row) => row.split("\t"))) {
    await tab.page.evaluate(
      ([area, ...pair]) => window[area].setItem(...pair),
      [area, PREFIX + key, value],
    );
  }
  await tab.go("#/test?exercise=lock-exact");
  await holds(tab, "class Draft {}");
  await tab.click("Earlier versions");
  const versions = await tab.page.locator(".versions button").allTextContents();
  assert.deepEqual(versions, [
    "Replaced.java, 1 line, with “class Replaced {}”",
    "Lock.java, Dial.java, 3 lines, with “class Lock {”",
    "Old.java, 1 line, with “class Old {}”",
    "Erase them",
  ]);
  await tab.fill("#source", "class Later {}");
  await tab.reload();
  await holds(tab, "class Later {}");
});

scenario(
  "on a phone the task, the code and the result are each one tap away",
  async (tab) => {
    await tab.go("#/test?exercise=escape-room");
    await tab.page.tap("#starter");
    await tab.verdict();
    for (const [name, part] of [
      ["Task", "#task-title"],
      ["Result", "#verdict"],
      ["Code", "#source"],
      ["Result", "#verdict"],
    ]) {
      await tab.sees(".jumps button");
      await tab.button(name).tap();
      await tab.sees(part);
    }
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
);
