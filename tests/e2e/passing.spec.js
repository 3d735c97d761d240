import { played, positioned } from "./support/games.js";
import * as table from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const { centre, hand, handIds, make, menu, press, sit, storedGame, takeTurn } = table;

/** Two games that differ in all that is hidden, and in nothing else, each with a first turn. */
const TWINS = {
  blox: [
    [{ hands: ["kwwww", "ggggg"], deck: "rr" }, ["enter d1"]],
    [{ hands: ["kggrr", "kkkww"], deck: "wk" }, ["enter d1"]],
  ],
  "battle-line": [
    [{ hands: [["r1", "g5"], ["b1", "b2"]], troopDeck: ["y4", "y5"] }, ["play r1 1", "draw troop"]],
    [{ hands: [["r1", "p9"], ["o7", "g8"]], troopDeck: ["b6", "r9"] }, ["play r1 1", "draw troop"]],
  ],
};

/** Every pixel of the canvas, and all of the DOM, the spoken text included. */
const everything = (page) =>
  page.evaluate(() => ({
    pixels: document.getElementById("canvas").toDataURL(),
    dom: document.body.outerHTML.replace(/ (data-guarded|aria-disabled)="\w*"/g, ""),
  }));

for (const [name, twins] of Object.entries(TWINS)) {
  test(`in ${name}, nothing hidden is on the page while it is covered, or after the background`, async ({ context }) => {
    const seen = [];
    for (const [position, moves] of twins) {
      const towers = name === "blox" ? { towers: { e5: "kw", e7: "gr" } } : {};
      const [page, game] = [await context.newPage(), positioned({ game: name, ...towers, ...position })];
      await page.emulateMedia({ reducedMotion: "reduce" });
      await sit(page, game);
      await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.loaded)));
      const whenArmed = () => expect(page.locator("#cover")).toBeEnabled().then(() => everything(page));
      const before = await whenArmed();
      await page.locator("#cover").click();
      const lifted = await everything(page);
      for (const move of moves) await make(page, game, move);
      await page.locator("#hand-over").click();
      const covered = await whenArmed();
      await page.locator("#cover").click();
      await page.locator("#tool-log").click();
      await table.setVisibility(page, true);
      seen.push({ before, lifted, covered, hidden: await whenArmed() });
      await page.evaluate(() => localStorage.clear());
      await page.close();
    }
    for (const moment of ["before", "covered", "hidden"]) expect(seen[0][moment], moment).toEqual(seen[1][moment]);
    expect(seen[0].lifted.pixels).not.toEqual(seen[1].lifted.pixels);
  });
}

test("the mover sees what they drew, and the next player what happened", async ({ page }) => {
  const game = positioned({ game: "battle-line", ...TWINS["battle-line"][0][0] });
  await sit(page, game);
  await page.locator("#cover").click();
  for (const move of ["play r1 1", "draw troop"]) await make(page, game, move);
  await expect(page.locator("#detail")).toContainText("Ann drew yellow 4.");
  await page.locator("#hand-over").click();
  await page.locator("#cover").click();
  await expect(page.locator("#detail")).toHaveText("Ann played red 1 at flag 1.");
  expect(await handIds(page)).toEqual(["b1", "b2"]);
});

test("a tap on the new card as the cover comes, or a finger that was down before it, shows no hand", async ({ page }) => {
  const game = positioned({ game: "battle-line", ...TWINS["battle-line"][0][0] });
  await page.clock.install();
  await sit(page, game);
  const button = await centre(page, "cover");
  await press(page, "cover hand-r1 flag-1 pile-troop");
  await page.clock.pauseAt(Date.now() + 1500);
  const newCard = await centre(page, "hand-y4");
  await page.mouse.move(...button);
  await page.mouse.down();
  await page.locator("#hand-over").press("Enter");
  await page.clock.runFor(5000);
  await page.mouse.up();
  await page.mouse.click(...newCard);
  expect(await centre(page, "cover")).not.toEqual(button);
  await expect(page.locator("#cover")).toBeEnabled();
  await expect(hand(page)).toHaveCount(0);
  await press(page, "cover");
  expect(await handIds(page)).toEqual(["b1", "b2"]);
});

test("a double tap, a held key or a held drag does not carry over", async ({ page }) => {
  const game = played("blox", 2);
  await page.clock.install();
  await sit(page, game);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator("#cover").click();
  await make(page, game, game.legalMoves()[0], (id) => page.locator(`#${id}`).click({ clickCount: id === "confirm" ? 2 : 1 }));
  await expect(page.locator("#hand-over")).toBeVisible();
  await page.clock.runFor(500);

  await page.locator("#hand-over").focus();
  await page.keyboard.down("Enter");
  await expect(page.locator("#cloth")).toBeFocused();
  await page.clock.runFor(1000);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await expect(hand(page)).toHaveCount(0);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.mouse.move(...(await centre(page, "hand-2")));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, "hand-3")));
  await table.setVisibility(page, true);
  await table.setVisibility(page, false);
  await page.clock.runFor(500);
  await page.mouse.up();
  await expect(page.locator("#cover")).toBeVisible();
});

test("a thumb that rests on a name shows no hand; its owner asks to look, and the log notes it", async ({ page }) => {
  const game = played("battle-line", 2);
  await page.clock.install();
  await sit(page, game);
  await page.locator("#seat-1").hover();
  await page.mouse.down();
  await page.clock.runFor(3000);
  await expect(hand(page)).toHaveCount(0);
  await page.mouse.up();
  await page.getByRole("button", { name: "I am Mei: show my hand" }).click();
  expect(await handIds(page)).toEqual(game.view(1).hand);
  await press(page, "end-peek tool-log");
  await expect(hand(page)).toHaveCount(0);
  await expect(page.getByRole("dialog")).toContainText("Mei looked at their hand.");
});

test("after the draw, undo takes the table's consent, reload or not, and the log says so", async ({ page }) => {
  const game = played("battle-line", 2);
  await sit(page, game);
  await takeTurn(page, game);
  await page.reload();
  for (const id of ["tool-undo", "decline"]) await page.locator(`#${id}`).click();
  expect((await storedGame(page)).moves()).toHaveLength(2);
  for (const id of ["tool-undo", "agree", "tool-log"]) await page.locator(`#${id}`).click();
  await expect(page.getByRole("dialog")).toContainText("With the table's consent, play went back to Ann.");
  expect((await storedGame(page)).moves()).toEqual([]);
});

test("open hands need no cover, and show every hand", async ({ page }) => {
  await sit(page, played("blox", 3));
  await menu(page, "settings");
  await page.locator("#open-now").click();
  await page.locator("#agree").click();
  await expect(page.locator("#cover")).toHaveCount(0);
  await expect(page.locator("#seat-2")).toHaveAccessibleName(/Hand: /);
});

for (const [button, line, why] of [
  ["resign-0", "Mei wins", "Ann resigned."],
  ["stop", "No winner", "The table agreed to stop."],
]) {
  test(`a game can end early: ${why}`, async ({ page }) => {
    await sit(page, played("blox", 2, 6));
    await menu(page, "end");
    await press(page, `${button} agree`);
    await page.reload();
    await expect(page.locator("#line")).toHaveText(line);
    await expect(page.locator("#detail")).toHaveText(why);
  });
}

test("the screen stays awake, if need be from the next tap on, and the storage is asked to persist", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.wakeLock.request = async (kind) => {
      if (window.asked.push(kind) === 2) throw new DOMException("no recent tap", "NotAllowedError");
      return { released: false, release: () => window.asked.push("release") };
    };
    navigator.storage.persist = async () => window.asked.push("persist");
  });
  await page.goto("./");
  await press(page, "blox-computer start tool-menu menu-home");
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual(["persist", "screen", "screen", "release"]);
});

test("a double tap never hits what its first half put under the finger", async ({ page }) => {
  const doubleTap = async (id) => {
    await page.clock.runFor(500);
    await page.locator(`#${id}`).dblclick();
  };
  await page.clock.install();
  await page.goto("./");
  await page.clock.pauseAt(Date.now() + 60_000);
  await doubleTap("blox-friends");
  await doubleTap("start");
  await expect(page.locator("#cover")).toBeVisible();
  await doubleTap("tool-menu");
  await doubleTap("menu-end");
  await expect(page.locator("#stop")).toBeVisible();
  await doubleTap("stop");
  await doubleTap("agree");
  await doubleTap("rematch");
  await expect(page.locator("#cover")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("in a match the first move alternates, and each player keeps their colour and their score", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const match = { format: { kind: "best-of", games: 3 }, played: [] };
  await sit(page, played("blox", 2), { terms: { match } });
  const badge = (seat) =>
    page.locator(`#seat-${seat}`).evaluate((plate) => {
      const { x, y, height } = plate.getBoundingClientRect();
      const [red, green] = document.getElementById("canvas").getContext("2d").getImageData(x + 36, y + height * 0.62, 1, 1).data;
      return red > green ? "red" : "green";
    });
  expect([await badge(0), await badge(1)]).toEqual(["red", "green"]);
  await press(page, "tool-menu menu-end resign-1 agree rematch");
  await page.reload();
  await expect(page.locator("#seat-0")).toHaveAccessibleName(/^Mei/);
  expect([await badge(0), await badge(1)]).toEqual(["green", "red"]);
  await expect(page.locator("#detail")).toHaveText("Game 2, best of 3: Ann (1), Mei (0).");
});
