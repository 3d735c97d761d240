// The taps that are timed: turns of people who pass the tablet, on a table that is well filled.

import { touch } from "./site.js";
import { played, sit, takeTurn } from "./support.js";

/** Each with its players, and the moves before the first tap. */
const TABLES = /** @type {const} */ ([
  ["blox", 4, 30],
  ["battle-line", 2, 40],
]);
const TURNS = 20;
/** The first look at the table. */
const LOOK_MS = 1000;
/** Longer than a card's flight. The next tap cuts a longer animation short, as a quick player's does. */
const REST_MS = 700;
/** How long a finger stays down. */
const PRESS_MS = Number(process.env.PRESS_MS ?? 80);

/**
 * Yields each table, with a function that plays its turns and counts their taps.
 * @param {import("./site.js").Site} site
 */
export async function* tables(site) {
  for (const [name, players, moves] of TABLES) {
    const [page, game] = [await site.tablet(), played(name, players, moves)];
    await sit(page, game);
    await page.waitForTimeout(LOOK_MS);
    const playTurns = async () => {
      let count = 0;
      const tap = async (/** @type {string} */ id) => {
        count++;
        await touch(page, id, PRESS_MS);
        await page.waitForTimeout(REST_MS);
      };
      for (let turn = 0; turn < TURNS && game.turn() !== null; turn++) await takeTurn(page, game, tap);
      return count;
    };
    console.log(`  ${name} for ${players}`);
    yield { page, playTurns };
    await page.close();
  }
}
