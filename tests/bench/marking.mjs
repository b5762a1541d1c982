// Prints how long testing and marking take in the page, beside javac on the same solutions.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../e2e/browser.mjs";
import { escapeRooms, solution } from "../e2e/classes.mjs";
import { browser, medianOf, megabytes, onPage, timeClick, timeInput, timeKey } from "./measure.mjs";

const { origin } = await serve({ "/": readFileSync("dist/index.html") });
const classes = mkdtempSync(join(tmpdir(), "bench-"));
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

const javac = (name) =>
  medianOf(5, () => {
    const start = performance.now();
    execFileSync("javac", ["-d", classes, `tests/solutions/${name}.java`]);
    return performance.now() - start;
  });

/** From the paste to the paint of its verdict, in a worker that has not tested anything yet. */
const test = (name, query) =>
  medianOf(5, () =>
    onPage(`${origin}/#/test${query}`, async (page) => {
      await timeInput(page, "#source", "class", "#verdict[data-verdict=fails]");
      const source = solution(name);
      return timeInput(page, "#source", source, "#verdict[data-verdict=passes]");
    }),
  );

/** From a key in the middle of 300 lines to its paint, while tests come and go. */
const keystroke = (key) =>
  onPage(`${origin}/#/test`, async (page) => {
    const room = solution("escape-room/Handout");
    const source = [0, 1, 2].map((copy) =>
      room.replace("public class Handout", `class Room${copy}`),
    );
    const lines = source
      .join("")
      .replace(/(?<=\n)import .*\n/g, "")
      .split("\n");
    await timeInput(page, "#source", lines.join("\n"), "#verdict[data-points]");
    if (lines.length < 300) throw new Error("The source is too short.");
    await page.$eval("#source", (area) => {
      const middle = area.value.indexOf(";\n", area.value.length / 2) + 1;
      area.setSelectionRange(middle, middle);
      area.focus();
    });
    await page.keyboard.type("//");
    return medianOf(31, () => timeKey(page, key));
  });

/** The slowest of 20 steps in the last part of a run of over 100,000, and the time to open it. */
const steps = (button) =>
  onPage(`${origin}/#/test`, async (page) => {
    const loop = "for (int i = 0; i < 34000; i++) seen[i % 20] += (int) (Math.random() * 9);";
    const source = `class A { void main() { int[] seen = new int[20];\n${loop}\n} }`;
    await timeInput(page, "#source", source, "#verdict[data-points]");
    await page.click("#start");
    await page.waitForSelector("#output[data-state=ended]", { state: "attached" });
    const opening = await timeClick(page, "#step", "#stepper[data-line]");
    await timeInput(page, "#step-slider", "100000", "#stepper[data-line]");
    const times = [];
    for (let step = 0; step < 20; step++)
      times.push(await timeClick(page, button, "#stepper[data-line]"));
    return [Math.max(...times), opening];
  });

/** The most memory that one worker's module was seen to hold. */
async function largestWorker(page, isDone) {
  const memory = async () => (await tools_bindings()).memory.buffer.byteLength / 1e6;
  let largest = 0;
  while (!isDone()) {
    await page.waitForTimeout(200);
    const sizes = await Promise.allSettled(page.workers().map((it) => it.evaluate(memory)));
    largest = Math.max(largest, ...sizes.map((size) => size.value ?? 0));
  }
  return largest;
}

/** The time, the longest wait for a frame, and the memory of the page's module and the worker's. */
const mark = (count, wait) =>
  onPage(`${origin}/#/class`, async (page) => {
    const download = escapeRooms(count);
    // A teacher takes longer than this to find the file.
    await page.waitForTimeout(wait);
    await page.evaluate(() => {
      let last = performance.now();
      window.longest = 0;
      requestAnimationFrame(function frame(now) {
        [window.longest, last] = [Math.max(window.longest, now - last), now];
        requestAnimationFrame(frame);
      });
    });
    let isDone = false;
    const start = performance.now();
    await page.setInputFiles("#submissions", download);
    const largest = largestWorker(page, () => isDone);
    await page.waitForSelector('#marks[aria-busy="false"] tbody tr', { timeout: 300_000 });
    isDone = true;
    const time = performance.now() - start;
    const figures = [
      await page.evaluate(() => window.longest),
      await megabytes(page),
      await largest,
    ];
    const closed = performance.now();
    await page.reload();
    await page.waitForSelector('#marks[aria-busy="false"] tbody tr');
    return [time, (performance.now() - closed) / 1000, ...figures];
  });

console.log();
row("Solution", "Whole test, ms", "javac, ms", "Ratio");
row("---", "---", "---", "---");
const handouts = [
  "escape-room",
  "lock-exact",
  "lock-tolerant",
  "guess-classic",
  "guess-hints",
  "guess-tournament",
  "rocket-cipher",
].map((exercise) => [exercise, `${exercise}/Handout`, ""]);
const thousand = "?exercise=guess-hints&secrets=1-1000&tries=unlimited&hints=higher-lower";
for (const [label, name, query] of [
  ...handouts,
  ["1 to 1000, unlimited tries", "../bench/Thousand", thousand],
]) {
  const [ours, theirs] = [await test(name, query), await javac(name)];
  row(label, ours.toFixed(0), theirs.toFixed(0), (ours / theirs).toFixed(2));
}

const [[back, opening], [on]] = [await steps("#step-back"), await steps("#step-on")];
console.log();
row("In the editor", "ms");
row("---", "---");
row("A letter in 300 lines", (await keystroke("a")).toFixed(1));
row("Enter in 300 lines", (await keystroke("Enter")).toFixed(1));
row("Opening a run of 100,000 steps", opening.toFixed(0));
row("A step back in it", back.toFixed(0));
row("A step on in it", on.toFixed(0));
console.log();

const one = await javac("escape-room/Handout");
row(
  "Escape rooms",
  "Time, s",
  "Times javac for one",
  "Reopening, s",
  "Longest frame, ms",
  "Page, MB",
  "Worker, MB",
);
row("---", "---", "---", "---", "---", "---", "---");
for (const [name, count, wait] of [
  ["30", 30, 2000],
  ["300", 300, 2000],
  ["30, as the page opens", 30, 0],
]) {
  const runs = [await mark(count, wait), await mark(count, wait), await mark(count, wait)];
  const [, [time, ...rest]] = runs.toSorted(([one], [other]) => one - other);
  row(name, ...[time / 1000, time / one, ...rest].map((figure) => figure.toFixed(1)));
}
await browser.close();
