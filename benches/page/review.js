// From the tap on Review to its first screen, and to the end of the closer look.

import { GAMES } from "./site.js";
import { selfPlayed, sit } from "./support.js";

const COUNT = 3;

/**
 * The CPU time of the page and its worker.
 * @param {import("@playwright/test").CDPSession} session
 */
async function cpuSeconds(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** @param {import("./site.js").Site} site */
export async function review(site) {
  const session = await site.browser.newBrowserCDPSession();
  for (const name of GAMES) {
    for (let at = 0; at < COUNT; at++) {
      const [page, game] = [await site.tablet(), selfPlayed(name, 2, `review${at}`)];
      await sit(page, game);
      const [start, used] = [performance.now(), await cpuSeconds(session)];
      await page.locator("#review").click();
      const lap = async (/** @type {import("@playwright/test").Locator} */ sign) => {
        await sign.waitFor({ timeout: 300_000 });
        const [clock, cpu] = [(performance.now() - start) / 1000, (await cpuSeconds(session)) - used];
        return `${clock.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`;
      };
      const first = await lap(page.locator("#luck"));
      const settled = await lap(page.locator("#review-state", { hasNotText: "%" }));
      console.log(`  ${name} for 2, ${game.moves().length} moves: first screen ${first}, settled ${settled}`);
      await page.close();
    }
  }
}
