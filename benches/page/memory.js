// What one page holds on to, over many games against the computer.

import { GAMES, sessionOf, touch } from "./site.js";
import { make, storedGame } from "./support.js";

/** @import { Page } from "@playwright/test" */

const COUNT = 50;
const EVERY = 10;

/** @param {Page} page */
async function playToTheEnd(page) {
  const tap = (/** @type {string} */ id) => touch(page, id);
  for (let game = await storedGame(page); game.turn() !== null; game = await storedGame(page)) {
    // A tap skips the computer's pause.
    if (game.turn() === 1) await tap("line");
    while (game.turn() === 0) await make(page, game, game.suggest({ level: "easy" }), tap);
  }
}

/**
 * Starting the module again only returns the instance that runs.
 * @param {string} url
 */
const wasmBytes = async (url) => (await (await import(url)).default()).memory.buffer.byteLength;

/** A bitmap's pixels lie outside the heap. */
function countBitmaps() {
  const [count, { transferToImageBitmap }, { close }] = [{ open: 0 }, OffscreenCanvas.prototype, ImageBitmap.prototype];
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    count.open++;
    return transferToImageBitmap.call(this);
  };
  ImageBitmap.prototype.close = function () {
    count.open--;
    close.call(this);
  };
  return count;
}

/** @param {import("./site.js").Site} site */
export async function memory(site) {
  const page = await site.tablet();
  await page.goto("./");
  const bitmaps = await page.evaluateHandle(countBitmaps);
  const session = await sessionOf(page);
  const module = new URL((await page.locator("#boot").getAttribute("data-js")) ?? "", site.url).href;
  const kb = (/** @type {number} */ bytes) => `${Math.round(bytes / 1000)} KB`;
  for (let count = 1; count <= COUNT; count++) {
    await page.locator(`#${GAMES[count % GAMES.length]}-computer`).click();
    await page.locator("#start").click();
    await playToTheEnd(page);
    await touch(page, "to-start");
    if (count % EVERY !== 0) continue;
    // The first collection runs the finalisers, and the second frees what they let go.
    for (let pass = 0; pass < 2; pass++) {
      await page.waitForTimeout(500);
      await session.send("HeapProfiler.collectGarbage");
    }
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const [own, workers] = [await page.evaluate(wasmBytes, module), await page.workers()[0].evaluate(wasmBytes, module)];
    console.log(
      `  after ${count} games: heap ${kb(usedSize)}, wasm ${kb(own)} and ${kb(workers)} in the worker, ` +
        `${nodes} nodes, ${jsEventListeners} listeners, ${(await bitmaps.jsonValue()).open} bitmaps`,
    );
  }
  await page.close();
}
