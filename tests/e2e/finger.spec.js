// What a finger does, and what it leaves on the canvas.

import { played } from "./support/games.js";
import { centre, hand, sit, storedGame, takeTurn } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ hasTouch: true, reducedMotion: "no-preference" });

/** Sends touches with the times given, so that a busy machine changes nothing. */
async function glass(page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return (type, seconds, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      timestamp: start + seconds,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

const pixels = (page) => page.evaluate(() => document.getElementById("canvas").toDataURL());

test("a tap counts as the finger lifts, and nothing shows while it is down", async ({ page }) => {
  await sit(page, played("battle-line", 2, 10));
  await expect(page.locator("#cover")).toBeEnabled();
  const [touch, covered] = [await glass(page), await pixels(page)];
  await touch("Start", 0, await centre(page, "cover"));
  expect(await pixels(page)).toBe(covered);
  await expect(hand(page)).toHaveCount(0);
  await touch("End", 0.08);
  await expect(hand(page).first()).toBeVisible();
});

test("a swipe, two fingers or a cancelled touch leave the cover on", async ({ page }) => {
  await sit(page, played("battle-line", 2, 10));
  await expect(page.locator("#cover")).toBeEnabled();
  const [touch, [x, y]] = [await glass(page), await centre(page, "cover")];
  await touch("Start", 0, [x, y]);
  await touch("Move", 0.05, [x + 60, y]);
  await touch("End", 0.1);
  await touch("Start", 1, [x, y], [x + 80, y]);
  await touch("End", 1.1);
  await touch("Start", 2, [x, y]);
  await touch("Cancel", 2.1);
  await page.locator("#tool-menu").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
});

test("a finger drags a card, and its double tap does not reach the next player", async ({ page }) => {
  const game = played("battle-line", 2);
  await page.clock.install();
  await sit(page, game);
  await page.clock.pauseAt(Date.now() + 60_000);
  const touch = await glass(page);
  let seconds = 0;
  const tap = async (point) => {
    await touch("Start", ++seconds, point);
    await touch("End", seconds + 0.05);
  };
  await tap(await centre(page, "cover"));
  await page.clock.runFor(500);
  const [card] = game.view(0).hand;
  await touch("Start", ++seconds, await centre(page, `hand-${card}`));
  await touch("Move", seconds + 0.1, await centre(page, "flag-5"));
  await touch("End", seconds + 0.2);
  await expect.poll(async () => (await storedGame(page)).moves().at(-1)).toBe(`play ${card} 5`);
  await page.clock.runFor(500);
  await tap(await centre(page, "pile-troop"));
  await page.clock.runFor(500);
  const handOver = await centre(page, "hand-over");
  for (const point of [handOver, handOver]) await tap(point);
  await expect(page.locator("#cover")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
});

for (const deviceScaleFactor of [1, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    for (const name of ["blox", "battle-line"]) {
      test(`turns of ${name} leave the picture and the prompt that a fresh page has`, async ({ page }) => {
        const game = played(name, 2, 30);
        await sit(page, game);
        for (let turn = 0; turn < 3; turn++) await takeTurn(page, game, (id) => page.locator(`#${id}`).tap());
        const fresh = await page.context().newPage();
        await fresh.goto("./");
        // Where the cover's button lies depends on the last taps.
        for (const own of [page, fresh]) await own.locator("#cover").tap();
        await expect.poll(async () => (await pixels(page)) === (await pixels(fresh))).toBe(true);
        const words = await fresh.locator("#words p").allTextContents();
        expect(words[0]).toMatch(/^(Ann|Mei): /);
        await expect(page.locator("#words p")).toHaveText(words);
      });
    }
  });
}

for (const [loss, event] of [
  ["its context is restored", () => document.getElementById("canvas").dispatchEvent(new Event("contextrestored"))],
  ["the page is visible again", () => document.dispatchEvent(new Event("visibilitychange"))],
]) {
  test(`a canvas that was lost is repainted when ${loss}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await sit(page, played("blox", 2, 10));
    // The picture changes by itself until the cover can be lifted.
    await expect(page.locator("#cover")).toBeEnabled();
    const whole = await pixels(page);
    await page.evaluate(() => document.getElementById("canvas").getContext("2d").reset());
    expect(await pixels(page)).not.toBe(whole);
    await page.evaluate(event);
    await expect.poll(async () => (await pixels(page)) === whole).toBe(true);
  });
}

for (const sound of [true, false]) {
  test(`a move is ${sound ? "heard" : "silent with the sound off"}`, async ({ page }) => {
    await page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
    });
    await page.clock.install();
    const game = played("battle-line", 2);
    await sit(page, game, { settings: { sound } });
    await takeTurn(page, game);
    await page.clock.runFor(500);
    expect(await page.evaluate(() => window.notes > 0)).toBe(sound);
  });
}
