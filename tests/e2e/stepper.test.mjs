// Walking a run at #/test.
import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

const ROW = `class A {
  static void row(int i, String mark) {
    for (int j = 0; j < i; j++) {
      System.out.print(mark);
    }
  }
  public static void main(String[] args) {
    int[] sizes = {1, new java.util.Scanner(System.in).nextInt()};
    sizes[0] = (int) (Math.random() * 1000);
    row(sizes[1], "/\\\\");
  }
}`;

/** The line about to run, the variables, and what has been printed. */
async function moment(tab) {
  await tab.drawn();
  const stepper = await tab.page.waitForSelector("#stepper[data-line]");
  return stepper.evaluate((stepper) => {
    const variables = [...stepper.querySelectorAll("[data-name]")];
    return {
      line: stepper.dataset.line,
      printed: stepper.querySelector(".so-far pre").textContent,
      changed: stepper.querySelector(".changed > dd")?.dataset.name,
      ...Object.fromEntries(variables.map((it) => [it.dataset.name, it.textContent.trim()])),
    };
  });
}

scenario("the console's run is walked both ways, with the rolls that it drew", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", ROW);
  await tab.page.click("#step");
  assert.equal((await moment(tab)).line, "8");
  await tab.page.fill("#answer", "2");
  await tab.page.keyboard.press("Enter");
  await tab.until("#stepper", "The program has ended");

  await tab.page.click("#step-back");
  const back = [await moment(tab)];
  while (back.at(-1).line !== "9") {
    await tab.page.keyboard.press("ArrowLeft");
    back.push(await moment(tab));
  }
  const { sizes, ...second } = back.find(({ line }) => line === "4");
  assert.deepEqual(second, {
    line: "4",
    printed: "/\\",
    changed: undefined,
    args: "empty",
    i: "2",
    j: "1",
    mark: "/\\",
  });
  assert.match(sizes, /^\d+ 2$/);
  assert.equal(back.at(-2).changed, "sizes");
  for (const expected of back.reverse().slice(1)) {
    await tab.page.click("#step-on");
    assert.deepEqual(await moment(tab), expected);
  }
  await tab.until(".line-numbers .running", back.at(-1).line);
  await tab.sees("#stepper .call h3");

  await tab.page.fill("#step-slider", "0");
  assert.equal((await moment(tab)).line, "8");
  await tab.page.press("#source", "Space");
  await tab.page.waitForSelector("#stepper", { state: "detached" });
});

scenario("“Show me” opens a fault's run where it goes wrong", async (tab) => {
  await tab.go("#/test?exercise=escape-room");
  await tab.fill(
    "#source",
    read("solutions/escape-room/Handout.java").replace("sum / 6", "(int) sum / 6"),
  );
  const [, line] = await tab.verdict();
  await tab.click("Show me");
  assert.equal((await moment(tab)).line, line);
  await tab.sees("#step-on");
  await tab.page.click("#step-on");
  assert.match((await moment(tab)).average, /^\d+\.0$/);
  await tab.click("Close");
  await tab.sees("#verdict");
});
