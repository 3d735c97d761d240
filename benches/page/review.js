// From the tap on Review to the list of costliest moves.

import { spread } from "./figures.js";
import { GAMES } from "./site.js";
import { played, sit } from "./support.js";

const COUNT = 5;

/** @param {import("./site.js").Site} site */
export async function review(site) {
  for (const name of GAMES) {
    const [seconds, moves] = /** @type {number[][]} */ ([[], []]);
    for (let at = 0; at < COUNT; at++) {
      const [page, game] = [await site.tablet(), played(name, 2, Infinity, { seed: `review${at}` })];
      await sit(page, game);
      await page.locator("#review").click();
      const start = performance.now();
      await page.waitForFunction(() => document.getElementById("costliest"), null, { polling: 100, timeout: 300_000 });
      seconds.push((performance.now() - start) / 1000);
      moves.push(game.moves().length);
      await page.close();
    }
    console.log(`  ${name} for 2, of ${Math.min(...moves)} to ${Math.max(...moves)} moves: ${spread(seconds, "s", 1)}`);
  }
}
