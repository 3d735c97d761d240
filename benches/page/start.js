// From a reload to the painted start screen, with and without a full shelf.

import { spread } from "./figures.js";
import { GAMES, slowDown } from "./site.js";
import { played, saveOf, stock } from "./support.js";

const SHELVES = [0, 500];
const RELOADS = 15;

/** Notes the time of the first task after the frame that shows the start screen. */
export function watch() {
  const shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.getElementById("blox-computer")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
  Reflect.set(window, "shown", shown);
}

/**
 * Both games in turn, one in five unfinished.
 * @param {number} count
 */
function shelf(count) {
  const item = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    const game = played(GAMES[at % 2], 2, at % 5 === 0 ? 30 : Infinity);
    return [`game/${at}`, { ...saveOf(game, {}, String(at)), updated: Date.now() - at * 3_600_000 }];
  };
  return Object.fromEntries(Array.from({ length: count }, item));
}

/** @param {import("./site.js").Site} site */
export async function start(site) {
  for (const count of SHELVES) {
    const page = await site.tablet();
    await page.addInitScript(watch);
    // The shelf goes in from another tab, so that its script is no part of a reload.
    const other = await page.context().newPage();
    await stock(other, shelf(count));
    await other.goto("./");
    await other.close();
    await page.goto("./");
    if (count > 0) await page.getByRole("heading", { name: String(count * 0.8) }).waitFor();
    await slowDown(page);
    const times = [];
    for (let run = 0; run < RELOADS; run++) {
      await page.reload();
      times.push(await page.evaluate(() => Reflect.get(window, "shown")));
    }
    console.log(`  ${count} saved games: ${spread(times, "ms")}`);
    await page.context().close();
  }
}
