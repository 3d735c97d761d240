import { deflateRawSync, inflateRawSync } from "node:zlib";

import jsQR from "jsqr";

import { Envelopes } from "../../www/live/envelope.js";
import { expectAccessible } from "./support/accessible.js";
import { played, PREFIX } from "./support/games.js";
import { clicks, expectOneRecord, host, join, playTurn, reach, rerouted } from "./support/live.js";
import { badRelay, lineTo, RealRelay } from "./support/relays.js";
import { hand, handIds, menu, press, setVisibility, SIZES, stock, storedGame, storedKeys } from "./support/table.js";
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

/** Ann hosts a game of Battle Line and sits down, and Mei joins it. */
async function annAndMei(device, relays) {
  const game = played("battle-line", 2);
  const ann = await device();
  const link = await host(ann, game, relays);
  await press(ann, "live-sit-0 live-done");
  const mei = await device();
  await join(mei, link, 1);
  await expect(ann.locator("#live-person-1")).toHaveText("Meiconnected");
  return { game, ann, mei, link };
}

async function scan(page) {
  const picture = await page.locator("#live-qr").evaluate(async (image) => {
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
  await press(tablet, "battle-line-friends way-3");
  await tablet.locator("#match").selectOption({ index: 1 });
  await expect(tablet.locator("#live-relays")).toContainText(relay.url);
  expect(tablet.sockets).toEqual([]);
  await press(tablet, "start");
  const link = await scan(tablet);
  expect(link).toBe(await tablet.locator("#live-link").inputValue());
  await expectAccessible(tablet);

  const phones = [await device(), await device("phone", { locale: "zh-TW" })];
  await phones[0].goto(link);
  await expect(phones[0].locator("#live-relays")).toContainText("rests on trust");
  expect(phones[0].sockets).toEqual([]);
  await join(phones[0], link, 0, "<b>Ann</b>");
  await join(phones[1], link, 1, "美");
  await expect(tablet.locator("#dialog")).toBeHidden();
  await expect(tablet.locator("#live-person-0")).toHaveText("<b>Ann</b>connected");
  await expect(phones[0]).toHaveTitle(/Your turn/);
  await expect(phones[1]).not.toHaveTitle(/輪到你了/);
  await expectAccessible(phones[0]);
  await press(phones[0], "live-strip live-hand-only live-done");

  const game = await storedGame(tablet);
  for (let turn = 0; game.turn() !== null; turn++) {
    const seat = game.turn();
    await reach(phones[seat], game);
    expect((await handIds(phones[seat])).sort()).toEqual([...game.view(seat).hand].sort());
    expect(await hand(tablet).count()).toBe(0);
    if (turn === 1) await expect(phones[1]).toHaveTitle(/輪到你了/);
    await playTurn(phones[seat], game);
  }
  await expectOneRecord([tablet, ...phones]);
  expect((await storedGame(tablet)).save()).toBe(game.save());

  await press(phones[0], "rematch");
  await press(phones[1], "accept");
  await expect.poll(async () => (await storedGame(tablet)).view().names).toEqual(["美", "<b>Ann</b>"]);
  await playTurn(phones[1], await storedGame(tablet));
  await expectOneRecord([tablet, ...phones]);

  const events = await relay.events();
  expect(events).toHaveLength(3);
  for (const { content } of events) expect(() => inflateRawSync(Buffer.from(content, "base64").subarray(24))).toThrow();
});

test("Blox for four goes on through a sleep, a reload and a relay that restarts empty", async ({ device, relay, running }) => {
  test.slow();
  const game = played("blox", 4);
  const shared = await device("tablet");
  const link = await host(shared, game, [relay.url]);
  await press(shared, "live-sit-0 live-sit-1 live-done");
  const line = await running(lineTo(relay));
  const [omar, zoe] = [await device(), await device()];
  await join(omar, rerouted(link, line.url), 2);
  await join(zoe, link, 3);

  const mishaps = {
    4: () => setVisibility(omar, true).then(line.goDead),
    6: async () => {
      expect((await storedGame(omar)).moves().length).toBeLessThan(game.moves().length);
      await setVisibility(omar, false);
    },
    11: () => zoe.reload(),
    15: async () => {
      await reach(zoe, game);
      await relay.stop();
    },
    16: async () => {
      await expect(zoe.locator("#live-delivery")).toHaveText("Not sent yet");
      await expect(shared.locator("#live-trouble")).toContainText("No relay can be reached");
      await relay.run();
      await expect(zoe.locator("#live-delivery")).toHaveText("✓ Sent", PATIENT);
    },
  };
  for (let turn = 0; game.turn() !== null; turn++) {
    await mishaps[turn]?.();
    const page = [shared, shared, omar, zoe][game.turn()];
    await reach(page, game);
    if (page === shared) await clicks(page)("cover");
    await playTurn(page, game);
    if (page === shared && game.turn() !== null) await clicks(page)("hand-over");
  }
  await expectOneRecord([shared, omar, zoe]);
  expect((await storedGame(omar)).save()).toBe(game.save());
});

test("a phone catches up with nobody else there, and plays the computer's seat itself", async ({ device, relay }) => {
  const game = played("battle-line", 3);
  const ann = await device();
  const link = await host(ann, game, [relay.url], { computers: [null, "easy", null] });
  await press(ann, "live-sit-0 live-done");
  const omar = await device();
  await join(omar, link, 2);
  await expect(omar.locator("#live-delivery")).toHaveText("✓ Sent");
  await omar.goto("about:blank");
  await expect(ann.locator("#live-person-2")).toHaveText("Omarnot connected");
  await playTurn(ann, game);
  // A computer waits while a dialog is open.
  await clicks(ann)("tool-menu");
  await expect(ann.locator("#live-delivery")).toHaveText("✓ Sent");
  await ann.close();
  await omar.goto("./");
  await expect(omar).toHaveTitle(/Your turn/, PATIENT);
  expect((await storedGame(omar)).moves().slice(0, 2)).toEqual(game.moves());
});

test("one relay that works is enough, beside those that hang or refuse", async ({ device, relay, running }) => {
  const bad = [await running(badRelay("hangs")), await running(badRelay("refuses"))];
  const { game, ann, mei } = await annAndMei(device, [...bad.map(({ url }) => url), relay.url]);
  await playTurn(ann, game);
  await playTurn(mei, game);
  await expectOneRecord([ann, mei]);
  await press(ann, "live-strip live-unfold");
  await expect(ann.locator("#relay-states .dot")).toHaveText(["cannot be reached", "refuses our messages", "works"], PATIENT);
  await expect(ann.locator("#live-trouble")).toHaveCount(0);
});

test("when no relay takes a move, the page says so and the game goes on by a link", async ({ device, relay, running }) => {
  const { game, ann, mei } = await annAndMei(device, [(await running(badRelay("refuses"))).url, relay.url]);
  await relay.stop();
  await playTurn(ann, game);
  await expect(ann.locator("#live-trouble")).toContainText("No relay takes your move");
  await press(ann, "live-trouble-send");
  await mei.goto(await ann.locator("#link").inputValue());
  await playTurn(mei, game);
  await relay.run();
  await expectOneRecord([ann, mei]);
});

test("a dead phone's seat is taken up on another, and an undo is agreed across devices", async ({ device, relay }) => {
  const { game, ann, mei, link } = await annAndMei(device, [relay.url]);
  const spare = await device();
  await spare.goto(link);
  await press(spare, "live-join live-take-1 agree");
  await expect(mei.locator("#live-lost")).toContainText("Mei");
  await expect(hand(mei)).toHaveCount(0);
  await playTurn(ann, game);
  await reach(spare, game);
  await press(ann, "tool-undo agree");
  await press(spare, "accept");
  await reach(ann, played("battle-line", 2));
  await expectOneRecord([ann, mei, spare]);
  await press(ann, "tool-log");
  await expect(ann.locator("#dialog")).toContainText("Mei's seat was taken up on another device.");
});

test("a second tab shares its device's seat, and leaving ends the calls to relays", async ({ device, relay }) => {
  const { game, ann, mei, link } = await annAndMei(device, [relay.url]);
  const second = await mei.context().newPage();
  await second.goto(link);
  await playTurn(ann, game);
  await playTurn(second, game);
  await playTurn(ann, game);
  await playTurn(mei, game);
  await expectOneRecord([ann, mei, second]);
  expect(await storedKeys(mei, "game/")).toHaveLength(1);
  await menu(mei, "live");
  await press(mei, "live-unfold live-leave agree");
  await expect(second.locator("#live-strip")).toHaveCount(0);
  mei.sockets.length = 0;
  await mei.reload();
  await expect(mei.locator("#send")).toBeVisible();
  expect(mei.sockets).toEqual([]);
});

test("what a hostile relay sends changes nothing, and a newer release's letter asks for an update", async ({ device, relay, running }) => {
  const hostile = await running(badRelay("swallows"));
  const { game, ann, mei } = await annAndMei(device, [relay.url, hostile.url]);
  const stale = await relay.events();
  await playTurn(ann, game);
  await reach(mei, game);
  const [roomKey] = await storedKeys(mei, "room/");
  const stored = () => mei.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), [roomKey, `${PREFIX}game/test`]);
  const before = await stored();

  const member = new Envelopes(JSON.parse(before[0]).secret, "member");
  const sealed = (text, by = member) => by.seal(deflateRawSync(text), Math.floor(Date.now() / 1000));
  const letters = (await relay.events()).map((event) => inflateRawSync(member.open(event)).toString());
  const letter = letters.find((text) => text.includes("end 2"));
  const resigned = letter.replace("end 2", "resign 1\\nend 2");
  const send = (event) => hostile.sendToAll(JSON.stringify(["EVENT", "room", event]));
  for (const text of ["", "{", "null", '["EVENT","room"]', '["EVENT","room",{"content":7}]', "[".repeat(90_000)]) {
    hostile.sendToAll(text);
  }
  for (const event of stale) send(event);
  send(sealed(resigned, new Envelopes("another room", "stranger")));
  send({ ...sealed(resigned), pubkey: stale[0].pubkey });
  send({ ...sealed(resigned), padding: "x".repeat(200_000) });
  send(sealed(resigned + " ".repeat(5_000_000)));
  send(sealed(letter.replace("end 2", "draw troop\\nend 3")));
  send(sealed('{"version":2}'));
  await expect(mei.locator("#live-outdated")).toContainText("newer version");
  expect(await stored()).toEqual(before);

  // The letter that those were made from is one that counts.
  send(sealed(resigned));
  await expect(mei.locator("#line")).toHaveText("Ann wins");
  for (let count = 0; count < 5000; count++) hostile.sendToAll("[]");
  await expect.poll(() => mei.sockets.filter((url) => url.startsWith(hostile.url)).length).toBeGreaterThan(1);
});

test("relays are edited and tested in Settings, and the site's own list is only named", async ({ device, relay, running }) => {
  const manners = ["refuses", "hangs", "swallows"];
  const bad = await Promise.all(manners.map(async (manner) => (await running(badRelay(manner))).url));
  const page = await device();
  await page.route("**/relays.txt", (route) => route.fulfill({ body: `# The host's\n${bad[0]}\n` }));
  await page.goto("./");
  await press(page, "settings relays");
  await expect(page.locator("#relay-list")).toHaveValue(bad[0]);
  await page.locator("#relay-list").fill([relay.url, ...bad].join("\n"));
  expect(page.sockets).toEqual([]);
  await press(page, "relays-test");
  const verdicts = ["works", "refuses our messages", "cannot be reached", "cannot be reached"];
  await expect(page.locator("#relay-states .dot")).toHaveText(verdicts, PATIENT);
  await expectAccessible(page);
  await press(page, "relays-save dialog-close blox-friends way-3");
  await expect(page.locator("#live-relays")).toContainText(relay.url);
});
