// How soon the start screen can be used over a slow network: on a first visit, and on a later one.

import { spread } from "./figures.js";
import { sessionOf, slowDown } from "./site.js";
import { watch } from "./start.js";

const VISITS = 5;
/** Lighthouse's "slow 4G": a round trip of 150 ms, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: (1.6 * 1024 * 1024) / 8,
  uploadThroughput: (750 * 1024) / 8,
};

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {boolean} isSlowed
 */
async function visit(context, isSlowed) {
  const page = await context.newPage();
  const session = await sessionOf(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  if (isSlowed) await slowDown(page);
  await page.addInitScript(watch);
  await page.goto("./");
  const millis = await page.evaluate(() => Reflect.get(window, "shown"));
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.close();
  return millis;
}

/** @param {import("./site.js").Site} site */
export async function visits(site) {
  for (const isSlowed of [false, true]) {
    const first = [];
    const later = [];
    for (let run = 0; run < VISITS; run++) {
      const context = await site.browser.newContext({ baseURL: site.url, deviceScaleFactor: 2 });
      first.push(await visit(context, isSlowed));
      later.push(await visit(context, isSlowed));
      await context.close();
    }
    console.log(isSlowed ? "  with the CPU slowed four times" : "  with the CPU at full speed");
    console.log(`    first visit: ${spread(first, "ms")}`);
    console.log(`    later visit: ${spread(later, "ms")}`);
  }
}
