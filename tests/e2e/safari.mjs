// The release in WebKitGTK, which is Safari's engine. It needs WebKitWebDriver and a display, so it
// is no `*.test.mjs`, and `scripts/test` runs it by name.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

const FILE = new URL("../../dist/index.html", import.meta.url).href;
const ENTER = "\uE007";
/** Asks what the page shows, since the driver's errors name only what is missing. */
const SHOWN = { script: "return document.body.innerText", args: [] };

const read = (name) => readFileSync(new URL(`../${name}`, import.meta.url), "utf8");

/** This driver cannot choose a port by itself. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a browser for the length of a test, and gives a function that sends it a command. */
async function openBrowser(t) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  const send = async (method, path, body) => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${value?.error}: ${path} ${JSON.stringify(body)}`);
    return value;
  };
  t.after(async () => {
    if (!t.passed) t.diagnostic(await send("POST", "/execute/sync", SHOWN).catch(String));
    await send("DELETE", "").finally(() => driver.kill());
  });

  while (!(await send("GET", "/status").catch(() => false))) {
    await pause(100, undefined, { signal: t.signal });
  }
  const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 } } };
  base += `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  return send;
}

test("in Safari's engine, the file plays, tests and checks", { timeout: 180_000 }, async (t) => {
  const send = await openBrowser(t);
  const find = async (value) =>
    `/element/${Object.values(await send("POST", "/element", { using: "css selector", value }))}`;
  const type = async (selector, text) => send("POST", `${await find(selector)}/value`, { text });
  const click = async (selector) => send("POST", `${await find(selector)}/click`, {});

  await send("POST", "/url", { url: `${FILE}#/lock` });
  // Each answer waits for its question, as a player's does.
  for (const [turn, number] of [14, 20, 30, 13, 17, 31].entries()) {
    await find(`.tumbler.next:nth-child(${(turn % 3) + 1})`);
    await type("#answer", `${number}${ENTER}`);
  }
  await find(".padlock.open");
  const run = await send("GET", `${await find("#transcript")}/property/textContent`);
  assert.equal(run, read("cases/transcripts/lock.txt"));

  await click(".onward");
  await type("#source", read("solutions/lock-tolerant/Handout.java").replaceAll("\n", ENTER));
  await find("#verdict[data-verdict=passes]");

  await click('.modes [href^="#/check"]');
  await type("#run", run.replaceAll("\n", ENTER));
  await find("#verdict[data-verdict=follows]");
});
