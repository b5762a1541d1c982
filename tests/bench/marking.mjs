// Prints how long testing and marking take in the page, beside javac on the same solutions.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../e2e/browser.mjs";
import { escapeRooms, solution } from "../e2e/classes.mjs";
import { browser, medianOf, megabytes, onPage, timeInput, timeKey } from "./measure.mjs";

const { origin } = await serve({ "/": readFileSync("dist/index.html") });
const classes = mkdtempSync(join(tmpdir(), "bench-"));
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

const javac = (exercise) =>
  medianOf(5, () => {
    const start = performance.now();
    execFileSync("javac", ["-d", classes, `tests/solutions/${exercise}/Handout.java`]);
    return performance.now() - start;
  });

/** From the paste to the paint of its verdict, in a worker that has not tested anything yet. */
const test = (exercise) =>
  medianOf(5, () =>
    onPage(`${origin}/#/test`, async (page) => {
      await timeInput(page, "#source", "class", "#verdict[data-verdict=fails]");
      const source = solution(`${exercise}/Handout`);
      return timeInput(page, "#source", source, "#verdict[data-verdict=passes]");
    }),
  );

/** The time that the page's own thread spends on a key, while tests come and go. */
const keystroke = () =>
  onPage(`${origin}/#/test`, async (page) => {
    const source = solution("escape-room/Handout").replace("sum / 6", "sum / 5");
    await timeInput(page, "#source", `${source}//`, "#verdict[data-verdict=fails]");
    await page.focus("#source");
    return medianOf(31, () => timeKey(page, "a"));
  });

/** The most memory that the worker's module was seen to hold. The worker ends with the marking. */
async function largestWorker(page, isDone) {
  const memory = async () => (await worker_bindings()).memory.buffer.byteLength / 1e6;
  let largest = 0;
  while (!isDone()) {
    await page.waitForTimeout(200);
    const sizes = await Promise.allSettled(page.workers().map((it) => it.evaluate(memory)));
    largest = Math.max(largest, ...sizes.map((size) => size.value ?? 0));
  }
  return largest;
}

/** The time, the longest wait for a frame, and the memory of the page's module and the worker's. */
const mark = (count) =>
  onPage(`${origin}/#/class`, async (page) => {
    const download = escapeRooms(count);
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
    return [time, await page.evaluate(() => window.longest), await megabytes(page), await largest];
  });

console.log();
row("Solution", "Whole test, ms", "javac, ms", "Ratio");
row("---", "---", "---", "---");
for (const exercise of [
  "escape-room",
  "lock-exact",
  "lock-tolerant",
  "guess-classic",
  "guess-hints",
  "guess-tournament",
  "rocket-cipher",
]) {
  const [ours, theirs] = [await test(exercise), await javac(exercise)];
  row(exercise, ours.toFixed(0), theirs.toFixed(0), (ours / theirs).toFixed(2));
}
console.log(`\nA keystroke in the source: ${(await keystroke()).toFixed(1)} ms\n`);

const one = await javac("escape-room");
row(
  "Escape rooms",
  "Time, s",
  "Times javac for one",
  "Longest frame, ms",
  "Page, MB",
  "Worker, MB",
);
row("---", "---", "---", "---", "---", "---");
for (const count of [30, 300]) {
  const [time, ...rest] = await mark(count);
  row(count, ...[time / 1000, time / one, ...rest].map((figure) => figure.toFixed(1)));
}
await browser.close();
