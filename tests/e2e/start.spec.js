import { hand, menu, storedGame, storedSave } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("a first visit offers one person against Easy, who sees no cover", async ({ page }) => {
  await page.goto("./");
  await page.locator("#start").click();
  await expect(hand(page)).toHaveCount(9);
  expect((await storedSave(page)).terms).toMatchObject({ computers: [null, "easy"], aids: { odds: false } });
});

test("presets and single options reach the game, and the set-up is remembered", async ({ page }) => {
  await page.goto("./");
  await page.locator("#name-1").fill("小明");
  await page.locator("#first").selectOption("小明");
  await page.getByLabel("Seven-card").check();
  await expect(page.getByLabel("expert rule")).toBeHidden();
  await page.locator("#unfold").click();
  await page.getByLabel("expert rule").check();
  await page.reload();
  await page.locator("#start").click();
  expect((await storedGame(page)).view()).toMatchObject({
    names: ["小明", "Player 1"],
    options: { handSize: 7, scoutReturns: "any", possibleTie: "claim", claim: "turn-start", tactics: true },
  });
  await menu(page, "home");
  await page.getByLabel("Beginner").check();
  await page.locator("#start").click();
  expect((await storedGame(page)).view().options).toMatchObject({ handSize: 9, tactics: false });
});

test("aids that are off cannot be used", async ({ page }) => {
  await page.goto("./");
  await page.locator("#unfold").click();
  for (const aid of ["hints", "unseen"]) await page.locator(`#aid-${aid}`).uncheck();
  await page.locator("#start").click();
  await expect(page.locator("#tool-menu")).toBeVisible();
  await expect(page.locator("#tool-hint, #pile-unseen")).toHaveCount(0);
  await expect(page.locator("#flag-1")).not.toHaveAccessibleName(/chance/);
});

test("an owner paints or pastes a board, is told its faults, keeps it and plays on it", async ({ page }) => {
  await page.goto("./");
  await page.locator("#game-0").check();
  await expect(page.getByText("Our board is not the printed layout")).toBeVisible();
  await page.locator("#edit-board").click();
  const [faults, ours] = [page.locator("#board-faults"), await page.locator("#board-text").inputValue()];
  await page.locator("#brush-6").check();
  await page.locator("#paint-a1").click();
  await expect(faults).toContainText("add up to 42");
  await page.locator("#board-keep").click();
  await expect(page.locator("#start")).toBeDisabled();

  await page.locator("#edit-board").click();
  await page.locator("#board-text").fill("k g w");
  await expect(faults).toContainText("not 81");
  await page.locator("#board-text").fill(ours.replace("g", "Ｋ").replaceAll("\n", "\r\n"));
  await expect(faults).toHaveText("This board can be played on.");
  await page.locator("#board-name").fill("The box");
  await page.locator("#board-keep").click();
  await page.reload();
  await expect(page.locator("#board option:checked")).toHaveText("The box");
  await page.locator("#start").click();
  await expect(page.locator("#field-a9")).toHaveAccessibleName("a9, black");
});

test("a panic leaves a readable message, and the game is there after a reload", async ({ page, errors }) => {
  await page.goto("./");
  await page.locator("#start").click();
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("broken");
    };
  });
  await page.locator("#tool-menu").click();
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  expect(errors.splice(0).join()).toContain("panicked");
  await page.locator("#reload").click();
  await expect(hand(page)).toHaveCount(9);
});

test("a browser with no WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("cannot run the game");
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByText("it needs JavaScript and WebAssembly")).toBeVisible();
  });
});

test("Back leads from the table to the start screen, and Forward to the game again", async ({ page }) => {
  await page.goto("./");
  await page.locator("#start").click();
  await page.goBack();
  await expect(page.locator("#start")).toBeVisible();
  await page.goForward();
  await expect(hand(page)).toHaveCount(9);
});
