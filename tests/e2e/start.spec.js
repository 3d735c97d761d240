import { hand, press, storedGame, storedSave } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("a first visitor is in a game in two taps, and sees no cover", async ({ page }) => {
  await page.goto("./");
  await press(page, "battle-line-computer start");
  await expect(hand(page)).toHaveCount(9);
  expect((await storedSave(page)).terms).toMatchObject({ computers: [null, "easy"], aids: { odds: false } });
});

test("a form keeps its focus, caret and open parts while the page changes round them", async ({ page }) => {
  await page.goto("./");
  await press(page, "battle-line-friends unfold name-1");
  await page.keyboard.type("Mi");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("e");
  await page.locator("#first").selectOption("Mei");
  await page.getByLabel("Seven-card").check();
  await page.getByLabel("expert rule").check();
  await press(page, "start");
  expect((await storedGame(page)).view()).toMatchObject({
    names: ["Mei", "Player 1"],
    options: { handSize: 7, claim: "turn-start" },
  });
});

test("aids that are off cannot be used", async ({ page }) => {
  await page.goto("./");
  await press(page, "battle-line-computer unfold aid-hints aid-unseen start");
  await expect(page.locator("#tool-menu")).toBeVisible();
  await expect(page.locator("#tool-hint, #pile-unseen")).toHaveCount(0);
  await expect(page.locator("#flag-1")).not.toHaveAccessibleName(/chance/);
});

test("on a phone, a board is painted on a grid that stays put, kept and played on", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("./");
  await press(page, "blox-computer unfold edit-board");
  await expect(page.locator("#board-keep")).toBeInViewport({ ratio: 1 });
  const [faults, ours] = [page.locator("#board-faults"), await page.locator("#board-text").inputValue()];
  await page.locator("#brush-6").check();
  await page.locator("#paint-a1").focus();
  const before = await page.locator("#board-grid").boundingBox();
  await page.keyboard.press("Enter");
  await expect(faults).toContainText("42");
  expect(await page.locator("#board-grid").boundingBox()).toEqual(before);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("#paint-a2")).toBeFocused();

  await page.locator("#board-text").fill(ours.replace("g", "Ｋ").replaceAll(/ +/g, ", "));
  await expect(faults).toHaveText("This board can be played on.");
  await page.locator("#board-name").fill("The box");
  await page.keyboard.press("Escape");
  await press(page, "unfold edit-board board-keep");
  await expect(page.locator("#board option:checked")).toHaveText("The box");
  await press(page, "start");
  await expect(page.locator("#field-a9")).toHaveAccessibleName("a9, black");
});

test("under forced colours, what is chosen still shows", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("./");
  await press(page, "battle-line-friends");
  const borders = await page.locator("#count input + span").evaluateAll((all) => all.map((it) => getComputedStyle(it).borderStyle));
  expect(borders).toEqual(["double", "solid"]);
});

test("a panic leaves a readable message, and the game is there after a reload", async ({ page, errors }) => {
  await page.goto("./");
  await press(page, "battle-line-computer start");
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

test("a loader that is cut off, anywhere, leaves a message and a way to try again", async ({ page, errors }) => {
  for (const end of ["function fail(error", "async function start"]) {
    const cut = async (route) => {
      const script = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/javascript", body: script.slice(0, script.indexOf(end) + (end.includes("(") ? end.length : 0)) });
    };
    await page.route("**/boot.js*", cut, { times: 1 });
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await press(page, "reload");
    await expect(page.locator("#settings")).toBeVisible();
  }
  expect(errors.splice(0)).toHaveLength(1);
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

test("Back closes a dialog, then leads to the start screen, and Forward to the game again", async ({ page }) => {
  await page.goto("./");
  await press(page, "battle-line-computer start tool-menu");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(hand(page)).toHaveCount(9);
  await page.goBack();
  await expect(page.locator("#inbox .open")).toBeVisible();
  await page.goForward();
  await expect(hand(page)).toHaveCount(9);
});
