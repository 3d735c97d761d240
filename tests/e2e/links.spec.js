import { deflateRawSync, inflateRawSync } from "node:zlib";

import { played } from "./support/games.js";
import { hand, handIds, make, menu, sit, storedGame, storedKeys, takeTurn } from "./support/table.js";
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
    expect(String(inflateRawSync(Buffer.from(link.split("=")[1], "base64url")))).toBe(game.save());
    await stranger.goto(link);
    await expect(stranger.locator("#rematch")).toBeVisible();
    expect(stranger.url()).not.toContain("#");
  });
}

test("a record opens as Notepad saves it, in any encoding", async ({ page }) => {
  const record = played("blox", 2, 8, { names: ["Zoë", "Ann"] }).save();
  const windows = record.replaceAll("\n", " \r\n\r\n");
  const utf16 = Buffer.from(`\ufeff${windows}`, "utf16le");
  const files = [Buffer.from(`\ufeff${windows}`), utf16, Buffer.from(utf16).swap16(), utf16.subarray(2), Buffer.from(windows, "latin1")];
  await page.goto("./");
  for (const buffer of files) {
    await page.locator("#import").click();
    await page.locator("#import-file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await expect(page.locator("#cover")).toBeVisible();
    expect((await storedGame(page)).save()).toBe(record);
    await menu(page, "home");
  }
  expect(await storedKeys(page, "game/")).toHaveLength(1);
});

test("what is wrong, cut off or too large is refused with its cause, and the table is untouched", async ({ page }) => {
  const [game, other] = [played("battle-line", 2, 4), played("blox", 2, 8).save()];
  await sit(page, game);
  await menu(page, "import");
  for (const [text, why] of [
    ["hello", "this is not a record"],
    [other.slice(0, -20), /Line \d+ of the record: it is cut off/],
    [other.replace("players 2", "players 7"), /Line 3 .* 2 to 4 players/],
    [other.replace("line 1", "line 99"), "newer version"],
    [linkTo(other).slice(0, -30), "cut off or damaged"],
    [linkTo(other + " ".repeat(50_000_000)), "larger than 1 MB"],
    ["{}", "cannot be read"],
  ]) {
    await page.locator("#import-text").fill(text);
    await page.locator("#import-open").click();
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(page.locator("#import-text")).toHaveValue(text);
  }
  expect((await storedGame(page)).save()).toBe(game.save());
  await page.locator("#import-text").fill(`Our game: ${linkTo(other).replace(/.{70}/g, "$&\n")}.`);
  await page.locator("#import-open").click();
  await expect(page.locator("#field-a1")).toBeVisible();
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
  await expect(page.locator("img")).toHaveCount(0);
});

test("two people play apart by links, and an older link rolls nothing back", async ({ page, stranger }) => {
  const game = played("battle-line", 2);
  const send = async (from) => {
    await from.locator("#send").click();
    await expect(from.getByRole("dialog")).toContainText("rests on trust");
    await from.locator("#copy").click();
    return takeLink(from);
  };
  const move = async (at, seat) => {
    await expect.poll(() => handIds(at)).toEqual(game.view(seat).hand);
    await expect(at.locator("#detail")).toContainText("played");
    while (game.turn() === seat) await make(at, game, game.suggest({ level: "easy", seed: "apart" }));
    await expect(at.locator("#cover")).toHaveCount(0);
    expect(await handIds(at)).toEqual(game.view(seat).hand);
    return send(at);
  };
  await sit(page, game);
  await takeTurn(page, game);
  const first = await send(page);
  await expect(page.locator("#line")).toHaveText("Mei is to move. Send them the link.");
  // Opening one's own link shows no other hand.
  await page.goto(first);
  await expect(page.locator("#agree")).toHaveText("I am Mei");
  expect(await handIds(page)).toEqual(game.view(0).hand);
  await stranger.goto(first);
  await page.goto(await move(stranger, 1));
  await stranger.goto(await move(page, 0));
  await expect(stranger.locator("#line")).toHaveText("Mei: Pick a card to play.");

  await stranger.goto(first);
  await expect(stranger.locator("#notices")).toContainText("gone further");
  for (const at of [page, stranger]) {
    expect((await storedGame(at)).save()).toBe(game.save());
    expect(await storedKeys(at, "game/")).toHaveLength(1);
  }
});

test("a replay shows no hand until the game is over, and then can be played on from", async ({ page }) => {
  const game = played("battle-line", 2, 20);
  await sit(page, game);
  await menu(page, "replay");
  await page.locator("#replay-on").click();
  await expect(page.locator("#line")).toHaveText(`Move 1 of ${game.moves().length}`);
  await expect(page.locator("#seat-0")).not.toHaveAccessibleName(/Hand:/);
  await expect(hand(page).or(page.locator("#play-on, #review"))).toHaveCount(0);

  await page.locator("#close-replay").click();
  await menu(page, "end");
  await page.locator("#stop").click();
  await menu(page, "replay");
  await page.locator("#slider").fill("9");
  await page.locator("#replay-back").click();
  await expect(page.locator("#seat-1")).toHaveAccessibleName(/Hand:/);
  await page.locator("#play-on").click();
  expect((await storedGame(page)).save()).toBe(game.at(8).save());
  expect(await storedKeys(page, "game/")).toHaveLength(2);
});

test("an export and an import switch on no aid", async ({ page }) => {
  const game = played("battle-line", 2, 4);
  await sit(page, game, { terms: { aids: { hints: false, odds: false, unseen: false } } });
  await page.goto(linkTo(game.save()));
  await expect.poll(() => storedKeys(page, "game/")).toHaveLength(2);
  await expect(page.locator("#tool-hint, #pile-unseen")).toHaveCount(0);
});
