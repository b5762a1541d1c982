import assert from "node:assert/strict";
import { scenario } from "./support.mjs";

scenario("any address gets a page and a refusal that names the cause", async (tab) => {
  for (const [address, cause] of [
    ["#foo", /“foo”/],
    ["#/cipher?message=%E0%A4%A", /percent-encoding/],
    ["#/rocket?size=1e99", /“1e99”/],
    ["#/cipher?key=-1", /“-1”/],
    ["#/guess?mode=easy", /“easy”/],
    ["#/guess?challenge=1-9e37", /cut off/],
    ["#/lock?combination=1-2", /“1-2”/],
    ["#/check?exercise=chess", /“chess”/],
    [`#/cipher?message=${"a".repeat(8000)}`, /8,000/],
  ]) {
    await tab.go(address);
    assert.match(await tab.refusal(), cause);
  }
});

scenario("an answer past a limit is refused, kept, and costs nothing", async (tab) => {
  await tab.go("#/escape-room");
  for (const [typed, cause, instead] of [
    ["x".repeat(201), /200 characters/, "Ada"],
    [" ", /empty/, "King"],
    ["1234567890123", /12 digits/, 1],
    ["0.1234567", /6 decimals/, 1],
    ["86,400", /86400 or 86\.4/, 1],
  ]) {
    const run = await tab.text("#transcript");
    await tab.answer(typed);
    assert.match(await tab.refusal(), cause);
    assert.deepEqual([await tab.value("#answer"), await tab.text("#transcript")], [typed, run]);
    await tab.answer(instead);
    assert.equal(await tab.refusal(), "");
  }
});

scenario("markup stays text", async (tab) => {
  const markup = "<img src=x onerror=alert()>&amp;";
  const staysText = async (selector) => {
    assert((await tab.text(selector)).includes(markup));
    assert.equal(await tab.count("img"), 0);
  };
  await tab.go("#/escape-room");
  await tab.answer(markup);
  await staysText("#transcript");
  assert((await tab.download("Download")).includes(markup));
  await tab.go(`#/cipher?key=95&message=${encodeURIComponent(markup)}`);
  await staysText("#result");
  assert.equal(await tab.copy("Copy result"), markup);
  await tab.go(`#/guess?mode=${encodeURIComponent(markup)}`);
  await staysText("main");
  await tab.go("#/check");
  await tab.fill("#run", `${markup}\nEnter a guess:\n7\ncold\n8\nRIGHT!`);
  await tab.verdict();
  await staysText(".listing >> nth=1");
});

const clipboards = {
  missing: () => delete Navigator.prototype.clipboard,
  denied: () =>
    Object.assign(navigator.clipboard ?? {}, {
      writeText: () => Promise.reject(new Error("denied")),
    }),
};
for (const [state, breakClipboard] of Object.entries(clipboards)) {
  scenario(`with the clipboard ${state}, the text is offered selected`, async (tab) => {
    await tab.page.addInitScript(breakClipboard);
    await tab.go("#/lock");
    await tab.click("Copy");
    await tab.page.waitForSelector("#by-hand:focus");
    const selected = await tab.page.$eval("#by-hand", (area) =>
      area.value.slice(area.selectionStart, area.selectionEnd),
    );
    assert.equal(selected, "Enter first number:\n");
    await tab.click("Close");
    await tab.page.waitForSelector("#by-hand", { state: "detached" });
    await tab.click("Copy");
    await tab.page.press("#by-hand", "Escape");
    await tab.page.waitForSelector("#by-hand", { state: "detached" });
    assert.equal(await tab.text(":focus"), "Copy");
  });
}

/** Yew panics when it cannot make an element. */
function breakElements() {
  Document.prototype.createElement = Node.prototype.cloneNode = () => {
    throw new Error("broken");
  };
}

scenario(
  "a long message that was not yet stored is not stored after a panic",
  async (tab) => {
    await tab.go("#/cipher");
    await tab.page.evaluate(breakElements);
    await tab.fill("#message", "long ".repeat(5000));
    await tab.refused();
    await tab.reload();
    assert.equal(await tab.value("#message"), "");
  },
  { mayThrow: true },
);

scenario(
  "a panic is announced, and the reload does not replay it",
  async (tab) => {
    await tab.go("#/lock");
    await tab.page.evaluate(breakElements);
    await tab.answer(777);
    assert.match(await tab.refused(), /Something went wrong/);
    await Promise.all([
      tab.page.waitForEvent("load"),
      tab.page.click("text=Reload from the start"),
    ]);
    await tab.page.waitForSelector("[data-visit] .cards");
    await tab.follow("Lock");
    assert.equal(await tab.text("#transcript"), "Enter first number:\n");
    assert(Object.values(await tab.stored()).includes("v=2&answer=777"));
  },
  { mayThrow: true },
);
