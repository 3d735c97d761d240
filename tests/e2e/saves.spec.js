import { readFileSync } from "node:fs";

import { played, PREFIX, saveOf } from "./support/games.js";
import { hand, make, menu, sit, stock, storedGame, storedKeys, takeTurn } from "./support/table.js";
import { expect, test } from "./support/test.js";

const rows = (page) => page.locator(".saves li");

async function download(page, id) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator(`#${id}`).click()]);
  return readFileSync(await file.path());
}

async function importFile(page, buffer) {
  await page.locator("#import").click();
  await page.locator("#import-file").setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
}

test("a closed tab comes back to its game, and a new game overwrites no other", async ({ page, context }) => {
  const game = played("blox", 3, 10);
  await sit(page, game);
  await takeTurn(page, game);
  await page.close();
  const again = await context.newPage();
  await again.goto("./");
  await expect(again.locator("#cover")).toHaveAccessibleName("Omar: show my hand");
  await menu(again, "home");
  await again.locator("#start").click();
  await menu(again, "home");
  await expect(rows(again)).toHaveCount(2);
  await again.locator("#resume-test").click();
  expect((await storedGame(again)).save()).toBe(game.save());
});

test("500 games are listed a page at a time, and go out and in as one file", async ({ page, stranger, baseURL }) => {
  const [running, over] = [saveOf(played("battle-line", 2, 30)), saveOf(played("blox", 4, Infinity))];
  const saves = Array.from({ length: 500 }, (_, n) => [`game/g${n}`, { ...(n % 2 ? over : running), id: `g${n}`, updated: n }]);
  await stock(page, Object.fromEntries(saves));
  await page.goto("./");
  await expect(page.locator("#saves h3")).toHaveText(["Unfinished (250)", "Finished (250)"]);
  await expect(rows(page).first().locator("#resume-g498")).toBeVisible();
  await page.locator("#more-1").click();
  await expect(rows(page)).toHaveCount(26);
  await page.locator("#delete-g499").click();
  await page.locator("#agree").click();

  const file = await download(page, "export-all");
  await stranger.goto(baseURL);
  for (let time = 0; time < 2; time++) {
    await importFile(stranger, file);
    await expect(stranger.getByRole("dialog")).toBeHidden();
    await expect(stranger.locator("#notices")).toContainText("Imported 499 games.");
  }
  expect(await storedKeys(stranger, "game/")).toHaveLength(499);
});

test("a save that is broken or newer is reported and kept, and the others open", async ({ page }) => {
  const good = saveOf(played("blox", 2, 4), {}, "good");
  const bad = {
    "game/cut": JSON.stringify(good).slice(0, 300),
    "game/seats": JSON.stringify({ ...good, terms: { ...good.terms, apart: 3 } }),
    "game/newer": JSON.stringify({ ...good, version: 2 }),
  };
  await stock(page, { ...bad, "game/good": good, open: "newer", settings: "{", setup: "[]" });
  await page.goto("./");
  await expect(page.locator("#notices")).toContainText("newer version");
  await page.locator("#more-0").click();
  await expect(rows(page).filter({ hasText: "cannot be read" })).toHaveCount(2);
  expect(String(await download(page, "export-cut"))).toBe(bad["game/cut"]);
  await page.locator("#resume-good").click();
  await expect(page.locator("#cover")).toBeVisible();
  for (const [key, text] of Object.entries(bad)) {
    expect(await page.evaluate((key) => localStorage.getItem(key), PREFIX + key)).toBe(text);
  }
});

const STORAGE_FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, the game plays, says so once, and can be exported`, async ({ page }) => {
    await page.addInitScript(cause);
    await page.goto("./");
    await page.locator("#start").click();
    await expect(page.locator(".notice")).toContainText("not saving your games");
    await page.locator(".notice button").click();
    await hand(page).first().click();
    await page.locator("#flag-5").click();
    await menu(page, "export");
    expect(String(await download(page, "download"))).toMatch(/play \w+ 5\nend 1\n$/);
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

test("a second tab follows the first", async ({ page, context }) => {
  const game = played("battle-line", 2);
  await sit(page, game);
  const other = await context.newPage();
  await other.goto("./");
  await takeTurn(page, game);
  await expect(other.locator("#cover")).toHaveAccessibleName("Mei: show my hand");
  await takeTurn(other, game);
  await expect(page.locator("#cover")).toHaveAccessibleName("Ann: show my hand");
  expect(await storedKeys(page, "game/")).toHaveLength(1);
});

test("a tab that missed the other's move overwrites nothing", async ({ page, context }) => {
  const games = [played("blox", 2), played("blox", 2)];
  await sit(page, games[0]);
  const deaf = await context.newPage();
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await deaf.goto("./");
  for (const [at, tab] of [page, deaf].entries()) {
    await tab.locator("#cover").click();
    await make(tab, games[at], games[at].legalMoves().filter((move) => /^enter ..$/.test(move))[at]);
  }
  await expect(deaf.locator("#notices")).toContainText("both are saved");
  for (const [at, tab] of [page, deaf].entries()) expect((await storedGame(tab)).save()).toBe(games[at].save());
});

test("the samples of version 1's stored data open whole", async ({ page, stranger, baseURL }) => {
  const sample = (name) => readFileSync(`tests/stored/v1/${name}`);
  const { items } = JSON.parse(sample("games.json"));
  await stock(page, { ...items, settings: String(sample("settings.json")), setup: String(sample("setup.json")) });
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#name-1")).toHaveValue("小明");
  await expect(page.locator("#board option:checked")).toHaveText("The box");
  await expect(page.locator("#tally tr").nth(2).locator("td")).toHaveText(["Medium", "1", "0", "1"]);
  await page.locator("#resume-running").click();
  await page.locator("#tool-log").click();
  await expect(page.locator(".log .note")).toHaveCount(5);

  await stranger.goto(baseURL);
  await importFile(stranger, sample("games.json"));
  await expect(rows(stranger)).toHaveCount(2);
  await expect(stranger.locator(".saves .warning")).toHaveCount(0);
  const [recordLink, turnLink] = String(sample("links.txt")).split("\n");
  await stranger.goto(baseURL + recordLink);
  await expect(stranger.locator("#line")).toHaveText(/wins/);
  await stranger.goto(baseURL + turnLink);
  await expect(hand(stranger)).toHaveCount(9);
});
