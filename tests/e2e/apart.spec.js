import { inflateRawSync } from "node:zlib";

import jsQR from "jsqr";

import { Envelopes } from "../../www/relays/envelope.js";
import { POLICIES } from "../js/stand-in.js";
import { expectAccessible } from "./support/accessible.js";
import { clicks, expectFairDeal, host, invitation, join, playTurn, reach, takeLink, turnComes } from "./support/apart.js";
import { Game, played } from "./support/games.js";
import { RealRelay, standIn } from "./support/relays.js";
import { hand, handIds, menu, press, sit, SIZES, stock, storedGame, storedKeys, storedSave } from "./support/table.js";
import { test as base, expect } from "./support/test.js";

/** Long enough for a relay's timeout and a few tries after it. */
const PATIENT = { timeout: 30_000 };

const test = base.extend({
  /** Stops whatever it is given when the test ends. */
  // eslint-disable-next-line no-empty-pattern
  running: async ({}, use) => {
    const servers = [];
    await use(async (starting) => servers[servers.push(await starting) - 1]);
    for (const server of servers) await server.stop();
  },
  relay: async ({ running }, use) => use(await running(RealRelay.start())),
  /** Opens a page with empty storage. Its `sockets` are the addresses that it has called. */
  device: async ({ browser, baseURL }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (size = "phone", options = {}) => {
      const settings = { baseURL, viewport: SIZES[size], serviceWorkers: "block", reducedMotion: "reduce" };
      const context = await browser.newContext({ ...settings, ...options });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => request.url().startsWith(baseURL) || errors.push(request.url()));
      const page = await context.newPage();
      page.sockets = [];
      page.on("websocket", (socket) => page.sockets.push(socket.url()));
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** Ann hosts a game of Battle Line, and Mei joins it. */
async function annAndMei(device, relays) {
  const [ann, mei] = [await device(), await device()];
  const link = await host(ann, "battle-line", relays);
  await join(mei, link, 1, "Mei");
  await turnComes(ann);
  await expect(hand(mei)).toHaveCount(9);
  return { ann, mei, link };
}

async function scan(page) {
  const picture = await page.locator("#qr-code").evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(300, 300).getContext("2d");
    pen.drawImage(image, 0, 0, 300, 300);
    return btoa(Array.from(pen.getImageData(0, 0, 300, 300).data, (byte) => String.fromCharCode(byte)).join(""));
  });
  return jsQR(new Uint8ClampedArray(Buffer.from(picture, "base64")), 300, 300).data;
}

test("two phones scan a tablet's code, play Battle Line to its end, and go on to the next game", async ({ device, relay }) => {
  const tablet = await device("tablet");
  await stock(tablet, { relays: relay.url });
  await tablet.goto("./");
  await press(tablet, "battle-line-friends where-1");
  await expect(tablet.locator("#relay-notice")).toContainText(relay.url);
  expect(tablet.sockets).toEqual([]);
  await press(tablet, "start stand-0");
  const link = await invitation(tablet);
  expect(await scan(tablet)).toBe(link);
  await expectAccessible(tablet);

  const phones = [await device(), await device("phone", { locale: "zh-TW" })];
  await phones[0].goto(link);
  await expect(phones[0].getByRole("dialog")).toContainText("Battle Line");
  expect(phones[0].sockets).toEqual([]);
  await join(phones[0], link, 0, "<b>Ann</b>");
  await join(phones[1], link, 1, "美");
  await expect(tablet.locator("#dialog")).toBeHidden();
  await expect(tablet.locator("#person-0")).toContainText("<b>Ann</b>");
  await turnComes(phones[0]);
  await expectAccessible(phones[0]);
  await press(phones[0], "apart-strip unfold-connection hand-only room-done");

  const dealt = await Promise.all(phones.map(handIds));
  for (let seat = 0; seat !== null; seat = (await playTurn(phones[seat])).turn()) expect(await hand(tablet).count()).toBe(0);
  await expectFairDeal([tablet, ...phones]);
  await menu(tablet, "export");
  const record = inflateRawSync(Buffer.from((await tablet.locator("#link").inputValue()).split("=").at(-1), "base64url"));
  const start = Game.load(String(record)).at(0);
  expect([0, 1].map((seat) => start.view(seat).hand.toSorted())).toEqual(dealt.map((cards) => cards.toSorted()));
  await press(tablet, "dialog-close");

  await press(phones[0], "rematch");
  await press(phones[1], "accept");
  await expect.poll(async () => (await storedGame(tablet)).view().names).toEqual(["美", "<b>Ann</b>"]);
  await playTurn(phones[1]);
  await reach(tablet, 2);

  const stranger = new Envelopes("another room", "stranger");
  const events = await relay.events();
  expect(events.length).toBeGreaterThan(2);
  for (const event of events) expect(stranger.open(event)).toBeUndefined();
});

test("Blox for four goes on through a shared device, a reload and a relay that restarts empty", async ({ device, relay }) => {
  const [shared, omar, zoe] = [await device("tablet"), await device(), await device()];
  const link = await host(shared, "blox", [relay.url], "count-2");
  await press(shared, "sit-1");
  await join(omar, link, 2, "Omar");
  await join(zoe, link, 3, "Zoë");
  const mishaps = {
    3: () => zoe.reload(),
    7: () => turnComes(zoe).then(() => relay.stop()),
    8: async () => {
      await expect(zoe.locator("#delivery")).toHaveText("Needs a link");
      await expect(shared.locator("#apart-trouble")).toContainText("No relay can be reached");
      await relay.run();
      await expect(zoe.locator("#delivery")).toHaveText("✓✓ Delivered", PATIENT);
    },
  };
  for (let turn = 0; turn < 10; turn++) {
    await mishaps[turn]?.();
    const page = [shared, shared, omar, zoe][turn % 4];
    if (page === shared) await turnComes(page).then(() => clicks(page)("cover"));
    await playTurn(page);
    if (page === shared) await clicks(page)("hand-over");
  }
  await menu(omar, "end");
  await press(omar, "resign-2 agree");
  await expectFairDeal([shared, omar, zoe]);
});

test("a slow game waits in the inbox, and its mover sees whether the other device has the move", async ({ device, relay }) => {
  const { ann, mei } = await annAndMei(device, [relay.url]);
  const putAway = (page) => menu(page, "home").then(() => page.goto("relays.txt"));
  await putAway(mei);
  await playTurn(ann, { withScout: false });
  await expect(ann.locator("#delivery")).toHaveText("✓ Sent, not seen yet");
  await expect(hand(ann)).toHaveCount(8);
  await press(ann, "nudge");
  await expect(ann.locator("#link")).toHaveValue(/^Mei, it is your turn in Battle Line: http/);
  await press(ann, "dialog-close");
  await putAway(ann);

  await mei.goto("./");
  await expect(mei).toHaveTitle(/^\(1\)/);
  await mei.locator("#inbox .open").click();
  await playTurn(mei, { withScout: false });
  await expect(mei.locator("#delivery")).toHaveText("✓ Sent, not seen yet");
  await putAway(mei);
  await ann.goto("./");
  await expect(ann.locator("#inbox")).toContainText(/Your turn against Mei.*Mei played/);
  await expectAccessible(ann);
  await ann.locator("#inbox .open").click();
  await expect(hand(ann)).toHaveCount(9);
});

test("one relay that keeps events is enough, beside one of each other policy", async ({ device, running }) => {
  const relays = await Promise.all(POLICIES.map((policy) => running(standIn(policy))));
  const { ann, mei } = await annAndMei(device, relays.map(({ url }) => url).reverse());
  for (const page of [ann, mei, ann, mei]) await playTurn(page);
  await turnComes(ann);
  for (const relay of relays.filter(({ policy }) => policy !== "rate-limited")) expect(relay.refused, relay.policy).toBeLessThanOrEqual(2);
  await press(ann, "apart-strip unfold-connection");
  const stateOf = (policy) => ann.locator("#relay-states li", { hasText: relays[POLICIES.indexOf(policy)].url }).locator(".dot");
  await expect(stateOf("hangs")).toHaveText("cannot be reached", PATIENT);
  await expect(stateOf("pow")).toHaveText("refuses our messages");
  await expect(stateOf("keeps")).toHaveText("works");
  await expect(ann.locator("#apart-trouble")).toHaveCount(0);
});

test("a clock that is an hour fast stops no move, and what is no message changes nothing", async ({ device, running }) => {
  const relay = await running(standIn("keeps"));
  const { ann, mei } = await annAndMei(device, [relay.url]);
  await ann.clock.setSystemTime(Date.now() + 3_600_000);
  await playTurn(ann);
  await turnComes(mei);
  expect(relay.refused).toBeGreaterThan(0);

  const before = await storedSave(mei);
  const [event] = relay.events.values();
  for (const text of ["", "{", "null", '["EVENT","rooms-1"]', '["EVENT","rooms-1",{"content":7}]', "[".repeat(90_000)]) relay.sendToAll(text);
  relay.keep({ ...event, created_at: event.created_at + 100, pubkey: "0".repeat(64) });
  for (let count = 0; count < 5000; count++) relay.sendToAll("[]");
  await expect.poll(() => mei.sockets.length).toBeGreaterThan(1);
  expect(await storedSave(mei)).toEqual(before);
});

test("when no relay takes a move, the page says so and the game goes on by a link", async ({ device, running }) => {
  const relay = await running(standIn("keeps"));
  const { ann, mei } = await annAndMei(device, [relay.url]);
  relay.policy = "blocked";
  await playTurn(ann, { withScout: false });
  await expect(ann.locator("#apart-trouble")).toContainText("No relay takes your move");
  await mei.goto(await takeLink(ann));
  relay.policy = "keeps";
  await mei.reload();
  await playTurn(mei);
  await turnComes(ann);
});

test("by links, neither one's own link nor going on through relays shows the other hand", async ({ device, relay }) => {
  const [ann, mei] = [await device(), await device()];
  const game = played("battle-line", 2);
  await ann.route("**/relays.txt", (route) => route.fulfill({ body: relay.url }));
  await sit(ann, game);
  await menu(ann, "players");
  await press(ann, "play-apart stays-0 uses-relays go-apart");
  await join(mei, await invitation(ann), 1);
  await ann.goto(await takeLink(mei));
  await mei.goto(await takeLink(ann, "cover send"));
  await ann.goto(await takeLink(mei));
  await playTurn(ann, { withScout: false });
  const own = await handIds(ann);
  const link = await takeLink(ann);
  await mei.goto(link);
  await expect.poll(() => handIds(mei)).toEqual(game.view(1).hand);
  expect([ann.sockets, mei.sockets]).toEqual([[], []]);

  await ann.goto(link);
  await expect(ann.locator("#line")).toContainText("Mei");
  await expect(ann.getByRole("dialog")).toHaveCount(0);
  const stranger = await device();
  await stranger.goto(link);
  await expect(stranger.locator("body")).toContainText("not in this browser");

  await press(ann, "apart-strip unfold-connection use-relays agree");
  await expect(ann.locator("#sit-1")).toHaveCount(0);
  expect(await handIds(ann)).toEqual(own);
  // With nobody else to ask, Ann gets the seat at once, but not its cards.
  await press(ann, "take-1 agree tool-log");
  await expect(ann.getByRole("dialog")).toContainText("Cards were dealt again");
  expect((await storedGame(ann)).view(1).hand.toSorted()).not.toEqual(game.view(1).hand.toSorted());
});

test("an onlooker gets a lost phone's seat only by consent, and not its hand", async ({ device, relay }) => {
  const { ann, mei, link } = await annAndMei(device, [relay.url]);
  const [kept, lost] = [await handIds(ann), await handIds(mei)];
  await mei.close();
  const spare = await device();
  await spare.goto(link);
  await press(spare, "join take-1 agree");
  await expect(ann.locator("#request")).toContainText("take over Mei's seat");
  await expect(hand(spare)).toHaveCount(0);
  await press(ann, "accept");
  await expect(hand(spare)).toHaveCount(9);
  expect((await handIds(spare)).toSorted()).not.toEqual(lost.toSorted());
  expect(await handIds(ann)).toEqual(kept);
  await playTurn(ann);
  await playTurn(spare);
  await press(ann, "tool-log");
  await expect(ann.locator("#dialog")).toContainText("Cards were dealt again");
});

test("a second tab shares its device's seat, and with the game deleted the page calls nobody", async ({ device, relay }) => {
  const { ann, mei, link } = await annAndMei(device, [relay.url]);
  const second = await mei.context().newPage();
  await second.goto(link);
  for (const page of [ann, second, ann, mei]) await playTurn(page);
  await turnComes(ann);
  expect(await storedKeys(mei, "game/")).toHaveLength(1);
  await second.close();
  await menu(mei, "home");
  await mei.locator(".dots").click();
  await press(mei, "delete-game agree");
  await expect(ann.locator("#news")).toContainText("Mei has left the game.");
  await expect.poll(() => storedKeys(mei, "apart/")).toEqual([]);
  mei.sockets.length = 0;
  await mei.reload();
  await press(mei, "blox-friends");
  expect(mei.sockets).toEqual([]);
});

test("relays are edited and tested in Settings, and the site's own list is only named", async ({ device, relay, running }) => {
  const policies = ["blocked", "hangs", "drops"];
  const bad = await Promise.all(policies.map(async (policy) => (await running(standIn(policy))).url));
  const page = await device();
  await page.route("**/relays.txt", (route) => route.fulfill({ body: `# The host's\n${bad[0]}\n` }));
  await page.goto("./");
  await press(page, "settings relays");
  await expect(page.locator("#relay-list")).toHaveValue(bad[0]);
  await page.locator("#relay-list").fill([relay.url, ...bad].join("\n"));
  expect(page.sockets).toEqual([]);
  await press(page, "relays-test");
  const verdicts = ["works", "refuses our messages", "cannot be reached", "refuses our messages"];
  await expect(page.locator("#relay-states .dot")).toHaveText(verdicts, PATIENT);
  await expectAccessible(page);
  await press(page, "relays-save dialog-close blox-friends where-1");
  await expect(page.locator("#relay-notice")).toContainText(relay.url);
});
