// Devices in a game apart, each a browser context of its own. The deal is sealed, so they play by what they hold.

import { expect } from "@playwright/test";

import { PREFIX } from "./games.js";
import { make, press, stock, storedGame, storedSave } from "./table.js";

/** Ann sets up a game apart through `relays`, or with none by links. `choices` are taps in the form. */
export async function host(page, game, relays, choices = "") {
  await stock(page, { settings: { autoCover: false }, ...(relays.length > 0 && { relays: relays.join("\n") }) });
  await page.goto("./");
  await press(page, `${game}-friends where-1 ${choices} ${relays.length > 0 ? "" : "unfold uses-relays"}`.trim().replace(/ +/g, " "));
  await page.locator("#own-name").fill("Ann");
  await press(page, "start");
  return invitation(page);
}

export async function invitation(page) {
  await expect(page.locator("#invitation-state")).not.toHaveText("Connecting…", { timeout: 15_000 });
  return page.locator("#invitation-link").inputValue();
}

/** Accepts an invitation, and takes a seat, or with none only watches. */
export async function join(page, link, seat, name = "") {
  await page.goto(link);
  await press(page, "join");
  if (name) await page.locator("#own-name").fill(name);
  await press(page, seat === undefined ? "only-watch" : `sit-${seat}`);
}

/** The link in the dialog that `ids` open, without the words before it. */
export async function takeLink(page, ids = "send") {
  await press(page, ids);
  const text = await page.locator("#link").inputValue();
  await press(page, "dialog-close");
  return text.split(" ").at(-1);
}

/** Waits until a page has stored at least so many moves. */
export async function reach(page, count) {
  const hasStored = ([prefix, count]) =>
    /\nend (\d+)\n/.exec(JSON.parse(localStorage.getItem(`${prefix}game/${history.state?.route.game?.id}`))?.record)?.[1] >= count;
  await page.waitForFunction(hasStored, [PREFIX, count], { polling: 10 });
}

/** Waits until it is the turn of somebody at this page, and their cards have come. The title counts it. */
export const turnComes = (page) => page.waitForFunction(() => /^[(（]\d/.test(document.title), null, { polling: 10, timeout: 30_000 });

/** Clicks a target with no pointer, so that the guard against double taps holds nothing up. */
export const clicks = (page) => async (id) => {
  if (id === "cover") await expect(page.locator("#cover")).toBeEnabled();
  await page.evaluate((id) => {
    const target = document.getElementById(id);
    if (target.hasAttribute("data-guarded")) target.removeAttribute("aria-disabled");
    target.removeAttribute("data-guarded");
    target.click();
  }, id);
};

/** Plays a turn on `page` as Easy would, and returns the game as that device has it. */
export async function playTurn(page, { withScout = true } = {}) {
  await turnComes(page);
  let game = await storedGame(page);
  const seat = game.turn();
  while (game.turn() === seat) {
    const liked = game.suggest({ level: "easy", seed: String(game.moves().length) });
    const move = withScout || liked !== "scout" ? liked : game.legalMoves().find((move) => move !== "scout");
    await make(page, game, move, clicks(page));
    await reach(page, game.moves().length);
    if (game.turn() === seat && game.view().step === "return") await turnComes(page);
    game = await storedGame(page);
  }
  return game;
}

/** Waits until all have checked the deal, and so have one record. */
export async function expectFairDeal(pages) {
  for (const page of pages) await expect(page.locator("#deal-check")).toHaveAttribute("data-finding", "Fair", { timeout: 30_000 });
  const saves = await Promise.all(pages.map(storedSave));
  expect(new Set(saves.map((save) => save.record)).size).toBe(1);
}
