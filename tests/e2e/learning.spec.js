import { readFileSync } from "node:fs";

import { Game, played } from "./support/games.js";
import { make, menu, press, sit, storedKeys, storedSave } from "./support/table.js";
import { expect, test } from "./support/test.js";

const fits = (patterns, move) => patterns.some((it) => (it.endsWith("*") ? move.startsWith(it.slice(0, -1)) : move === it));

async function expectWhole(page) {
  const words = page.locator("#words");
  const overflow = await words.evaluate((it) => it.parentElement.getBoundingClientRect().top - it.getBoundingClientRect().top);
  expect(overflow, await words.textContent()).toBeLessThan(3);
}

for (const name of ["blox", "battle-line"]) {
  const { lessons } = JSON.parse(readFileSync(`www/learn/${name}.json`, "utf8"));

  test(`every lesson of ${name} is played through, and a wrong try is explained`, async ({ page }) => {
    // A phone with its browser's bars has the least room for the words.
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto("./");
    await press(page, `${name}-learn lesson-${lessons[0].id}`);
    for (const lesson of lessons) {
      const game = Game.fromPosition(lesson.position, lesson.id);
      for (const { say, accept, wrong = [], otherwise, then = [] } of lesson.steps) {
        await expect(page.locator("#line")).toHaveText(say.en);
        await expectWhole(page);
        const mistake = game.legalMoves().find((move) => !fits(accept, move));
        if (mistake) {
          await make(page, game.at(game.moves().length), mistake);
          await expect(page.locator("#detail")).toHaveText((wrong.find(({ moves }) => fits(moves, mistake))?.say ?? otherwise).en);
          await expectWhole(page);
        }
        await make(page, game, accept[0]);
        then.forEach((move) => game.play(move));
      }
      await expect(page.locator("#detail")).toHaveText(lesson.why.en);
      await expectWhole(page);
      await page.locator("#next-lesson").click();
    }
    await expect(page.locator(".notice")).toContainText("Now a whole game");
    expect((await storedSave(page)).terms).toMatchObject({ computers: [null, 1], isCoached: true });
    await menu(page, "home");
    await press(page, `${name}-learn`);
    await expect(page.locator("dialog").getByRole("button", { name: "✓" })).toHaveCount(lessons.length);
    expect(await storedKeys(page, "game/")).toHaveLength(1);
  });

  test(`the rules of ${name} are a tap from the table, with every diagram drawn`, async ({ page }) => {
    await sit(page, played(name, 2));
    await page.locator("#tool-rules").click();
    let drawn = 0;
    for (const section of ["aid", "rules", "rulings"]) {
      await page.locator(`#tab-${section}`).click();
      await expect(page.locator(`section#${section}`)).toBeVisible();
      const blank = await page.locator("dialog canvas").evaluateAll((all) =>
        all.filter((it) => !it.getContext("2d").getImageData(0, 0, it.width, it.height).data.some(Boolean)).map((it) => it.outerHTML),
      );
      expect(blank).toEqual([]);
      drawn += await page.locator(`section#${section} canvas`).count();
    }
    expect(drawn).toBe(name === "blox" ? 5 : 22);
  });
}

test("the rules follow the options of the game in hand", async ({ page }) => {
  await sit(page, played("battle-line", 3, 0, { options: { handSize: 7, declare: true } }));
  await page.locator("#tool-rules").click();
  await page.locator("#tab-rules").click();
  await expect(page.locator("section#rules")).toBeVisible();
  const kept = await page.locator("[data-when]").evaluateAll((all) => all.map((it) => it.dataset.when));
  expect(kept).toEqual(expect.arrayContaining(["handSize=7", "players=3", "declare=true"]));
  for (const other of ["handSize=9", "players=2", "tactics=true", "declare=false"]) expect(kept).not.toContain(other);
});

test("in a lesson, the hint is the lesson's own move", async ({ page }) => {
  await page.goto("./");
  await press(page, "blox-learn lesson-enter tool-hint confirm");
  await expect(page.locator("#spoken")).toContainText("Pupil entered");
});

for (const [lesson, taps] of [
  ["battle-line-learn lesson-flags", ["hand-r9", "flag-6"]],
  ["blox-learn lesson-points", ["field-e6", "field-f6", "confirm"]],
]) {
  test(`${lesson} lights one thing at a time, and ends in a win`, async ({ page }) => {
    await page.goto("./");
    await press(page, lesson);
    for (const id of taps) {
      await expect(page.locator("[data-spotlight]")).toHaveId(id);
      await press(page, id);
    }
    await expect(page.locator("#detail")).toContainText("You win");
    await expect(page.locator("[data-spotlight]")).toHaveCount(0);
  });
}
