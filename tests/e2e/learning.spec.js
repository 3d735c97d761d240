import { readFileSync } from "node:fs";

import { Game, played, positioned } from "./support/games.js";
import { make, menu, sit, storedGame, storedKeys } from "./support/table.js";
import { expect, test } from "./support/test.js";

const fits = (patterns, move) => patterns.some((it) => (it.endsWith("*") ? move.startsWith(it.slice(0, -1)) : move === it));

async function expectWhole(page) {
  const words = page.locator("#words");
  const overflow = await words.evaluate((it) => it.parentElement.getBoundingClientRect().top - it.getBoundingClientRect().top);
  expect(overflow, await words.textContent()).toBeLessThan(3);
}

for (const [place, name] of ["blox", "battle-line"].entries()) {
  const { lessons } = JSON.parse(readFileSync(`www/learn/${name}.json`, "utf8"));

  test(`every lesson of ${name} is played through, and a wrong try is explained`, async ({ page }) => {
    // A phone with its browser's bars has the least room for the words.
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto("./");
    await page.locator(`#game-${place}`).check();
    await page.locator("#lessons").click();
    await page.locator(`#lesson-${lessons[0].id}`).click();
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
    await page.locator("#lessons").click();
    await expect(page.getByRole("button", { name: "✓" })).toHaveCount(lessons.length);
    expect(await storedKeys(page, "game/")).toEqual([]);
  });

  test(`the rules of ${name} are a tap from the table, with every diagram drawn`, async ({ page }) => {
    await sit(page, played(name, 2));
    await page.locator("#tool-rules").click();
    for (const [tab, section] of ["aid", "rules", "rulings"].entries()) {
      await page.locator(`#tab-${tab}`).click();
      await expect(page.locator(`section#${section}`)).toBeVisible();
      const blank = await page.locator("dialog canvas").evaluateAll((all) =>
        all.filter((it) => !it.getContext("2d").getImageData(0, 0, it.width, it.height).data.some(Boolean)).map((it) => it.outerHTML),
      );
      expect(blank).toEqual([]);
    }
  });
}

test("the rules follow the options of the game in hand", async ({ page }) => {
  await sit(page, played("battle-line", 3, 0, { options: { handSize: 7 } }));
  await page.locator("#tool-rules").click();
  await page.locator("#tab-1").click();
  await expect(page.locator("section#rules")).toBeVisible();
  const kept = await page.locator("[data-when]").evaluateAll((all) => all.map((it) => it.dataset.when));
  expect(kept).toEqual(expect.arrayContaining(["handSize=7", "players=3"]));
  for (const other of ["handSize=9", "players=2", "tactics=true"]) expect(kept).not.toContain(other);
});

test("a review finds a thrown win, shows the better move, and lets it be tried", async ({ page }) => {
  const won = (owner) => ({ sides: [[], []], owner });
  const flags = [won(0), won(0), { sides: [["r9", "r10"], ["b1", "b2", "g9"]] }, {}, {}, {}, won(1), won(1)];
  flags.push({ sides: [["p1", "y2", "o9"], ["g5", "g6"]] });
  const game = positioned({ game: "battle-line", flags, hands: [["r8", "y1"], ["g7"]], troopDeck: [], tacticDeck: [] });
  for (const move of ["play y1 5", "play g7 9"]) game.play(move);
  await sit(page, game);
  await page.locator("#review").click();
  await page.locator("#costliest").click();
  await page.locator("#show-0").click();
  await expect(page.locator("#detail")).toHaveText(/^Played: yellow 1 to flag 5\. Better by \d+%: .* to flag 3\.$/);
  await page.getByRole("button", { name: "Try it" }).click();
  await make(page, game.at(0), "play r8 3");
  expect((await storedGame(page)).result().winners).toEqual([0]);
  await menu(page, "review");
  await expect(page.locator("#costliest")).toBeVisible();
});

test("a review shows its progress, and can be stopped", async ({ page }) => {
  await sit(page, played("blox", 3, Infinity));
  await page.locator("#review").click();
  await expect(page.locator("#detail")).toHaveText(/Reviewing the game: [1-9]\d?%/, { timeout: 30_000 });
  await page.locator("#stop-review").click();
  await expect(page.locator("#review")).toBeVisible();
});

test("in a lesson, the hint is the lesson's own move", async ({ page }) => {
  await page.goto("./");
  await page.locator("#game-0").check();
  for (const id of ["lessons", "lesson-enter", "tool-hint", "confirm"]) await page.locator(`#${id}`).click();
  await expect(page.locator("#spoken")).toContainText("Pupil entered");
});
