// Play apart, through stand-ins for public relays: the deal, a move's way to the other devices, what the relays are
// asked to take, and the inbox.

import { spread } from "./figures.js";
import { slowDown } from "./site.js";
import { host, invitation, join, menu, playTurn, press, reach, SIZES, standIn, turnComes } from "./support.js";

/** @import { Page } from "@playwright/test" */
/** @import { Site } from "./site.js" */

/** As many as the site has. */
const RELAYS = 6;
const TURN_MILLIS = 10_000;
/** Games are cut short after so many turns. */
const TURNS = { limited: 84, awake: 30 };
const DEALS = 5;
const GAMES_IN_INBOX = 20;

/** Runs in the page. It notes the time of each click, of the first frame after a move is stored, and of a card's coming. */
function keepTimes() {
  const now = () => performance.timeOrigin + performance.now();
  const times = { clicked: 0, cards: 0, cardCame: 0, shown: /** @type {Record<string, number>} */ ({}) };
  Object.assign(window, { times });
  addEventListener("click", () => (times.clicked = now()), { capture: true });
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (/** @type {string} */ key, /** @type {string} */ text) {
    const moves = /\\nend (\d+)/.exec(text)?.[1];
    if (moves) requestAnimationFrame(() => setTimeout(() => (times.shown[moves] ??= now())));
    setItem.call(this, key, text);
  };
  new MutationObserver(() => {
    const { length } = document.querySelectorAll("#targets [id^=hand-]:not(#hand-reserve, #hand-joker)");
    if (length > times.cards) times.cardCame = now();
    times.cards = length;
  }).observe(document, { childList: true, subtree: true });
}

/**
 * @param {Page} page
 * @param {string} path Within the page's `times`.
 * @returns {Promise<number>}
 */
const timeOf = async (page, path) =>
  (await page.waitForFunction((path) => path.split(".").reduce((it, key) => it[key], /** @type {any} */ (window).times), path, { polling: 50 })).jsonValue();

/** @param {Page} page */
const cardsOf = (page) => page.evaluate(() => Number(/** @type {any} */ (window).times.cards));

/** @param {Site} site */
async function device(site, viewport = SIZES.phone) {
  const context = await site.browser.newContext({ viewport, baseURL: site.url, serviceWorkers: "block" });
  await context.addInitScript(keepTimes);
  return context.newPage();
}

/**
 * Runs `measure` with fresh relays, and closes all afterwards.
 * @param {Site} site
 * @param {string} policy
 * @param {(relays: { url: string, offered: number, refused: number }[]) => Promise<void>} measure
 */
async function withRelays(site, policy, measure) {
  const relays = await Promise.all(Array.from({ length: RELAYS }, () => standIn(policy)));
  await measure(relays);
  for (const context of site.browser.contexts()) await context.close();
  for (const relay of relays) relay.stop();
}

/**
 * A tablet as the table and a phone for each player, of whom the last has still to tap their seat.
 * @param {Site} site
 * @param {{ url: string }[]} relays
 * @param {string} game
 * @param {number} players
 */
async function gather(site, relays, game, players, withTablet = true) {
  const phones = await Promise.all(Array.from({ length: players }, () => device(site)));
  const first = withTablet ? await device(site, SIZES.tablet) : phones[0];
  const link = await host(first, game, relays.map(({ url }) => url), `count-${players - 2}`);
  if (withTablet) await press(first, "stand-0");
  for (const [seat, phone] of phones.slice(0, -1).entries()) if (phone !== first) await join(phone, link, seat);
  await phones[players - 1].goto(link);
  await press(phones[players - 1], "join");
  await phones[players - 1].locator(`#sit-${players - 1}`).waitFor();
  return { phones, all: [...new Set([first, ...phones])] };
}

/** @param {Site} site */
async function deal(site) {
  const /** @type {number[]} */ times = [];
  for (let run = 0; run < DEALS; run++) {
    await withRelays(site, "keeps", async (relays) => {
      const { phones } = await gather(site, relays, "blox", 4, false);
      await phones[3].waitForTimeout(2000);
      for (const phone of phones) await slowDown(phone);
      await press(phones[3], "sit-3");
      const came = await Promise.all(phones.map((phone) => timeOf(phone, "cardCame")));
      times.push(Math.max(...came) - (await timeOf(phones[3], "clicked")));
    });
  }
  console.log(`  Blox for 4, CPU slowed four times, from the last seat taken to the last hand: ${spread(times, "ms")}`);
}

/**
 * @param {Site} site
 * @param {string} policy
 * @param {string} name
 * @param {number} players
 * @param {number} turnMillis
 */
const play = (site, policy, name, players, turnMillis) =>
  withRelays(site, policy, async (relays) => {
    const { phones, all } = await gather(site, relays, name, players);
    await press(phones[players - 1], `sit-${players - 1}`);
    const [moves, cards] = /** @type {number[][]} */ ([[], []]);
    for (let turn = 0, seat = 0; seat !== null && turn < (turnMillis === TURN_MILLIS ? TURNS.limited : TURNS.awake); turn++) {
      const mover = phones[seat];
      await turnComes(mover);
      const held = await cardsOf(mover);
      const game = await playTurn(mover, { withScout: false });
      await mover.waitForTimeout(turnMillis);
      const clicked = await timeOf(mover, "clicked");
      for (const page of all) if (page !== mover) moves.push((await timeOf(page, `shown.${game.moves().length}`)) - clicked);
      // A card that has not come by the next move counts as that late. Some moves draw none.
      const came = await timeOf(mover, "cardCame");
      if (game.turn() !== null && (await cardsOf(mover)) < held) cards.push(turnMillis);
      else if (came > clicked) cards.push(came - clicked);
      seat = game.turn();
    }
    console.log(`  ${name} for ${players}, ${all.length} devices, ${turnMillis / 1000} s a turn, ${RELAYS} relays that are "${policy}"`);
    console.log(`    last tap to the move's first frame elsewhere: ${spread(moves, "ms")}`);
    console.log(`    last tap to the drawn card's face: ${spread(cards, "ms")}`);
    console.log(`    refused, of each relay's events: ${relays.map((it) => `${it.refused}/${it.offered}`).join(" ")}`);
  });

/**
 * Ann moves in each game while Mei's page is closed.
 * @param {Site} site
 */
const inbox = (site) =>
  withRelays(site, "keeps", async (relays) => {
    const [ann, mei] = [await device(site), await device(site)];
    const games = [];
    for (let count = 0; count < GAMES_IN_INBOX; count++) {
      const link = count === 0 ? host(ann, "battle-line", relays.map(({ url }) => url)) : press(ann, "battle-line-friends start").then(() => invitation(ann));
      await join(mei, await link, 1);
      await turnComes(ann);
      await ann.locator("#dialog").waitFor({ state: "hidden" });
      games.push(await ann.evaluate(() => history.state.route.game.id));
      for (const page of [ann, mei]) await menu(page, "home");
    }
    await mei.goto("relays.txt");
    for (const id of games) {
      await press(ann, `resume-${id}`);
      await reach(ann, (await playTurn(ann, { withScout: false })).moves().length);
      await menu(ann, "home");
    }
    await ann.waitForTimeout(2000);
    await ann.close();
    await mei.goto("./", { waitUntil: "commit" });
    const isRight = (/** @type {number} */ count) => document.querySelectorAll("#inbox [data-waiting]").length === count && performance.now();
    const time = await (await mei.waitForFunction(isRight, GAMES_IN_INBOX, { polling: 10 })).jsonValue();
    console.log(`  from opening the page to an inbox with ${GAMES_IN_INBOX} new moves: ${Number(time).toFixed(0)} ms`);
  });

/** @param {Site} site */
export async function live(site) {
  const parts = {
    deal: () => deal(site),
    inbox: () => inbox(site),
    awake: () => play(site, "keeps", "battle-line", 2, 2000).then(() => play(site, "keeps", "blox", 4, 2000)),
    limited: () => play(site, "rate-limited", "blox", 4, TURN_MILLIS),
  };
  for (const [name, part] of Object.entries(parts)) if (name.match(process.env.PART ?? "")) await part();
}
