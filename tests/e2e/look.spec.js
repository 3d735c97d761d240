// What only a browser shows of the table's look: the borrowed art, the large view, frames and sounds.

import { played } from "./support/games.js";
import { centre, hand, press, sit, storedGame } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

/** Counts the frames that the page asks for, and the sounds' voices that it starts. */
const listen = (page) =>
  page.addInitScript(() => {
    window.counts = { frames: 0, voices: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (paint) => (window.counts.frames++, request(paint));
    const { createGain } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createGain = function () {
      window.counts.voices++;
      return createGain.call(this);
    };
  });

const counts = (page) => page.evaluate(() => ({ ...window.counts }));

async function playCard(page) {
  await page.locator("#cover").click();
  await hand(page).first().click();
  await page.locator("[id^=flag-][data-offered]").first().click();
}

test("a font that stalls holds nothing up, and the table is painted again when it comes", async ({ page }) => {
  let release;
  const stall = new Promise((resolve) => (release = resolve));
  await page.route("**/*.woff2", (route) => stall.then(() => route.continue()));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./", { waitUntil: "commit" });
  await page.locator("#battle-line-computer").click();
  await page.locator("#start").click();
  const pixels = () => page.evaluate(() => document.getElementById("canvas").toDataURL());
  const without = await pixels();
  release();
  await expect.poll(async () => (await pixels()) !== without).toBe(true);
});

test("the page follows the browser's font size", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await page.goto("./");
  await expect(page.locator("#home .blurb").first()).toHaveCSS("font-size", "27px");
});

test("the log of a wide window leaves nothing behind when the window shrinks", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await sit(page, played("blox", 2, 10));
  await expect(page.locator("#earlier p").first()).toBeVisible();
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(page.locator("#earlier")).toBeHidden();
  await page.locator("#tool-menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("the fonts and silhouettes come, and are credited", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#home footer")).toContainText("game-icons.net");
  await expect.poll(() => page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(Array(3).fill("loaded"));
  await expect(page.locator("#art-elephant")).toHaveAttribute("d", /^M.{100}/i);
  const progress = await page.locator("#progress").evaluate(({ value, max }) => ({ value, max }));
  expect(progress.max).toBeGreaterThan(100_000);
  expect(progress.value).toBe(progress.max);
});

for (const [way, settings, reducedMotion] of [
  ["the setting", { speed: "instant" }, "no-preference"],
  ["reduced motion", {}, "reduce"],
]) {
  test(`with ${way} nothing moves, and a play is still heard`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await listen(page);
    await sit(page, played("battle-line", 2, 10), { settings });
    await playCard(page);
    await expect.poll(async () => (await counts(page)).voices).toBeGreaterThan(0);
    expect((await counts(page)).frames).toBe(0);
  });
}

test("the buttons wait for the ending, and the tap that skips it starts no rematch", async ({ page }) => {
  await page.clock.install();
  await sit(page, played("battle-line", 2, 10));
  await press(page, "cover tool-menu menu-end resign-0");
  await page.locator("#agree:not([data-guarded])").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "agree");
  await page.clock.runFor(1000);
  await expect(page.locator("#buttons")).toHaveAttribute("data-ending");
  await page.mouse.click(...(await centre(page, "rematch")));
  await page.clock.resume();
  await expect(page.locator("#buttons")).not.toHaveAttribute("data-ending");
  expect((await storedGame(page)).turn()).toBeNull();
  await press(page, "rematch");
  await expect(page.locator("#cover")).toBeVisible();
});

test.describe("the large view", () => {
  test.use({ hasTouch: true });

  test("of a card opens under a resting finger, stays when it lifts, and picks nothing", async ({ page }) => {
    await sit(page, played("battle-line", 2, 10));
    await page.locator("#cover").click();
    const card = hand(page).first();
    const [x, y] = await centre(page, await card.getAttribute("id"));
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await expect(page.locator("dialog .close-up")).toContainText("A troop.");
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(500);
    await page.locator("#dialog-close").tap();
    await expect(card).toHaveAttribute("aria-pressed", "false");
    await card.tap();
    await expect(card).toHaveAttribute("aria-pressed", "true");
  });

  test("of a tower opens by a key, and says when it may come down", async ({ page }) => {
    await sit(page, played("blox", 3));
    await page.locator("#cover").click();
    await page.locator("[id^=field-][aria-label*='tower of 3']").first().press("i");
    await expect(page.locator("dialog .close-up")).toContainText("It may be demolished in phase 3.");
  });
});
