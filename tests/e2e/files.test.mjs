// Opening, dropping and clearing, in both text areas.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { read, scenario } from "./support.mjs";

for (const [address, area] of [
  ["#/cipher", "#message"],
  ["#/check", "#run"],
]) {
  const holds = (tab, text) =>
    tab.page.waitForFunction(
      ([area, text]) => document.querySelector(area).value === text,
      [area, text],
    );

  scenario(
    `on ${address}, a file or Clear replaces typed text, and Undo brings it back`,
    async (tab) => {
      await tab.go(address);
      await tab.fill(area, "typed");
      for (const text of ["first file", "second file"]) {
        await tab.openFile("a.txt", Buffer.from(text));
        await holds(tab, text);
      }
      await tab.click("Undo");
      await holds(tab, "typed");
      await tab.openFile("a.txt", Buffer.from("file"));
      await holds(tab, "file");
      await tab.page.press(area, "x");
      await tab.reload();
      await tab.click("Undo");
      await holds(tab, "typed");
      await tab.click("Clear");
      await holds(tab, "");
      await tab.click("Undo");
      await holds(tab, "typed");
    },
  );

  scenario(`on ${address}, a file that is dropped anywhere opens`, async (tab) => {
    await tab.go(address);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const file = "cases/transcripts/lock.txt";
    const path = fileURLToPath(new URL(`../${file}`, import.meta.url));
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 90, data });
    }
    await holds(tab, read(file));
  });
}

scenario("typed text is kept though the page is drawn again while a file is read", async (tab) => {
  await tab.go("#/check");
  await tab.fill("#run", "typed");
  await tab.page.evaluate(() => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (file) {
      window.finishReading = () => readAsText.call(this, file);
    };
  });
  await tab.openFile("a.txt", Buffer.from("file"));
  await tab.page.selectOption("#exercise", "lock-exact");
  await tab.page.waitForSelector("#combination");
  await tab.page.evaluate(() => window.finishReading());
  await tab.click("Undo");
  assert.equal(await tab.value("#run"), "typed");
});

scenario("a run that is not UTF-8 is judged, and the page says how to save it", async (tab) => {
  await tab.go("#/check");
  const run = `C:\\Users\\Micha\xb3>java Lock\n${read("cases/transcripts/lock.txt")}`;
  await tab.openFile("run.txt", Buffer.from(run, "latin1"));
  assert.match(await tab.refused(), /“run.txt” is not UTF-8.*Save As/);
  assert.deepEqual(await tab.verdict(), ["follows", ""]);
});
