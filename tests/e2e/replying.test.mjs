// A cipher's link holds what its sender means, and never plain text.
import assert from "node:assert/strict";
import { scenario } from "./support.mjs";

const LETTER = "#/cipher?mode=decrypt&key=5&message=Zuyt%7Cs%25Kzsp";
const REPLY = "See you at noon";
const ENCRYPTED_REPLY = "Xjj%~tz%fy%stts";

async function write(tab, text) {
  await tab.page.click("#message");
  await tab.page.keyboard.press("ControlOrMeta+a");
  await tab.page.keyboard.type(text);
  await tab.drawn();
}

/** The message in the link that Copy link gives. */
const sent = async (tab) =>
  decodeURIComponent((await tab.copy("Copy link")).match(/message=(.*)$/)[1]);

const WAYS_TO_REPLY = {
  "over a friend's message": [(tab) => write(tab, REPLY)],
  "and then reloaded": [(tab) => write(tab, REPLY), (tab) => tab.reload()],
  "and then swapped": [(tab) => write(tab, REPLY), (tab) => tab.click("⇄ Swap")],
  "and then swapped and reloaded": [
    (tab) => write(tab, REPLY),
    (tab) => tab.click("⇄ Swap"),
    (tab) => tab.reload(),
  ],
  "after Crack": [(tab) => tab.click("Crack"), (tab) => write(tab, REPLY)],
  "after two swaps": [
    (tab) => tab.click("⇄ Swap"),
    (tab) => tab.click("⇄ Swap"),
    (tab) => write(tab, REPLY),
  ],
  "under Encrypt, and then left under Decrypt": [
    (tab) => tab.click("Encrypt"),
    (tab) => write(tab, REPLY),
    (tab) => tab.click("Decrypt"),
  ],
};

for (const [way, steps] of Object.entries(WAYS_TO_REPLY)) {
  scenario(`a reply that is typed ${way} leaves encrypted`, async (tab) => {
    await tab.go(LETTER);
    for (const step of steps) await step(tab);
    assert.equal(await sent(tab), ENCRYPTED_REPLY);
    await tab.sees("#link-preview", ENCRYPTED_REPLY);
    await tab.sees("#link-preview", REPLY);
  });
}

scenario("Write a reply keeps the key, and Back returns to the friend's message", async (tab) => {
  await tab.go(LETTER);
  await tab.click("Write a reply");
  await tab.page.keyboard.type(REPLY);
  await tab.sees("#result", ENCRYPTED_REPLY);
  const friend = await tab.friend();
  await friend.go("", await tab.copy("Copy link"));
  await friend.sees("#result", REPLY);

  await tab.navigate(() => tab.page.goBack());
  await tab.sees("#result", "Uptown Funk");
  await tab.navigate(() => tab.page.goForward());
  assert.equal(await tab.value("#message"), REPLY);
});

scenario("a long reply is downloaded encrypted", async (tab) => {
  await tab.go(LETTER);
  await tab.fill("#message", REPLY.repeat(600));
  await tab.click("Copy link");
  assert.equal(await tab.download("Download the encrypted text"), ENCRYPTED_REPLY.repeat(600));
});

scenario("a message that came encrypted is passed on as it is", async (tab) => {
  await tab.go(LETTER.replace("key=5", "key=mystery"));
  assert.equal(await sent(tab), "Zuyt|s%Kzsp");

  await tab.go("#/cipher?mode=decrypt");
  await write(tab, "Zuyt|s%Kzsp");
  await tab.click("Copy link");
  await tab.sees("#link-refusal", "looks encrypted already");
  await tab.page.getByLabel("encrypted already").check();
  await tab.reload();
  assert.equal(await sent(tab), "Zuyt|s%Kzsp");
  await write(tab, REPLY);
  assert.equal(await sent(tab), ENCRYPTED_REPLY, "The box spoke of the earlier text.");
});

scenario("where nothing can be encrypted, nothing leaves", async (tab) => {
  for (const [address, text, cause] of [
    [LETTER.replace("key=5", "key=mystery"), REPLY, "Choose a key first"],
    ["#/cipher?key=95", REPLY, "hides nothing"],
    ["#/cipher?mode=decrypt&key=190", REPLY, "hides nothing"],
    ["#/cipher", "привет", "none of these characters"],
  ]) {
    await tab.go(address);
    await tab.page.evaluate(() => navigator.clipboard.writeText("kept"));
    await write(tab, text);
    await tab.click("Copy link");
    await tab.sees("#link-refusal", cause);
    assert.equal(await tab.button("Download the encrypted text").count(), 0);
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), "kept");
  }
});

scenario("the key stays left out after a reload, another page and Back", async (tab) => {
  await tab.go("#/cipher");
  await write(tab, REPLY);
  await tab.page.getByLabel("Leave the key out").check();
  await tab.reload();
  await tab.follow("Rocket");
  await tab.navigate(() => tab.page.goBack());
  assert(await tab.page.isChecked("#hide-key"));
  assert.match(await tab.copy("Copy link"), /key=mystery/);
  await tab.sees("#link-preview", "no key");
});

scenario("whatever is done to a friend's message, Undo brings back one's own", async (tab) => {
  const buttons = ["⇄ Swap", "Clear", "Write a reply"].map((name) => () => tab.click(name));
  const swapTwice = async () => {
    await tab.click("⇄ Swap");
    await tab.navigate(() => tab.page.goBack());
    await tab.click("⇄ Swap");
  };
  for (const step of [...buttons, swapTwice, () => write(tab, REPLY)]) {
    await tab.go("#/cipher");
    await write(tab, "my own draft");
    await tab.go(LETTER);
    await step();
    await tab.reload();
    await tab.click("Undo");
    assert.equal(await tab.value("#message"), "my own draft");
  }
});

scenario(
  "a refusal comes into view when its button is at the window's edge",
  async (tab) => {
    await tab.go("#/cipher?key=95");
    await write(tab, REPLY);
    await tab.button("Copy link").evaluate((button) => button.scrollIntoView(false));
    await tab.click("Copy link");
    await tab.sees("#link-refusal", "hides nothing");
  },
  { viewport: { width: 360, height: 512 } },
);
