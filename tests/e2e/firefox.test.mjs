// The release in Firefox. Playwright drives only its own build of that, so this speaks WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const FILE = new URL("../../dist/index.html", import.meta.url).href;
const ENTER = "\uE007";

test("in Firefox, the file plays a game and checks its run", { timeout: 120_000 }, async (t) => {
  const driver = spawn("geckodriver", ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [port] = String(await once(driver.stdout, "data")).match(/(?<=127\.0\.0\.1:)\d+/);
  driver.stdout.resume();
  let base = `http://127.0.0.1:${port}/session`;
  const send = async (method, path, body) => {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, value?.message);
    return value;
  };
  t.after(() => send("DELETE", "").finally(() => driver.kill()));

  const firefox = { binary: process.env.FIREFOX, args: ["-headless"] };
  const alwaysMatch = { "moz:firefoxOptions": firefox, timeouts: { implicit: 20_000 } };
  base += `/${(await send("POST", "", { capabilities: { alwaysMatch } })).sessionId}`;
  const find = async (value) =>
    `/element/${Object.values(await send("POST", "/element", { using: "css selector", value }))}`;

  await send("POST", "/url", { url: `${FILE}#/lock` });
  const keys = `${[14, 20, 30, 13, 17, 31].join(ENTER)}${ENTER}`;
  await send("POST", `${await find("#answer")}/value`, { text: keys });
  await find(".padlock.open");
  const run = await send("GET", `${await find("#transcript")}/property/textContent`);
  assert.equal(
    run,
    readFileSync(new URL("../cases/transcripts/lock.txt", import.meta.url), "utf8"),
  );

  await send("POST", `${await find(".onward")}/click`, {});
  const source = readFileSync(new URL("../solutions/lock-tolerant/Handout.java", import.meta.url));
  await send("POST", `${await find("#source")}/value`, { text: source.toString() });
  await find("#verdict[data-verdict=passes]");

  await send("POST", `${await find('.modes [href^="#/check"]')}/click`, {});
  await send("POST", `${await find("#run")}/value`, { text: run });
  await find("#verdict[data-verdict=follows]");
});
