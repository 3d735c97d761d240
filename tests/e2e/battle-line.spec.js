import { positioned } from "./support/games.js";
import { drag, handIds, make, press, sit, storedGame } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const table = (hand, more) =>
  positioned({
    game: "battle-line",
    flags: [
      { sides: [["r7", "r8"], ["b3"]] },
      { sides: [["g1", "g2", "g3"], ["y9", "y10"]] },
      { sides: [["p4", "o4", "b4"], ["p1", "p2", "p9"]], owner: 0 },
    ],
    hands: [hand, ["b1", "b2"]],
    troopDeck: ["o1", "o2", "o3", "o5"],
    ...more,
  });

async function begin(page, game, options) {
  await sit(page, game, options);
  await page.locator("#cover").click();
}

const TACTICS = {
  alexander: ["play alexander 1"],
  darius: ["play darius 9"],
  cavalry: ["play cavalry 4"],
  shield: ["play shield 1"],
  fog: ["play fog 2"],
  mud: ["play mud 2"],
  redeploy: ["redeploy r7 5", "redeploy g2 discard"],
  deserter: ["deserter y10"],
  traitor: ["traitor b3 1"],
};

test("each tactic is played by tapping, and taken back before the draw", async ({ page }) => {
  const hand = Object.keys(TACTICS);
  await begin(page, table(hand));
  for (const move of Object.values(TACTICS).flat()) {
    await make(page, table(hand), move);
    expect((await storedGame(page)).moves()).toEqual([move]);
    await page.locator("#tool-undo").click();
  }
});

test("Scout comes back to its step after every reload, covered", async ({ page }) => {
  const game = table(["scout", "r1"], { tacticDeck: ["fog", "mud"] });
  await sit(page, game);
  for (const move of ["scout", "draw troop", "draw tactic", "draw troop", "return r1", "return o2"]) {
    await expect(page.locator("#cover")).toHaveAccessibleName("Ann: show my hand");
    await page.locator("#cover").click();
    await make(page, game, move);
    await page.reload();
  }
  await expect(page.locator("#cover")).toHaveAccessibleName("Mei: show my hand");
  expect((await storedGame(page)).position()).toEqual(game.position());
});

test("a double tap on a deck during Scout draws one card", async ({ page }) => {
  const game = table(["scout", "r1"]);
  await page.clock.install();
  await begin(page, game);
  await make(page, game, "scout");
  await page.locator("#pile-troop:not([data-guarded])").hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator("#pile-troop").dblclick();
  expect((await storedGame(page)).moves()).toEqual(["scout", "draw troop"]);
});

test("Traitor takes the card that was tapped last", async ({ page }) => {
  await begin(page, table(["traitor"]));
  await press(page, "hand-traitor fielded-b3 fielded-y10 flag-5");
  expect((await storedGame(page)).moves()).toEqual(["traitor y10 5"]);
});

test("a declared claim is refused with the cards that stand in its way, or shows its proof", async ({ page }) => {
  const flags = [{ sides: [["r7", "r8"], ["b3"]] }, { sides: [["g1", "g2", "g3"], ["y9", "y10"]] }];
  const game = table(["r9"], { flags, options: { declare: true } });
  await begin(page, game);
  await make(page, game, "play r9 1");
  await expect(page.locator("[id^=flag-][data-offered]")).toHaveCount(0);
  await press(page, "flag-2");
  await expect(page.locator("#detail")).toHaveText("Flag 2 is not proved: the other side could still get yellow 8.");
  await make(page, game, "claim 1");
  await press(page, "flag-1");
  await expect(page.getByRole("dialog")).toContainText("The best that Mei could still make was Straight flush 12");
  await press(page, "dialog-close pile-troop");
  expect((await storedGame(page)).moves()).toEqual(["play r9 1", "claim 1", "draw troop"]);
});

test("two passes settle the game", async ({ page }) => {
  const game = table([], { hands: [[], []] });
  await begin(page, game);
  await make(page, game, "pass");
  for (const id of ["hand-over", "cover", "pass"]) await page.locator(`#${id}`).click();
  await expect(page.locator("#detail")).toHaveText("Everybody passed, and the open flags were settled.");
});

test("a card shows where it can go, and a tap that is not allowed says why", async ({ page }) => {
  await begin(page, table(["r1", "fog"], { tacticsPlayed: [["scout"], []] }));
  await page.locator("#hand-r1").click();
  await expect(page.locator("[id^=flag-][data-offered]")).toHaveCount(7);
  for (const [id, why] of [
    ["flag-2", "Your side of flag 2 is full."],
    ["flag-3", "Flag 3 is already claimed."],
    ["pile-troop", "Play a card first."],
    ["hand-fog", "You have played more tactics than Mei"],
  ]) {
    await page.locator(`#${id}`).click();
    await expect(page.locator("#detail")).toContainText(why);
  }
  // A tactic that cannot be played still tells what it does.
  await expect(page.locator("#effect")).toContainText("only the sum counts");
});

test("a flag tells why it was won, or with which cards it could still be taken", async ({ page }) => {
  await begin(page, table(["r1"]));
  await expect(page.locator("#flag-2")).toHaveAccessibleName(/Straight flush 6/);
  await page.locator("#flag-2").click();
  await expect(page.getByRole("dialog")).toContainText("Mei could still beat Straight flush 6");
  await expect(page.getByRole("img", { name: "yellow 8", exact: true })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.locator("#flag-3").click();
  await expect(page.getByRole("dialog")).toContainText("Ann won it: Three of a kind 12 beats Flush 12");
  await page.keyboard.press("Escape");
  await press(page, "pile-unseen table-unseen");
  await expect(page.getByRole("dialog")).toContainText("46 troops");
});

test("a hand is sorted or dragged into an order that is kept, and a card is dragged to a flag", async ({ page }) => {
  const aids = { hints: false, odds: true, unseen: false };
  await begin(page, table(["r9", "y2", "b5"]), { terms: { aids } });
  await expect(page.locator("#flag-1")).toHaveAccessibleName(/Your chance: \d+%/);
  await page.locator("#pile-sort").click();
  expect(await handIds(page)).toEqual(["y2", "b5", "r9"]);
  await drag(page, "hand-r9", "hand-y2");
  await page.reload();
  await page.locator("#cover").click();
  expect(await handIds(page)).toEqual(["r9", "y2", "b5"]);
  await drag(page, "hand-b5", "flag-6");
  expect((await storedGame(page)).moves()).toEqual(["play b5 6"]);
});
