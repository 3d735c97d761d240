// Live play on a local relay: how soon a move shows on the other devices, how soon a woken phone has caught
// up, and what a whole game sends.

import { spread } from "./figures.js";
import { host, join, lineTo, played, playTurn, press, reach, RealRelay, rerouted, setVisibility, SIZES } from "./support.js";

/** @import { Page } from "@playwright/test" */
/** @import { Site } from "./site.js" */

const TABLES = /** @type {const} */ ([
  ["battle-line", 2],
  ["blox", 4],
]);
/** After every so many turns, a phone sleeps through one. */
const SLEEP_EVERY = 4;
/** Time for a move's animation to end, as it does while the next player thinks. */
const THINKING_MILLIS = Number(process.env.THINKING_MILLIS ?? 1500);

/** Runs in the page. It notes the time of each click and waking, and of the first frame after a move is stored. */
function keepTimes() {
  const now = () => performance.timeOrigin + performance.now();
  const times = { clicked: 0, woken: 0, shown: /** @type {Record<string, number>} */ ({}) };
  Object.assign(window, { times });
  addEventListener("click", () => (times.clicked = now()), { capture: true });
  addEventListener("visibilitychange", () => (times.woken = now()), { capture: true });
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ text) {
    const moves = /\\nend (\d+)/.exec(text)?.[1];
    if (moves) requestAnimationFrame(() => setTimeout(() => (times.shown[moves] ??= now())));
    setItem.call(this, key, text);
  };
}

/**
 * @param {Page} page
 * @param {string} path Within the page's `times`.
 * @returns {Promise<number>}
 */
const timeOf = async (page, path) =>
  (await page.waitForFunction((path) => path.split(".").reduce((it, key) => it[key], /** @type {any} */ (window).times), path, { polling: 50 })).jsonValue();

/**
 * @param {Site} site
 * @param {{ width: number, height: number }} viewport
 * @param {number[]} sent Gets the size of each event that the device sends.
 */
async function device(site, viewport, sent) {
  const context = await site.browser.newContext({ viewport, baseURL: site.url, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(keepTimes);
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => String(payload).startsWith('["EVENT"') && sent.push(payload.length));
  });
  return page;
}

/**
 * A tablet as the table, and a phone for each player.
 * @param {Site} site
 * @param {string} name
 * @param {number} players
 */
async function playGame(site, name, players) {
  const relay = await RealRelay.start();
  const line = await lineTo(relay);
  const game = played(name, players);
  const [sent, delays, wakings] = /** @type {number[][]} */ ([[], [], []]);
  const tablet = await device(site, SIZES.tablet, sent);
  const link = await host(tablet, game, [relay.url]);
  await press(tablet, "live-done");
  const phones = [];
  for (let seat = 0; seat < players; seat++) {
    phones.push(await device(site, SIZES.phone, sent));
    await join(phones[seat], seat === 0 ? rerouted(link, line.url) : link, seat);
  }

  const sleeper = phones[0];
  let turns = 0;
  for (; game.turn() !== null; turns++) {
    const mover = phones[game.turn()];
    const isAsleep = turns % SLEEP_EVERY === 1 && mover !== sleeper;
    await reach(mover, game);
    await mover.waitForTimeout(THINKING_MILLIS);
    if (isAsleep) await setVisibility(sleeper, true).then(line.goDead);
    await playTurn(mover, game);
    const shown = `shown.${game.moves().length}`;
    const clicked = await timeOf(mover, "clicked");
    for (const page of [tablet, ...phones]) {
      if (page !== mover && !(isAsleep && page === sleeper)) delays.push((await timeOf(page, shown)) - clicked);
    }
    if (isAsleep) {
      await setVisibility(sleeper, false);
      wakings.push((await timeOf(sleeper, shown)) - (await timeOf(sleeper, "woken")));
    }
  }

  const kilobytes = sent.reduce((sum, bytes) => sum + bytes) / 1000;
  console.log(`  ${name} for ${players}, on ${players + 1} devices`);
  console.log(`    last tap to the move's first frame elsewhere: ${spread(delays, "ms")}`);
  console.log(`    waking to having caught up: ${spread(wakings, "ms")}`);
  console.log(`    ${turns} turns sent ${sent.length} events, ${kilobytes.toFixed(0)} KB in all; the largest ${Math.max(...sent)} bytes`);
  for (const page of [tablet, ...phones]) await page.context().close();
  line.stop();
  await relay.stop();
}

/** @param {Site} site */
export async function live(site) {
  for (const [name, players] of TABLES) await playGame(site, name, players);
}
