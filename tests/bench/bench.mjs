// Prints the page's figures. Given the name and the file of another build, it prints those beside them.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { serve } from "../e2e/browser.mjs";
import { browser, medianOf, megabytes, onPage, timeClick, timeInput, timeKey } from "./measure.mjs";

const [otherName, otherFile] = process.argv.slice(2);
const pages = { "/this": readFileSync("dist/index.html") };
const headings = ["Figure", "This page"];
if (otherFile) {
  pages["/other"] = readFileSync(otherFile);
  headings.push(otherName);
}
const { origin } = await serve(pages);

const repeated = (text, length) => text.repeat(Math.ceil(length / text.length)).slice(0, length);
const prose = (length) => repeated(readFileSync("LICENSE-APACHE", "utf8"), length);
/** Whole tournaments, as one that is cut off may be unclear. */
function run(length) {
  const tournament = readFileSync("tests/cases/transcripts/guess-tournament.txt", "utf8");
  return tournament.repeat(Math.floor(length / tournament.length));
}

/** Measures the builds, one after the other, and prints their row. */
async function row(name, measure) {
  const cells = [];
  for (const path of Object.keys(pages)) {
    const value = await measure(origin + path, path);
    cells.push(value.toFixed(value < 100 ? 1 : 0));
  }
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}

const fresh = (hash, measure, options) => (url) =>
  medianOf(options ? 7 : 3, () => onPage(url + hash, measure, options));

/** Runs `measure` on the cipher page, with a message of this length. */
const withMessage = (length, measure) => async (page) => {
  await timeInput(page, "#message", prose(length));
  await page.focus("#message");
  return measure(page);
};

const keystroke = (length) => (url) =>
  onPage(
    `${url}#/cipher`,
    withMessage(length, (page) => medianOf(31, () => timeKey(page, "a"))),
  );

async function deleteAll(page) {
  const selecting = await timeKey(page, "ControlOrMeta+a");
  return selecting + (await timeKey(page, "Delete"));
}

/** The slowest of the three games, each played on without reaching its end. */
async function answer(url) {
  const times = [];
  for (const [address, answers] of [
    ["escape-room", 7],
    ["lock", 31],
    ["guess?mode=tournament", 9],
  ]) {
    const play = (page) =>
      medianOf(answers, () => page.fill("#answer", "3").then(() => timeKey(page, "Enter")));
    times.push(await onPage(`${url}#/${address}`, play));
  }
  return Math.max(...times);
}

/** From the paste to the paint of its verdict, with the checker already loaded. */
const check = (length) => async (page) => {
  await page.waitForSelector(".probes", { state: "attached" });
  return timeInput(
    page,
    "#run",
    run(length),
    '#verdict[data-verdict]:not([data-verdict="unclear"])',
  );
};

const playGames = (games) => async (page) => {
  await page.evaluate(async (count) => {
    // A new game is refused for a moment after the end of one, so the clock is hurried along.
    let now = Date.now();
    Date.now = () => (now += 1000);
    const field = document.getElementById("answer");
    for (let played = 0; played < count; ) {
      const isOver = field.nextSibling.textContent === "Play again";
      played += isOver;
      field.value = isOver ? "" : "5";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.nextSibling.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, games);
  return megabytes(page);
};

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log(`| ${headings.join(" | ")} |\n|${" --- |".repeat(headings.length)}`);
await row("The whole file gzipped, kB", (_, path) => gzipSync(pages[path]).length / 1000);
const usable = (page) => page.evaluate(() => window.usable);
await row(
  "Cold load until the home page can be tapped, ms",
  fresh("#/", usable, { throttled: true }),
);
await row("Cold load until a game is usable, ms", fresh("#/guess", usable, { throttled: true }));
await row("An answer in a game, ms", answer);
await row(
  "The coach's search of 0 to 1000 with 20 tries, ms",
  fresh("#/guess?secrets=0-1000&tries=20&hot=20&warm=60", (page) =>
    timeClick(page, "main [aria-pressed]"),
  ),
);
await row("A keystroke in a 10 kB message, ms", keystroke(10_000));
await row("A keystroke in a 500 kB message, ms", keystroke(500_000));
await row(
  "Select all and Delete in 450 kB, ms",
  fresh("#/cipher", withMessage(450_000, deleteAll)),
);
await row(
  "The largest rocket, ms",
  fresh("#/rocket?boosters=50", (page) => timeInput(page, "#size", "50")),
);
const million = prose(1_000_000);
await row(
  "Encrypting 1,000,000 characters, ms",
  fresh("#/cipher", (page) => timeInput(page, "#message", million)),
);
await row(
  "Cracking 1,000,000 characters, ms",
  fresh(
    "#/cipher",
    withMessage(1_000_000, (page) => timeClick(page, "#crack")),
  ),
);
await row("Checking 100,000 characters, ms", fresh("#/check", check(100_000)));
await row("Checking 1,000,000 characters, ms", fresh("#/check", check(1_000_000)));
await row("The games' memory after 10 games, MB", (url) => onPage(`${url}#/guess`, playGames(10)));
await row("The games' memory after 1,000 games, MB", (url) =>
  onPage(`${url}#/guess`, playGames(1000)),
);
await browser.close();
