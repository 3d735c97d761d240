import { positioned } from "./support/games.js";
import { drag, make, sit, storedGame } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

// On our board, row 5 is k w r g k g r w k from a5, and column e is r g k w k w k g r from e1.
const table = (more) =>
  positioned({
    game: "blox",
    phase: 2,
    figures: { c5: 0, b5: 1, i1: "neutral" },
    towers: { e5: "kw", c6: "gw", a9: "rr", i9: "rk" },
    hands: ["kgwww", "kkkrr"],
    stocks: ["kgww", ""],
    ...more,
  });

async function begin(page, game, options) {
  await sit(page, game, options);
  await page.locator("#cover").click();
}

async function tap(page, ...ids) {
  for (const id of ids) await page.locator(`#${id}`).click();
}

const MOVES = [
  "enter a1",
  "enter d1 joker=k",
  "move c5 d5",
  "demolish c5 e5",
  "demolish c5 c6 joker=w",
  "build c5 kww",
  "build c5 kgw joker=g",
  "knock c5 b5 3",
  "knock c5 b5 3 joker=w",
  "knock c5 b5 4 joker=w",
  "change kww",
];

test("each of the six actions is made by tapping, with the joker or without", async ({ page }) => {
  await begin(page, table());
  for (const move of MOVES) {
    await make(page, table(), move);
    expect((await storedGame(page)).moves()).toEqual([move]);
    await tap(page, "tool-undo");
    if (await page.locator("#agree").isVisible()) await tap(page, "agree", "cover");
  }
});

test("a figure or a card shows exactly where it can go", async ({ page }) => {
  const game = table();
  await begin(page, game);
  const offered = () => page.locator("[data-offered]").evaluateAll((all) => all.map(({ id }) => id.slice(6)).sort());
  const goals = (fits) => [...new Set(game.legalMoves().filter(fits).map((move) => move.match(/[a-i]\d/g).at(-1)))].sort();
  await tap(page, "field-c5");
  expect(await offered()).toEqual(goals((move) => /^(move|demolish|knock)/.test(move)));
  await tap(page, "cancel", "hand-1");
  expect(await offered()).toEqual(goals((move) => !/^(build|change)/.test(move) && game.preview(move).cards.includes("g")));
});

test("a move is shown with its cost and points, unless a setting skips that", async ({ page }) => {
  await begin(page, table());
  await tap(page, "field-c5", "field-e5");
  await expect(page.locator("#words")).toContainText("Demolish e5 from c5, for 2 points?");
  await expect(page.locator("#detail")).toHaveText("Costs 1 black, 1 white.");
  expect((await storedGame(page)).moves()).toEqual([]);
  await tap(page, "cancel", "tool-menu", "menu-settings", "confirms", "dialog-close");
  await drag(page, "field-c5", "field-e5");
  expect((await storedGame(page)).moves()).toEqual(["demolish c5 e5"]);
});

test("a tap that is not allowed says why", async ({ page }) => {
  await begin(page, table({ towers: { e5: "kg", c6: "gwk", a9: "rr", i9: "rk" } }));
  await tap(page, "field-c5");
  for (const [field, why] of [
    ["e5", "The path crosses a grey field (d5), and this tower has a grey block."],
    ["c6", "Towers of height 3 are not demolished in phase 2."],
    ["f5", "The path is blocked at e5."],
    ["d4", "Figures go straight along a row or a column."],
  ]) {
    await tap(page, `field-${field}`);
    await expect(page.locator("#detail")).toHaveText(why);
  }
});

test("a change of phase and the last round are announced", async ({ page }) => {
  const game = table({ towers: { e5: "kw", a9: "rr" } });
  await begin(page, game);
  await make(page, game, "demolish c5 e5");
  await expect(page.locator("#spoken")).toContainText("The last round began.");
  await expect(page.locator("#spoken")).toContainText("Phase 3 begins");
});

test("the odds mark figures in line for a knock-off, and towers in reach", async ({ page }) => {
  const aids = { hints: false, odds: true, unseen: false };
  await begin(page, table({ figures: { c5: 0, b5: 1, h1: 0 } }), { terms: { aids } });
  await expect(page.locator("#field-c5")).toHaveAccessibleName(/in line for a knock-off/);
  await expect(page.locator("#field-h1")).not.toHaveAccessibleName(/knock-off/);
  await expect(page.locator("#field-e5")).toHaveAccessibleName(/in reach for black, white, of which you hold 2/);
  await expect(page.locator("#field-a9")).not.toHaveAccessibleName(/reach/);
});
