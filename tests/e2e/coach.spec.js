import { readFileSync } from "node:fs";

import { expectAccessible } from "./support/accessible.js";
import { Game, played, positioned } from "./support/games.js";
import { SIZES, make, press, sit, storedGame } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** Ann can win with red 8 at flag 3, and Mei with green 7 at flag 9. */
function bothCanWin() {
  const flags = [{ owner: 0 }, { owner: 0 }, { sides: [["r9", "r10"], ["b1", "b2", "g9"]] }, {}, {}, {}, { owner: 1 }, { owner: 1 }];
  flags.push({ sides: [["p1", "y2", "o9"], ["g5", "g6"]] });
  return positioned({ game: "battle-line", flags, hands: [["r8", "y1"], ["g7"]], troopDeck: [], tacticDeck: [] });
}

test("a review finds a thrown win, says why, and comes back from a try of the better move", async ({ page }) => {
  const game = bothCanWin();
  for (const move of ["play y1 5", "play g7 9"]) game.play(move);
  await page.setViewportSize(SIZES.phone);
  await sit(page, game);
  await press(page, "review");
  await expect(page.locator("#mistake-1")).toContainText("A win passed up");
  await expectAccessible(page);
  await press(page, "mistake-1");
  await expect(page.locator("#move-0")).toHaveText(/yellow 1 to flag 5Played.*Another move wins at once\.$/);
  await expect(page.locator("#move-1")).toHaveText("100%red 8 to flag 3BestWins the game.");
  await expectAccessible(page);

  await press(page, "play-on");
  await make(page, game.at(0), "play r8 3");
  expect((await storedGame(page)).result().winners).toEqual([0]);
  await page.reload();
  await press(page, "go-back");
  await expect(page.locator("#study-title")).toHaveText("Ann passed up a win.");

  await press(page, "review retry");
  await page.reload();
  await press(page, "hand-r8 flag-3");
  await expect(page.locator("#line")).toHaveText("Solved!");
  await page.goBack();
  await expect(page.locator("#study-title")).toHaveText("Ann passed up a win.");
});

for (const name of ["blox", "battle-line"]) {
  test(`a review of ${name} fits a small phone, and goes on after a reload`, async ({ page }) => {
    const overflow = (id) => page.locator(id).evaluate((it) => it.scrollHeight - it.clientHeight);
    await page.setViewportSize({ width: 390, height: 664 });
    await sit(page, played(name, 2, Infinity));
    await press(page, "review");
    await expect(page.locator("#mistake-1")).toBeVisible({ timeout: 30_000 });
    expect(await overflow("#dialog-body")).toBe(0);
    await press(page, "mistake-1");
    await expect(page.locator("#move-1 small")).not.toBeEmpty();
    expect(await overflow("#study")).toBe(0);
    await page.reload();
    await press(page, "review");
    await expect(page.locator("#mistake-1")).toBeVisible();
  });
}

test("the coach of a first game speaks up before a blunder", async ({ page }) => {
  await sit(page, bothCanWin(), { terms: { computers: [null, 1], isCoached: true, helped: true } });
  await press(page, "hand-y1 flag-5");
  await expect(page.locator("#line")).toHaveText("Wait! Yellow 1 to flag 5?");
  await expect(page.locator("#detail")).toHaveText("Another move wins at once.");
  expect((await storedGame(page)).moves()).toEqual([]);
  await press(page, "show-better");
  await expect(page.locator("#detail")).toContainText("Hint: red 8 to flag 3. Wins the game.");
});

test("a position in mid-game takes fewer than 70 taps, and travels as a link", async ({ page, stranger }) => {
  const game = played("battle-line", 2, 56);
  const { flags, hands, discard, turn } = game.position();
  const cards = (list) => list.map((card) => `card-${card}`);
  const taps = [`position-turn-${turn}`, `pick-hand-${turn}`, ...cards(hands[turn])];
  for (const [index, { sides, owner }] of flags.entries()) {
    for (const [seat, side] of sides.entries()) {
      if (side.length > 0) taps.push(`${["near", "far"][seat]}-${index + 1}`, ...cards(side));
    }
    if (owner !== null) taps.push(`owner-${owner + 1}`);
  }
  if (discard.length > 0) taps.push("pick-discards", ...cards(discard));
  expect(taps.length).toBeLessThan(70);

  await page.setViewportSize(SIZES.phone);
  await page.goto("./");
  await press(page, "battle-line-analysis");
  await expect(page.locator("#position-head")).toBeInViewport({ ratio: 1 });
  await press(page, taps.slice(0, 20).join(" "));
  await page.reload();
  // The picked place is not kept, and so is tapped again.
  const place = taps.slice(0, 20).findLast((id) => /^(near|far)-/.test(id));
  await press(page, [place, ...taps.slice(20)].join(" "));
  await expectAccessible(page);
  await press(page, "analyse");
  await expect(page.locator(".moves li")).toHaveCount(5, { timeout: 30_000 });
  await expectAccessible(page);

  await press(page, "share-position");
  const shared = JSON.parse(await page.locator("#export-text").inputValue());
  expect(shared.flags.map(({ sides, owner }) => [sides, owner])).toEqual(flags.map(({ sides, owner }) => [sides, owner]));
  await stranger.goto(await page.locator("#link").inputValue());
  for (const card of hands[turn]) await expect(stranger.locator(`#hand-${card}`)).toBeVisible();
});

test("a Blox position is set up by keyboard, with its fault marked", async ({ page }) => {
  await page.goto("./");
  await press(page, "blox-analysis piece-4");
  await page.locator("#put-a9").focus();
  for (let figures = 0; figures < 5; figures++) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("[data-fault]")).toHaveId("put-f9");
  await expect(page.locator("#put-f9")).toBeFocused();
  await expect(page.locator("#put-f9")).toHaveAccessibleDescription(/figure/);
  await expectAccessible(page);
  await page.goBack();
  await expect(page.locator("#blox-cover")).toBeVisible();
});

for (const name of ["blox", "battle-line"]) {
  test(`the day's puzzle of ${name} is solved, and starts a streak`, async ({ page }) => {
    const puzzles = JSON.parse(readFileSync(`www/learn/${name}-puzzles.json`, "utf8"));
    const { id, position, answers, weekday } = puzzles.find((it) => it.goal === "stop" &&  "weekday" in it);
    const alike = puzzles.filter((it) => it.weekday === weekday);
    // Weeks are counted from the Monday three days before 1 January 1970.
    const day = 7 * (300 * alike.length + alike.findIndex((it) => it.id === id)) + weekday - 3;
    await page.clock.setFixedTime(new Date(1970, 0, 1 + day, 12));
    await page.goto("./");
    await press(page, `${name}-today`);
    await expect(page.locator("#line")).toContainText("Leave your rival no");
    await expect(page.locator("#detail")).toContainText(/The (threat|danger)/);
    await make(page, Game.fromPosition(position, id), answers[0][0]);
    await expect(page.locator("#line")).toHaveText("Solved!");
    await press(page, "all-puzzles");
    await expect(page.locator("#today")).toHaveText("Today's puzzle ✓");
    await expect(page.locator("#puzzle-record")).toContainText(`1 of ${puzzles.length} solved`);
    await expectAccessible(page);
    await page.goto("about:blank");
    await page.goto("./");
    await expect(page.locator("#streak")).toHaveText("1 day in a row");
  });
}
