// The checker's worker: late, unable to start, or dying.
import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

const FAULTY = read("cases/runs/guess-no-abs.txt");
const CORRECT = read("cases/transcripts/lock.txt");

scenario("a verdict is absent while it is being worked out, and never stale", async (tab) => {
  await tab.go("#/check");
  await tab.fill("#run", FAULTY);
  await tab.verdict();
  await tab.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = post;
      window.deliver = () => post.call(this, message);
    };
  });
  await tab.fill("#run", `\n${FAULTY}`);
  await tab.fill("#run", CORRECT);
  assert.equal(await tab.count("#verdict:is([data-verdict], [data-line])"), 0);
  await tab.page.evaluate(() => window.deliver());
  assert.deepEqual(await tab.verdict(), ["follows", ""]);
});

scenario("if the worker cannot start, the page says so and the games go on", async (tab) => {
  await tab.page.addInitScript(() => delete window.Worker);
  await tab.go("#/check");
  assert.match(await tab.refused(), /checker could not start/);
  await tab.follow("Lock");
  await tab.answer(10, 20, 30);
  assert.match(await tab.text("#transcript"), /Lock opens/);
});

scenario(
  "if the worker dies, the page says so and can start another",
  async (tab) => {
    const [worker] = await Promise.all([tab.page.waitForEvent("worker"), tab.go("#/check")]);
    await tab.page.waitForSelector(".probes", { state: "attached" });
    await worker.evaluate(() => {
      self.postMessage = () => {
        throw new Error("broken");
      };
    });
    await tab.fill("#run", FAULTY);
    assert.match(await tab.refused(), /checker has stopped/);
    assert.equal(await tab.count("#verdict[data-verdict]"), 0);
    await tab.click("Try again");
    assert.deepEqual([await tab.verdict(), await tab.refusal()], [["breaks", "5"], ""]);
  },
  { mayThrow: true },
);
