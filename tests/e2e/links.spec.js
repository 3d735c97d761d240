import { writeFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";

import { played } from "./support/games.js";
import { hand, menu, press, sit, storedGame, storedKeys } from "./support/table.js";
import { expect, test } from "./support/test.js";

const linkTo = (text) => `./#record=${deflateRawSync(text).toString("base64url")}`;

async function takeLink(page) {
  const link = await page.locator("#link").inputValue();
  await page.locator("#dialog-close").click();
  return link;
}

for (const [name, players] of [
  ["blox", 4],
  ["battle-line", 2],
]) {
  test(`a whole game of ${name} goes by a link of under 2,000 characters`, async ({ page, stranger }) => {
    const game = played(name, players, Infinity);
    await sit(page, game);
    await menu(page, "export");
    await expect(page.getByRole("dialog")).toContainText("reveals every hand");
    const link = await takeLink(page);
    expect(link.length).toBeLessThan(2000);
    expect(String(inflateRawSync(Buffer.from(link.split("=").at(-1), "base64url"))).trim()).toBe(game.save().trim());
    await stranger.goto(link);
    await expect(stranger.locator("#rematch")).toBeVisible();
    expect(stranger.url()).not.toMatch(/[#?]/);
  });
}

test("a record opens as Notepad saves it, and one that does not decode is refused", async ({ page }, testInfo) => {
  const record = played("blox", 2, 8, { names: ["Zoë", "Ann"] }).save();
  const windows = record.replaceAll("\n", " \r\n\r\n");
  const utf16 = Buffer.from(`\ufeff${windows}`, "utf16le");
  const files = [Buffer.from(`\ufeff${windows}`), utf16, Buffer.from(utf16).swap16()];
  let chosen = 0;
  // By its path, since Playwright is slow to send a large buffer.
  const choose = (buffer) => {
    const path = testInfo.outputPath(`game-${++chosen}.txt`);
    writeFileSync(path, buffer);
    return page.locator("#import-file").setInputFiles(path);
  };
  await page.goto("./");
  for (const buffer of files) {
    await page.locator("#import").click();
    await choose(buffer);
    await expect(page.locator("#cover")).toBeVisible();
    expect((await storedGame(page)).save()).toBe(record);
    await menu(page, "home");
  }
  await press(page, "import");
  for (const [buffer, why] of [
    [Buffer.from(windows, "latin1"), "save it as UTF-8"],
    [Buffer.alloc(31_000_000), "at most 30 MB"],
    [utf16.subarray(2), "save it as UTF-8"],
  ]) {
    await choose(buffer);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  expect(await storedKeys(page, "game/")).toHaveLength(1);
});

test("a name stays a name everywhere", async ({ page }) => {
  const names = ["<img src=x>", '"{0}"\n&amp;'];
  const game = played("blox", 2, 2, { names });
  await page.goto(linkTo(game.save()));
  await expect(page.locator("#line")).toHaveText("Pass the device to <img src=x>.");
  await page.locator("#tool-log").click();
  await expect(page.getByRole("dialog")).toContainText('"{0}" &amp; ');
  await page.keyboard.press("Escape");
  expect((await storedGame(page)).view().names).toEqual(names);
  await menu(page, "home");
  await expect(page.locator(".saves strong")).toContainText("<img src=x>");
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test("a replay shows no hand until the game is over, and then can be played on from", async ({ page }) => {
  const game = played("battle-line", 2, 20);
  await sit(page, game);
  await menu(page, "replay");
  await page.locator("#replay-on").click();
  await expect(page.locator("#line")).toHaveText("Turn 1 of 5");
  await expect(page.locator("#seat-0")).not.toHaveAccessibleName(/Hand:/);
  await expect(hand(page).or(page.locator("#play-on, #review"))).toHaveCount(0);

  await page.locator("#close-replay").click();
  await menu(page, "end");
  await press(page, "stop agree");
  await menu(page, "replay");
  await page.locator("#slider").fill("9");
  await page.locator("#replay-back").click();
  await expect(page.locator("#seat-1")).toHaveAccessibleName(/Hand:/);
  await page.locator("#play-on").click();
  expect((await storedGame(page)).save()).toBe(game.at(8).save());
  expect(await storedKeys(page, "game/")).toHaveLength(2);
});
