import { nextMove, played } from "./support/games.js";
import { hand, make, menu, press, sit, storedGame, storedSave } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const alone = (level) => ({ terms: { computers: [null, level] } });

async function playTurn(page, game) {
  while (game.turn() === 0) await make(page, game, nextMove(game));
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
    await page.locator("#agree").click();
    await expect(page.locator("#detail")).toContainText(/Hint: |the hint/, { timeout: 30_000 });
    expect((await storedSave(page)).terms.helped).toBe(true);
  });
}

test.describe("on a device with many cores", () => {
  test.use({ cores: 8 });

  test("four workers share Hard's search, and find the move that one thread finds", async ({ page }) => {
    const game = played("blox", 2);
    await sit(page, game, alone("hard"));
    await playTurn(page, game);
    await expectOwnTurn(page);
    expect(page.workers()).toHaveLength(4);
    // The page's seed is the save's id and the number of moves.
    expect((await storedGame(page)).moves()[1]).toBe(game.suggest({ level: "hard", seed: "test 1" }));
  });
});

/** A worker that answers only when the test lets it. */
const holdAnswers = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    window.answers = 0;
    Worker.prototype.postMessage = function (message) {
      // A worker's first message is its module.
      if (typeof message !== "string") return post.call(this, message);
      this.onmessage = () => window.answers++;
      window.held.push(() => post.call(this, message));
    };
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
  dies: (page) => page.route("**/worker.js*", (route) => route.fulfill({ contentType: "text/javascript", body: "onmessage = () => { throw new Error('dead'); };" })),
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
  const game = played("battle-line", 2, 50);
  await sit(page, game);
  await menu(page, "players");
  await page.locator(`#plays-${1 - game.turn()}`).selectOption({ index: 2 });
  await press(page, "agree");
  // Whoever left may still be holding the device.
  await expect(hand(page)).toHaveCount(0);
  await page.locator("#cover").click();
  await expect(hand(page)).not.toHaveCount(0);
  await menu(page, "players");
  await page.locator(`#plays-${game.turn()}`).selectOption({ index: 6 });
  await press(page, "agree");
  await page.locator("#line").click({ force: true });
  await expect(page.locator("#rematch")).toBeVisible({ timeout: 60_000 });
});
