// Keys that come faster than the page draws.
import assert from "node:assert/strict";
import { scenario } from "./support.mjs";

/** Makes Yew put its work off wherever it may, and keeps that work back until it is asked for. */
function holdBackWork() {
  const { setTimeout } = window;
  const held = [];
  let now = Date.now();
  Date.now = () => (now += 20);
  window.setTimeout = (work, delay) => (delay === 0 ? held.push(work) : setTimeout(work, delay));
  window.workOneStep = () => held.shift()?.();
  window.workFreely = () => {
    window.setTimeout = setTimeout;
    for (const work of held.splice(0)) work();
  };
}

/** An address, its field, the keys, and what the field then holds. */
const EARLY_KEYS = [
  ["#/lock", "#answer", "14\n20", "20"],
  ["#/guess?mode=tournament", "#answer", "4\n10", "10"],
  ["#/escape-room", "#answer", "A1\nB2", "B2"],
  ["#/daily?date=2025-01-05", "#key", "1\n12", "12"],
  ["#/cipher", "#message", "Hello", "Hello"],
  ["#/test?exercise=guess-hints", "#source", "class A", "class A"],
  ["#/check", "#run", "Enter", "Enter"],
];

for (const [address, field, keys, expected] of EARLY_KEYS) {
  scenario(`${address}: what is typed the moment that the field shows is kept`, async (tab) => {
    // With a saved game, the very first render has the field, and its effects are still to come.
    await tab.go(address);
    await tab.page.addInitScript(holdBackWork);
    await tab.page.reload();
    await tab.page.waitForFunction(
      (field) => document.querySelector(field) ?? window.workOneStep(),
      field,
    );
    await tab.page.focus(field);
    await tab.page.keyboard.press("ControlOrMeta+a");
    await tab.page.keyboard.type(keys);
    await tab.page.evaluate(() => window.workFreely());
    assert.equal(await tab.value(field), expected);
  });
}

scenario("answers are taken one by one at any speed", async (tab) => {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const cases = [
    ["#/escape-room", "A\nB\n", /value \d: (\d+)/g],
    ["#/lock", "", /^(\d+)$/gm],
    ["#/guess?mode=tournament", "", /^(\d+)$/gm],
  ];
  for (const [address, opening, answer] of cases) {
    await tab.go(address);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 12 });
    // Not awaited one by one, so that the keys queue up behind the page's work.
    const send = (key) =>
      devtools.send(
        "Input.dispatchKeyEvent",
        key === "\n" ? { type: "keyDown", key: "Enter" } : { type: "keyDown", key, text: key },
      );
    await Promise.all([...`${opening}1\n2\n3\n4\n5\n`].map(send));
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await tab.drawn();
    const taken = [...(await tab.text("#transcript")).matchAll(answer)].map((match) => match[1]);
    assert.deepEqual(taken, ["1", "2", "3", "4", "5"], address);
  }
});
