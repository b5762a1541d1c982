// Prints the page's figures beside its baselines. scripts/bench builds what it reads.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { serve } from "../e2e/browser.mjs";
import { browser, medianOf, megabytes, onPage, timeClick, timeInput, timeKey } from "./measure.mjs";

const [bound] = process.argv.slice(2);

/** Stock Yew in one file, unpacked by the browser's own gzip. */
function emptyYewPage() {
  const wasm = gzipSync(readFileSync(`${bound}/empty_yew_bg.wasm`), { level: 9 }).toString(
    "base64",
  );
  const contents = `import start from "./empty_yew.js";
    const packed = new Response(Uint8Array.from(atob("${wasm}"), (byte) => byte.charCodeAt(0)));
    const wasm = new Response(packed.body.pipeThrough(new DecompressionStream("gzip")));
    start({ module_or_path: wasm.arrayBuffer() });`;
  const build = buildSync({
    stdin: { contents, resolveDir: bound },
    bundle: true,
    minify: true,
    write: false,
  });
  return `<!doctype html><title>Yew</title><body><script>${build.outputFiles[0].text}</script>`;
}

const pages = {
  "/": readFileSync("dist/index.html"),
  "/plain": readFileSync("tests/bench/plain.html"),
  "/yew": emptyYewPage(),
};
const { origin } = await serve(pages);
const [cipher, plain] = [`${origin}/#/cipher`, `${origin}/plain`];

const repeated = (text, length) => text.repeat(Math.ceil(length / text.length)).slice(0, length);
const prose = (length) => repeated(readFileSync("LICENSE-APACHE", "utf8"), length);
const run = (length) =>
  repeated(readFileSync("tests/cases/transcripts/guess-tournament.txt", "utf8"), length);

const shown = (value) => (value === undefined ? "" : value.toFixed(value < 100 ? 1 : 0));
const row = (name, ...values) =>
  console.log(`| ${name} | ${[0, 1, 2].map((at) => shown(values[at])).join(" | ")} |`);
const fresh = (url, measure, options) => medianOf(7, () => onPage(url, measure, options));
const input = (url, selector, text) => fresh(url, (page) => timeInput(page, selector, text));

function keystroke(url, length) {
  return onPage(url, async (page) => {
    await timeInput(page, "#message", prose(length));
    await page.focus("#message");
    return medianOf(31, () => timeKey(page, "a"));
  });
}

/** The slowest of the three games. Each is played on, and started again when it ends. */
async function answer() {
  const times = [];
  for (const address of ["escape-room", "lock?combination=mystery", "guess?mode=tournament"]) {
    const play = (page) =>
      medianOf(31, () => page.fill("#answer", "3").then(() => timeKey(page, "Enter")));
    times.push(await onPage(`${origin}/#/${address}`, play));
  }
  return Math.max(...times);
}

const playGames = (page, games) =>
  page.evaluate(async (count) => {
    const field = document.getElementById("answer");
    for (let played = 0; played < count; ) {
      played += field.nextSibling.textContent === "Play again";
      field.value = "5";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.nextSibling.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, games);

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log("| Figure | This page | Plain JavaScript | Empty Yew |\n| --- | --- | --- | --- |");
row("Gzipped, kB", ...Object.values(pages).map((page) => gzipSync(page).length / 1000));

const loads = [];
for (const path of Object.keys(pages)) {
  loads.push(
    await fresh(origin + path, (page) => page.evaluate(() => window.usable), { throttled: true }),
  );
}
row("Cold load to usable, ms", ...loads);
const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0].startTime;
row(
  "Cold load to the header's paint, ms",
  await fresh(origin, (page) => page.evaluate(firstPaint), { throttled: true }),
);

const smallKeystroke = await keystroke(plain, 10_000);
row("An answer in a game, ms", await answer(), smallKeystroke);
row("A keystroke in 10 kB, ms", await keystroke(cipher, 10_000), smallKeystroke);
row("A keystroke in 500 kB, ms", await keystroke(cipher, 500_000), await keystroke(plain, 500_000));

const largest = await onPage(`${origin}/#/rocket?size=50&boosters=50`, (page) =>
  page.textContent("#rocket"),
);
row(
  "The largest rocket, ms",
  await input(`${origin}/#/rocket?boosters=50`, "#size", "50"),
  await input(plain, "#message", largest),
);

for (const length of [100_000, 1_000_000]) {
  const [text, size] = [prose(length), `${length.toLocaleString("en")} characters, ms`];
  const baseline = await input(plain, "#message", text);
  const crack = (page) => timeInput(page, "#message", text).then(() => timeClick(page, "#crack"));
  row(`Encrypting ${size}`, await input(cipher, "#message", text), baseline);
  row(`Cracking ${size}`, await fresh(cipher, crack), baseline);
  row(
    `Checking ${size}`,
    await input(`${origin}/#/check`, "#run", run(length)),
    await input(plain, "#message", run(length)),
  );
}

await onPage(cipher, async (page) => {
  await timeInput(page, "#message", prose(1_000_000));
  await timeClick(page, "#crack");
  await page.click("nav >> text=Check");
  await page.waitForSelector("#run");
  await timeInput(page, "#run", run(1_000_000));
  row("Wasm memory after all three, MB", await megabytes(page));
});
await onPage(`${origin}/#/guess`, async (page) => {
  await playGames(page, 10);
  row("Wasm memory after 10 games, MB", await megabytes(page));
  await playGames(page, 1000);
  row("Wasm memory after 1,000 more, MB", await megabytes(page));
});
await browser.close();
