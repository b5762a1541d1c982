import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

scenario("every labelled run gets its verdict and line", async (tab) => {
  await tab.go("#/");
  for (const row of read("cases/runs/expected.tsv").trim().split("\n").slice(1)) {
    const [file, exercise, combination, ...expected] = row.split("\t");
    await tab.go(`#/check?exercise=${exercise}${combination && `&combination=${combination}`}`);
    await tab.fill("#run", read(`cases/runs/${file}`));
    assert.deepEqual(await tab.verdict(), expected.slice(0, 2), file);
  }
});

scenario("a fault is marked with its column, and the feedback can be copied", async (tab) => {
  await tab.go("#/cipher");
  await tab.follow("Write this one yourself, or test your program");
  await tab.follow("Console run");
  await tab.until(".probes", /“z” with key 9Your message encrypted is: \$/);
  await tab.openFile(
    "run.txt",
    Buffer.from(`\ufeff${read("cases/runs/cipher-no-wrap.txt")}`, "utf16le"),
  );
  await tab.until("#verdict", "Line 7 breaks a rule at column 2");
  assert.deepEqual(await tab.page.locator("mark").allTextContents(), ["␣", "‹U+007F›"]);
  assert.match(await tab.copy("Copy feedback"), /Likely cause: no wrap.*Not exercised/s);
});

scenario("it asks for the combination once it sees a lock", async (tab) => {
  await tab.go("#/check");
  assert.equal(await tab.count("#combination"), 0);
  await tab.fill("#run", read("cases/runs/lock-inline.txt"));
  await tab.fill("#combination", "5-16");
  assert.deepEqual(await tab.verdict(), ["unclear", ""]);
  await tab.fill("#combination", "5-16-30");
  assert.deepEqual(await tab.verdict(), ["wording", ""]);
  await tab.page.selectOption("#exercise", "lock-exact");
  await tab.page.waitForURL(/lock-exact/);
  await tab.reload();
  assert.deepEqual(await tab.verdict(), ["breaks", "4"]);
});

scenario("each independent fault is shown, and data-line is the first", async (tab) => {
  await tab.go("#/check");
  const runs = ["rocket-off-by-one", "cipher-no-wrap"].map((run) => read(`cases/runs/${run}.txt`));
  await tab.fill("#run", runs[0]);
  const first = await tab.verdict();
  await tab.fill("#run", runs.join(""));
  await tab.until(".fault", "no wrap");
  assert.deepEqual(await tab.verdict(), first);
  assert.equal(await tab.count(".fault"), 2);
});
