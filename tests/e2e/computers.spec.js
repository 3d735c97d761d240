import { played, positioned } from "./support/games.js";
import { hand, make, menu, sit, storedGame, storedKeys, storedSave } from "./support/table.js";
import { expect, test } from "./support/test.js";

const alone = (level) => ({ terms: { computers: [null, level] } });

async function playTurn(page, game) {
  while (game.turn() === 0) await make(page, game, game.suggest({ level: "easy", seed: "turn" }));
}

const expectOwnTurn = (page) => expect(page.locator("#line")).toHaveText(/^Pick a/, { timeout: 30_000 });

for (const name of ["blox", "battle-line"]) {
  test(`in ${name}, Hard answers from a worker, and its move is spoken`, async ({ page }) => {
    const game = played(name, 2);
    await sit(page, game, alone("hard"));
    await playTurn(page, game);
    await expectOwnTurn(page);
    await expect(page.locator("#spoken")).toContainText(/Mei (played|entered|changed)/);
    expect(page.workers()).toHaveLength(1);

    await page.locator("#tool-hint").click();
    await expect(page.locator("#detail")).toContainText(/Hint: |the hint/, { timeout: 30_000 });
    expect((await storedSave(page)).terms.helped).toBe(true);
  });
}

/** A worker that answers only when the test lets it. */
const holdAnswers = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    window.answers = 0;
    Worker.prototype.postMessage = function (message) {
      this.onmessage = () => window.answers++;
      window.held.push(() => post.call(this, message));
    };
  });

test("an answer that comes after an undo is dropped", async ({ page }) => {
  const game = played("blox", 2);
  await holdAnswers(page);
  await page.clock.install();
  await sit(page, game, alone("medium"));
  await playTurn(page, game);
  await page.locator("#tool-undo").click();
  await page.evaluate(() => window.held[0]());
  await page.waitForFunction(() => window.answers === 1);
  await page.clock.runFor(20_000);
  expect((await storedGame(page)).moves()).toEqual([]);
});

test("a computer's move waits to be followed, and a tap skips ahead", async ({ page }) => {
  const game = played("blox", 3);
  await holdAnswers(page);
  await page.clock.install();
  await sit(page, game, { terms: { computers: [null, "easy", "easy"] } });
  await page.clock.pauseAt(Date.now() + 60_000);
  await playTurn(page, game);
  await page.evaluate(() => window.held[0]());
  await page.waitForFunction(() => window.answers === 1);
  expect((await storedGame(page)).moves()).toHaveLength(1);
  await page.locator("#field-e5").click();
  await page.evaluate(() => window.held[1]());
  await expectOwnTurn(page);
});

const FAULTS = {
  "cannot start": (page) => page.addInitScript(() => delete window.Worker),
  dies: (page) => page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "onmessage = () => { throw new Error('dead'); };" })),
  hangs: holdAnswers,
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`if the worker ${fault}, the game goes on`, async ({ page, errors }) => {
    const game = played("battle-line", 2);
    await cause(page);
    await page.clock.install();
    await sit(page, game, alone("hard"));
    await playTurn(page, game);
    await expect(async () => {
      if (fault === "hangs") await page.clock.fastForward(11_000);
      expect((await storedGame(page)).turn()).toBe(0);
    }).toPass();
    expect(errors.splice(0).filter((error) => !error.includes("dead"))).toEqual([]);
  });
}

test("a seat passes to a computer in mid-game, and a table of computers finishes", async ({ page }) => {
  const game = played("battle-line", 2, 60);
  await sit(page, game);
  await menu(page, "players");
  await page.locator(`#plays-${1 - game.turn()}`).selectOption("Computer: Easy");
  await page.keyboard.press("Escape");
  // Whoever left may still be holding the device.
  await expect(hand(page)).toHaveCount(0);
  await page.locator("#cover").click();
  await expect(hand(page)).not.toHaveCount(0);
  await menu(page, "players");
  await page.locator(`#plays-${game.turn()}`).selectOption("Computer: Medium");
  await page.keyboard.press("Escape");
  await page.locator("#line").click();
  await expect(page.locator("#rematch")).toBeVisible({ timeout: 60_000 });
});

test("wins are tallied against each level, and the next level is suggested", async ({ page }) => {
  const won = { sides: [[], []], owner: 0 };
  const flags = [won, won, { sides: [["r9", "r10"], ["b1", "b2", "g9"]] }];
  const game = positioned({ game: "battle-line", flags, hands: [["r8"], ["g1"]] });
  await sit(page, game, alone("easy"));
  await page.evaluate(() => {
    for (const [id, helped] of [false, false, true].entries()) {
      const result = { version: 1, updated: id, game: "battle-line", level: "easy", won: true, helped };
      localStorage.setItem(`blox-battle-line/result/${id}`, JSON.stringify(result));
    }
  });
  await make(page, game, "play r8 3");
  await page.locator("#to-start").click();
  await expect(page.locator("#tally tr").nth(1).locator("td")).toHaveText(["Easy", "4", "0", "1"]);
  await page.locator("#move-up").click();
  expect((await storedSave(page)).terms.computers).toEqual([null, "medium"]);
});

test("a resignation that is taken back is no loss", async ({ page }) => {
  await sit(page, played("blox", 2), alone("easy"));
  await menu(page, "end");
  await page.locator("#resign-0").click();
  expect(await storedKeys(page, "result/")).toHaveLength(1);
  await page.locator("#tool-undo").click();
  expect(await storedKeys(page, "result/")).toEqual([]);
});
