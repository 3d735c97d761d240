// Devices in a live game, each a browser context of its own.

import { deflateRawSync, inflateRawSync } from "node:zlib";

import { expect } from "@playwright/test";

import { nextMove, PREFIX, saveOf } from "./games.js";
import { make, menu, press, stock, storedSave } from "./table.js";

/** Takes `game` live on `page`, through `relays` alone, and returns the invitation. */
export async function host(page, game, relays, terms = {}) {
  const settings = { autoCover: false };
  await stock(page, { "game/test": saveOf(game, { isApart: true, seats: [], ...terms }), open: "test", settings, relays: relays.join("\n") });
  await page.goto("./");
  await menu(page, "go-live");
  await expect(page.locator("#live-relays")).toContainText(relays[0]);
  await press(page, "live-host");
  return page.locator("#live-link").inputValue();
}

/** Accepts an invitation, and takes a seat, or with none only watches. */
export async function join(page, link, seat, name = "") {
  await page.goto(link);
  await press(page, "live-join");
  if (name) await page.locator("#live-name").fill(name);
  await press(page, seat === undefined ? "live-done" : `live-sit-${seat}`);
}

/** The same invitation, by another way to its relay. */
export function rerouted(link, relay) {
  const [address, payload] = link.split("#live=");
  const [version, secret] = inflateRawSync(Buffer.from(payload, "base64url")).toString().split("\n");
  return `${address}#live=${deflateRawSync([version, secret, relay].join("\n")).toString("base64url")}`;
}

/** Waits until a page has stored the moves of `game`. */
export async function reach(page, game) {
  const ending = `\nend ${game.moves().length}\n`;
  const hasStored = ([prefix, ending]) =>
    JSON.parse(localStorage.getItem(`${prefix}game/${history.state?.route.game?.id}`))?.record.endsWith(ending);
  await page.waitForFunction(hasStored, [PREFIX, ending], { polling: 10 });
}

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

/** Plays the mover's turn on `page`, once the game has got there. */
export async function playTurn(page, game, tap = clicks(page)) {
  await reach(page, game);
  const seat = game.turn();
  while (game.turn() === seat) await make(page, game, nextMove(game), tap);
}

export async function expectOneRecord(pages) {
  const records = async () => new Set(await Promise.all(pages.map(async (page) => (await storedSave(page)).record)));
  await expect.poll(async () => (await records()).size, { timeout: 30_000 }).toBe(1);
}
