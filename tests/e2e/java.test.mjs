// Running Java in the console of #/test.
import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

const inMain = (body) =>
  `import java.util.*;\nclass A {\npublic static void main(String[] args) {\n${body}\n}\n}`;

async function state(tab) {
  await tab.drawn();
  const output = await tab.page.waitForSelector("#output[data-state]");
  return output.evaluate(({ dataset }) => [dataset.state, dataset.line ?? ""]);
}

async function run(tab, source) {
  await tab.fill("#source", source);
  await tab.page.click("#start");
  return state(tab);
}

scenario("a program is typed to, with rolls from the browser's crypto", async (tab) => {
  await tab.go("#/test");
  const rolls = "for (int i = 0; i < 600; i++) seen[new Random().nextInt(6)] = true;";
  const source = inMain(`System.out.print("Name? ");
    String name = new Scanner(System.in).nextLine();
    int age = new Scanner(System.in).nextInt();
    boolean[] seen = new boolean[6]; ${rolls}
    System.err.println("aside");
    System.out.printf("<b>%s</b> %d %s%n", name, age + 1, Arrays.toString(seen));
    System.out.print(Math.random());`);
  assert.deepEqual(await run(tab, source), ["waiting", ""]);
  await tab.page.keyboard.type("Zoë 🚀\n41\n");
  await tab.page.waitForSelector("#output[data-state=ended]");
  const [first, roll] = (await tab.text("#output")).split("\n");
  assert.equal(first, "Name? <b>Zoë 🚀</b> 42 [true, true, true, true, true, true]");
  assert.match(await tab.copy("Copy"), /^Name\? Zoë 🚀\n41\naside\n<b>/);

  await tab.page.focus("#answer");
  await tab.answer("more");
  assert.match(await tab.refused(), /No program is waiting/);
  await tab.page.click("#start");
  await tab.answer("", 1);
  await tab.page.waitForSelector("#output[data-state=ended]");
  assert.notEqual((await tab.text("#output")).split("\n")[1], roll);
});

scenario("each way to go wrong has its state, its line and its words", async (tab) => {
  await tab.go("#/test");
  for (const [body, expected, words] of [
    ["int x = 1 / args.length;", "crashed", /ArithmeticException: \/ by zero/],
    ["int x = 1", "compile-error", /“;” is missing/],
    ["Runnable r = () -> {};", "unsupported", /lambda.*own computer/],
    ["while (true) {}", "stopped", /never ends/],
    ["for (long n = 0; ; n++) {}", "stopped", /limit on steps/],
    ['for (int n = 0; ; n++) System.out.println("x");', "stopped", /limit on output/],
    ["main(args);", "stopped", /call depth/],
    ['String s = "a"; while (true) s += s;', "stopped", /limit on memory/],
    [`int x = ${"(".repeat(5000)}1;`, "stopped", /nesting/],
  ]) {
    assert.deepEqual(await run(tab, inMain(body)), [expected, "4"], body);
    assert.match(await tab.text(".run-state"), words);
  }
});

scenario("the deepest source that is allowed fits the browser's stack", async (tab) => {
  await tab.go("#/test");
  for (const body of [
    `int y = 0, x = ${"(".repeat(150)}y${")".repeat(150)};`,
    `String s = ""${" + args.length".repeat(450)};`,
    `String s = ""${".trim()".repeat(450)};`,
    `${"try {".repeat(150)}${"} finally {}".repeat(150)}`,
  ]) {
    assert.deepEqual(await run(tab, inMain(body)), ["ended", ""]);
  }
  const text =
    'class A { public String toString() { return "" + this; } void main() { IO.print(this); } }';
  assert.deepEqual(await run(tab, text), ["stopped", "1"]);
});

scenario("source that is pasted as a run is one click from its test", async (tab) => {
  await tab.go("#/test");
  await tab.fill("#source", "earlier");
  await tab.follow("Console run");
  const source = read("solutions/lock-exact/Handout.java");
  await tab.fill("#run", source);
  await tab.navigate(() => tab.click("This is Java source: test it"));
  assert.deepEqual([await tab.value("#source"), await tab.verdict()], [source, ["passes", ""]]);
  await tab.click("Undo");
  assert.equal(await tab.value("#source"), "earlier");
});
