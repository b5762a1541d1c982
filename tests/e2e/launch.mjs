// Solves Launch day from what is on the screen, as a player would.

const FIRST = " ".charCodeAt(0);
const NUMBERS = Array.from({ length: 39 }, (_, index) => index + 1);

/** The key under which the signal's commonest sign is a space. */
export async function keyOf(tab) {
  const signal = await tab.text("#signal");
  const count = (sign) => signal.split(sign).length;
  return [...signal].sort((one, other) => count(other) - count(one))[0].charCodeAt(0) - FIRST;
}

/** The combinations that the clues allow. */
async function combinations(tab) {
  const clues = await tab.page.locator(".clues li").allTextContents();
  const holds = (clue, number, sum) => {
    const figure = Number(clue.match(/ (\d+)/)?.[1] ?? number);
    if (clue.includes("digits")) return Math.floor(number / 10) + (number % 10) === figure;
    return clue.includes("multiple") ? number % figure === 0 : sum === 3 * figure;
  };
  const all = NUMBERS.flatMap((a) => NUMBERS.flatMap((b) => NUMBERS.map((c) => [a, b, c])));
  return all.filter(([a, b, c]) => [a, b, c].every((n, at) => holds(clues[at], n, a + b + c)));
}

export const stageOf = (tab) => tab.page.getAttribute("#daily", "data-stage");

/** `enter` is given a number, and the position of its dial. */
export async function openLock(tab, enter = (number) => tab.answer(number)) {
  let possible = await combinations(tab);
  while ((await stageOf(tab)) === "lock") {
    const [tried] = possible;
    for (const [at, number] of tried.entries()) await enter(number, at);
    const told = await tab.page.locator(".tumbler .verdict").allTextContents();
    const agrees = (number, at) => Math.abs(number - tried[at]) <= 3 === (told[at] === "✓ fits");
    possible = possible.filter((numbers) => numbers.every(agrees));
  }
}

export async function setCourse(tab, guess = (number) => tab.answer(number)) {
  const distances = { hot: [1], warm: [2], cold: [3, 4, 5, 6, 7, 8, 9] };
  const all = [3, 8, 1, 2, 4, 5, 6, 7, 9, 10];
  let possible = all;
  while ((await stageOf(tab)) === "guess") {
    const [tried] = possible;
    await guess(tried);
    const hint = (await tab.text(".news")).match(/is (hot|warm|cold)/)?.[1];
    possible = hint ? possible.filter((n) => distances[hint].includes(Math.abs(n - tried))) : all;
  }
}

export async function launch(tab) {
  await tab.answer(await keyOf(tab));
  await openLock(tab);
  await setCourse(tab);
}

/** A real touch, from the middle of an element. */
export async function swipe(tab, selector, right, down) {
  const { x, y, width, height } = await tab.page.locator(selector).boundingBox();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...shares) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: shares.map((share) => ({
        x: x + width / 2 + right * share,
        y: y + height / 2 + down * share,
      })),
    });
  await touch("touchStart", 0);
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share);
  // A finger that is lifted in motion flings, and the next tap would only stop that.
  await tab.page.waitForTimeout(150);
  await touch("touchEnd");
  await tab.drawn();
}
