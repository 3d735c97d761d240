import { expectAccessible } from "./support/accessible.js";
import { handIds, menu, press, stock } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("on a phone the map opens at the next stop, the arrow keys lead along it, and the rival says a word", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await stock(page, { "stars/battle-line/persian-gate/2": "1" });
  await page.goto("./");
  await press(page, "battle-line-campaign");
  await expect(page.locator("#stop-jaxartes")).toBeInViewport();
  await expect.poll(() => page.locator("#map img").evaluate((map) => map.naturalWidth)).toBeGreaterThan(0);
  await expectAccessible(page);
  await page.locator("#stop-jaxartes").press("ArrowRight");
  await expect(page.locator("#start")).toBeDisabled();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#stop-persian-gate")).toBeFocused();
  await expect(page.locator("#stop-persian-gate")).toBeInViewport();

  await press(page, "start");
  const bubble = page.locator("#speech p");
  await expect(bubble).toBeVisible();
  await expect(bubble).toBeInViewport({ ratio: 1 });
  await expect(bubble).toBeHidden({ timeout: 8000 });
});

test("the day's result is copied in its lines, and its link deals a stranger the same hand", async ({ page, context, stranger }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.goto("./");
  await press(page, "battle-line-deal");
  await page.locator("#occasion").waitFor();
  const hand = await handIds(page);
  expect(hand).toHaveLength(9);
  await menu(page, "end");
  await press(page, "resign-0 agree share-result copy");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines[0]).toMatch(/^Battle Line · Daily deal #/);

  await stranger.goto(lines.at(-1));
  await expect.poll(() => handIds(stranger)).toEqual(hand);
  await press(page, "dialog-close to-start");
  await expect(page.locator("#installing")).toContainText("Install");
  await expect(page.locator("#battle-line-ratings")).toBeVisible();
  await expectAccessible(page);
});

test("the installed name follows the language, and the preview card has its picture", async ({ page, context }) => {
  await page.goto("./");
  await page.locator("#language").waitFor();
  const session = await context.newCDPSession(page);
  const installedName = async () => JSON.parse((await session.send("Page.getAppManifest")).data).short_name;
  await expect.poll(installedName).toBe("Blox & Battle");
  await page.locator("#language").selectOption({ label: "繁體中文" });
  await expect.poll(installedName).toBe("建商與戰線");
  const size = await page.evaluate(async () => {
    const answer = await fetch(document.querySelector("[property='og:image']").content);
    const { width, height } = await createImageBitmap(await answer.blob());
    return [width, height];
  });
  expect(size).toEqual([1200, 630]);
});
