// A short game of each kind against the computer, in each engine of ENGINES. scripts/other-browsers runs this.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { test } from "node:test";

import { fileServer } from "../../scripts/file-server.js";
import { Game } from "../js/module.js";
import { GAMES } from "./games.js";
import { centreOf, coloursPainted, watch } from "./in-page.js";
import { Browser, until } from "./webdriver.js";

const SHOTS = "target/other-browsers";
const BASE = "/some/sub-path/";
const TABLET = { width: 1024, height: 768 };
const SAVE_KEY = "blox-battle-line/game/short";
const OPEN_KEY = "blox-battle-line/open";
const COMPUTER = 1;

/** A save in the first stored format, which every release opens. */
function saveOf(game) {
  const order = { byValue: false, dragged: [] };
  const terms = {
    computers: [null, "easy"],
    aids: { hints: false, odds: false, unseen: false },
    openHands: false,
    firstChair: 0,
    apart: null,
    notes: [],
    orders: [order, order],
    helped: false,
  };
  return JSON.stringify({ version: 1, id: "short", updated: Date.now(), over: false, record: game.save(), terms });
}

/** The site's address, and a browser with `game` in its storage. Both close with the test. */
async function prepare(t, engine, game) {
  const server = fileServer("dist", { base: BASE }).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}${BASE}`;

  const browser = await Browser.open(engine);
  t.after(() => browser.close());
  await browser.resize(TABLET);
  // Any file of the site gives access to its storage, and this one does not start the page.
  await browser.post("url", { url: `${url}sw.js` });
  const store = (key, value) => localStorage.setItem(key, value);
  await browser.evaluate(store, SAVE_KEY, saveOf(game));
  await browser.evaluate(store, OPEN_KEY, "short");
  return { url, browser };
}

async function storedGame(browser) {
  const save = await browser.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  return Game.load(JSON.parse(save).record);
}

/** Makes a turn's gestures, and returns the game once the computer has replied. */
async function takeTurn(browser, { moves, gestures }) {
  const expected = [...(await storedGame(browser)).moves(), ...moves];
  for (const ids of gestures) {
    const points = [];
    for (const id of ids) points.push(await until(`#${id}`, () => browser.evaluate(centreOf, id)));
    await browser.stroke(points);
  }
  const game = await until(`"${moves}" and the reply`, async () => {
    const stored = await storedGame(browser);
    return stored.moves().length >= expected.length && stored.turn() !== COMPUTER && stored;
  });
  assert.deepEqual(game.moves().slice(0, expected.length), expected);
  return game;
}

async function playThrough(t, engine, { position, turns: [first, last] }) {
  const { url, browser } = await prepare(t, engine, Game.fromPosition(position, "short"));
  t.diagnostic(`${engine} ${browser.version}`);
  const seen = () => browser.evaluate(() => window.seen);

  await browser.post("url", { url });
  await browser.evaluate(watch);
  await takeTurn(browser, first);
  assert.deepEqual(await seen(), { errors: [], workerAnswered: true });
  assert.ok((await browser.evaluate(coloursPainted)) > 50, "the table is not painted");
  await browser.screenshot(`${SHOTS}/${engine}-${position.game}.png`);

  await browser.post("refresh");
  await browser.evaluate(watch);
  const game = await takeTurn(browser, last);
  assert.deepEqual(game.result()?.winners, [0]);
  assert.deepEqual((await seen()).errors, []);
}

mkdirSync(SHOTS, { recursive: true });
for (const engine of process.env.ENGINES.split(" ")) {
  for (const game of GAMES) test(`${game.position.game} in ${engine}`, (t) => playThrough(t, engine, game));
}
