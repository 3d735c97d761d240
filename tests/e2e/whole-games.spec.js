import { NAMES, played } from "./support/games.js";
import { hand, press, quickTaps, sit, stock, storedGame, takeTurn } from "./support/table.js";
import { expect, test } from "./support/test.js";

const TABLES = [
  ["blox", 2],
  ["blox", 4],
  ["battle-line", 2],
  ["battle-line", 3],
];

for (const [name, players] of TABLES) {
  test(`${name} for ${players} is played from the start screen to the result and a rematch`, async ({ page }) => {
    test.slow();
    await page.clock.install();
    await stock(page, { settings: { autoCover: false } });
    await page.goto("./");
    await press(page, `${name}-friends`);
    await page.locator(`#count-${players - 2}`).check();
    for (let chair = 0; chair < players; chair++) await page.locator(`#name-${chair}`).fill(NAMES[chair]);
    await page.locator("#start").click();
    await expect(page.locator("#cover")).toHaveAccessibleName("Ann: show my hand");
    await expect(hand(page)).toHaveCount(0);

    const [game, tap] = [await storedGame(page), quickTaps(page)];
    console.log(`${name} for ${players} is dealt from ${game.save().match(/^seed .*/m)}`);
    while (game.turn() !== null) await takeTurn(page, game, tap);

    expect((await storedGame(page)).save()).toBe(game.save());
    const winners = game.result().winners.map((seat) => NAMES[seat]);
    await expect(page.locator("#line")).toHaveText(new RegExp(`^${winners.join(", ")} (wins|share the win)$`));
    await expect(page.locator("#detail")).toHaveText(/point|flags/);
    await tap("rematch");
    await expect(page.locator("#cover")).toHaveAccessibleName("Mei: show my hand");
    expect((await storedGame(page)).moves()).toEqual([]);
  });
}

for (const name of ["blox", "battle-line"]) {
  test(`an ordinary turn of ${name} takes four taps, and then covers itself`, async ({ page }) => {
    const game = played(name, 2);
    await sit(page, game, { settings: { autoCover: true } });
    let taps = 0;
    await takeTurn(page, game, (id) => id !== "hand-over" && (taps++, press(page, id)));
    expect(taps).toBe(4);
    await expect(page.locator("#cover")).toHaveAccessibleName("Mei: show my hand");
  });
}
