// Ways to time a page in Chromium. Every time is in milliseconds.
import { launch } from "../e2e/browser.mjs";

export const browser = await launch();

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Runs inside the page, before its own scripts. */
function instrument() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...rest) => {
      const made = await instantiate(...rest);
      window.memory = (made.instance ?? made).exports.memory;
      return made;
    };
  }
  window.painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  window.usable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      // The home page counts with its last card, and any other once it is not the home page.
      const awaited = location.hash === "#/" ? '.card[href^="#/test"]' : "main:not(.home) h1";
      if (!document.querySelector(awaited)) return;
      observer.disconnect();
      resolve(window.painted());
    }).observe(document, { childList: true, subtree: true });
  });
  addEventListener("keydown", ({ timeStamp }) => {
    window.lastKey = window.painted().then((now) => now - timeStamp);
  });
}

/** Runs `measure` on a fresh page with an empty cache. */
export async function onPage(url, measure, { throttled = false } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(instrument);
  if (throttled) {
    const devtools = await page.context().newCDPSession(page);
    const link = {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 94_000,
    };
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", link);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.goto(url);
  await page.evaluate(() => window.usable);
  const result = await measure(page);
  await page.close();
  return result;
}

export async function medianOf(times, measure) {
  const values = [];
  for (let index = 0; index < times; index++) values.push(await measure(index));
  return median(values);
}

/** From setting a field's text to the first paint at which `result` is in the page. */
export const timeInput = (page, selector, text, result = "main") =>
  page.$eval(
    selector,
    async (field, [value, awaited]) => {
      const start = await window.painted();
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      while (!document.querySelector(awaited)) await window.painted();
      return (await window.painted()) - start;
    },
    [text, result],
  );

export const timeClick = (page, selector, result = "main") =>
  page.$eval(
    selector,
    async (button, awaited) => {
      const start = await window.painted();
      button.click();
      let end = await window.painted();
      while (!document.querySelector(awaited)) end = await window.painted();
      return end - start;
    },
    result,
  );

/** From a real key press to the next paint. */
export async function timeKey(page, key) {
  await page.waitForTimeout(50);
  await page.keyboard.press(key);
  return page.evaluate(() => window.lastKey);
}

export const megabytes = (page) => page.evaluate(() => window.memory.buffer.byteLength / 1e6);
