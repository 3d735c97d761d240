import { readFileSync } from "node:fs";

import { played, saveOf } from "./support/games.js";
import { hand, menu, press, setVisibility, sit, stock, storedGame, storedKeys, takeTurn } from "./support/table.js";
import { expect, test } from "./support/test.js";

const rows = (page) => page.locator(".saves li");

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "download")]);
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
  await press(again, "blox-computer start");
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
  await expect(page.locator("#saves h3")).toHaveText(["Unfinished (247)", "Finished (250)"]);
  await expect(page.locator("#inbox li").first().locator("#resume-g498")).toBeVisible();
  await page.locator("#more-finished").click();
  await expect(rows(page)).toHaveCount(32);
  await press(page, "dots-g499 delete-game");
  await page.locator("#agree").click();

  await press(page, "export-all");
  const file = await download(page);
  await stranger.goto(baseURL);
  for (const report of ["Added 499 games.", "Already had 499 games."]) {
    await importFile(stranger, file);
    await expect(stranger.getByRole("dialog")).toBeHidden();
    await expect(stranger.locator("#notices")).toHaveText(report);
  }
  expect(await storedKeys(stranger, "game/")).toHaveLength(499);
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
  test(`with storage ${fault}, the game plays, says so all along, and can be exported`, async ({ page }) => {
    await page.addInitScript(cause);
    await page.goto("./");
    await press(page, "battle-line-computer start");
    await hand(page).first().click();
    await page.locator("#flag-5").click();
    const [bar, table] = await Promise.all(["#unsaved", "#table"].map((part) => page.locator(part).boundingBox()));
    expect(bar.y + bar.height).toBeLessThanOrEqual(table.y);
    await press(page, "unsaved-export");
    expect(String(await download(page))).toMatch(/play \w+ 5\nend 1\n$/);
    await expect(page.locator("#unsaved")).toContainText("Not saved");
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

test("a file that is chosen after the page was behind the picker is opened", async ({ page }) => {
  await sit(page, played("battle-line", 2));
  await press(page, "cover tool-menu menu-home import");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "import-file")]);
  await setVisibility(page, true);
  await setVisibility(page, false);
  await picker.setFiles("tests/stored/v1/games.json");
  await expect(page.locator("#notices")).toContainText("Added 2 games.");
});
