import assert from "node:assert/strict";
import { read, scenario } from "./support.mjs";

scenario("it encrypts, swaps and decrypts as the handout does", async (tab) => {
  await tab.go("#/cipher?key=7");
  await tab.fill("#message", "Uptown Funk");
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/cipher-encrypt.txt"));
  await tab.click("⇄ Swap");
  assert.equal(await tab.text("#transcript"), read("cases/transcripts/cipher-decrypt.txt"));
  assert.equal(await tab.copy("Copy result"), "Uptown Funk");
});

scenario("the lower alphabet slides by the key", async (tab) => {
  await tab.go("#/cipher?key=9&message=z");
  const underMarker = (row) =>
    row.textContent[
      Math.floor(
        ((row.parentNode.getBoundingClientRect().width / 2 +
          row.parentNode.getBoundingClientRect().x -
          row.getBoundingClientRect().x) /
          row.getBoundingClientRect().width) *
          row.textContent.length,
      )
    ];
  assert.deepEqual(
    [await tab.page.$eval(".alphabet", underMarker), await tab.page.$eval(".shifted", underMarker)],
    ["z", "$"],
  );
  assert.equal(await tab.text(".pair"), "z → $");
});

scenario("it says what stays readable, unchanged or hard to see", async (tab) => {
  await tab.go("#/cipher?key=190");
  await tab.fill("#message", " é\n🚀é ");
  assert.match(
    await tab.text(".remarks"),
    /unchanged\.\n.* 3 characters, left readable: é 🚀\n.*ends with a space/,
  );
  await tab.click("Show spaces");
  assert.equal(await tab.text(".spaces"), "␣é↵🚀é␣");
  await tab.fill("#key", "0");
  assert.deepEqual([await tab.text("#result"), await tab.value("#key")], ["", "0"]);
  assert.match(await tab.refusal(), /below 1/);
});

scenario("Crack sets the likeliest key and lists the others", async (tab) => {
  await tab.go("#/cipher?key=71");
  await tab.fill("#message", "MEET ME AT THE OLD BRIDGE");
  await tab.click("⇄ Swap");
  await tab.fill("#key", "1");
  await tab.click("Encrypt");
  await tab.click("Crack");
  assert.doesNotMatch(await tab.text("main"), /too short/);
  assert.deepEqual(
    [await tab.value("#key"), await tab.text("#result")],
    ["71", "MEET ME AT THE OLD BRIDGE"],
  );
  assert.equal(await tab.hash(), "#/cipher?mode=decrypt&key=71");
  await tab.page.locator(".candidates button").nth(1).click();
  await tab.drawn();
  assert.equal(await tab.text("#result"), await tab.page.locator(".preview").nth(1).textContent());
});

scenario(
  "a message survives a reload and a link, but not its tab, and stays out of the address",
  async (tab) => {
    const message = "  '+%#&) 🚀\n<b>x</b>. ";
    await tab.go("#/cipher");
    await tab.fill("#message", message);
    await tab.fill("#key", "6");
    await tab.reload();
    assert.deepEqual(
      [await tab.value("#message"), await tab.hash()],
      [message, "#/cipher?mode=encrypt&key=6"],
    );
    assert.deepEqual(await tab.stored(), {});
    const link = await tab.copy("Copy link");
    assert.match(link.split("#")[1], /^[\w/?=&%-]+$/);

    const friend = await tab.another();
    await friend.go("#/cipher");
    assert.equal(await friend.value("#message"), "");
    await friend.go("", link);
    assert.equal(await friend.text("#result"), message);
    await friend.fill("#message", "edited");
    await friend.reload();
    assert.equal(await friend.value("#message"), "edited");
  },
);

scenario(
  "a long message is whole in the result, survives a reload, and is too long for a link",
  async (tab) => {
    const message = "abc é🚀\n".repeat(5000);
    const encrypted = "bcd!é🚀\n".repeat(5000);
    await tab.go("#/cipher?key=1");
    await tab.openFile("long.txt", Buffer.from(message));
    await tab.until("#result", "bcd");
    await tab.reload();
    assert.equal(await tab.text("#result"), encrypted);
    await tab.click("Show the rest");
    assert.equal(await tab.page.innerText("#result"), encrypted);
    await tab.click("Copy link");
    assert.match(await tab.refusal(), /8,000 characters/);
    assert.equal(await tab.download("Download the encrypted text"), encrypted);
  },
);

scenario(
  "files give one result however they were saved, and bad ones change nothing",
  async (tab) => {
    await tab.go("#/cipher?key=1");
    for (const encoding of ["utf8", "utf16le"]) {
      await tab.fill("#message", "");
      await tab.openFile("note.txt", Buffer.from("\ufeffab\r\né\r\n", encoding));
      await tab.until("#result", "bc");
      assert.equal(await tab.download("Download result"), "bc\né\n");
    }
    await tab.openFile("cat.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\r", "latin1"));
    assert.match(await tab.refused(), /“cat.png” is not a text file/);
    await tab.openFile("note.rtf", Buffer.from("{\\rtf1 hello}"));
    await tab.until("#message-refusal", /“note.rtf” is rich text/);
    await tab.page.evaluate(() => delete window.FileReader);
    await tab.openFile("huge.txt", Buffer.alloc(5_000_000, "a"));
    await tab.until("#message-refusal", /“huge.txt” is too large/);
    assert.equal(await tab.text("#result"), "bc\né\n");
  },
);

scenario("a paste past the limit is refused, and the message stays", async (tab) => {
  await tab.go("#/cipher?message=kept");
  await tab.page.evaluate(() => navigator.clipboard.writeText("a".repeat(1_000_001)));
  await tab.page.press("#message", "ControlOrMeta+v");
  assert.match(await tab.refused(), /1,000,000 characters/);
  assert.equal(await tab.value("#message"), "kept");
});

scenario("Crack says when a text is too short to be sure", async (tab) => {
  await tab.go("#/cipher?message=Zuyt");
  await tab.click("Crack");
  assert.match(await tab.text("main"), /too short for Crack to be sure/);
});

scenario("nothing is copied or saved from an empty or refused result", async (tab) => {
  tab.page.on("download", () => assert.fail("It downloaded."));
  for (const address of ["#/cipher", "#/cipher?key=&message=abc", "#/cipher?key=0&message=abc"]) {
    await tab.go(address);
    await tab.page.evaluate(() => navigator.clipboard.writeText("kept"));
    for (const [button, verb] of [
      ["Copy result", "copy"],
      ["Download result", "download"],
      ["Copy link", "link to"],
    ]) {
      await tab.click(button);
      await tab.until(".toast", `nothing to ${verb} yet`);
    }
    await tab.click("⇄ Swap");
    assert.match(await tab.refusal(), /no result to swap/);
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "kept");
  }
});
