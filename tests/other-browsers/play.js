// One game of each kind against the computer, in each engine of ENGINES. scripts/other-browsers runs this.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { fileServer } from "../../scripts/file-server.js";
import { battleLineTaps, make, SIZES, storedGame } from "../e2e/support/table.js";
import { Page } from "./page.js";
import { Browser, until } from "./webdriver.js";

const SHOTS = "target/other-browsers";
const BASE = "/some/sub-path/";
const GAMES = ["blox", "battle-line"];
const RELOAD_AT_TURN = 10;

/** A page in a new browser, which closes with the test. */
async function visit(t, engine, url) {
  const browser = await Browser.open(engine);
  t.after(() => browser.close());
  await browser.resize(SIZES.tablet);
  const page = new Page(browser);
  await page.load(url);
  return page;
}

async function serve(t) {
  const server = fileServer("dist", { base: BASE }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}${BASE}`;
}

/** The game, once the computer has moved. */
const awaitTurn = (page) =>
  until("the computer's move", async () => {
    const game = await storedGame(page);
    return game.turn() !== 1 && game;
  });

async function playTurn(page, game, drags) {
  while (game.turn() === 0) {
    const move = game.suggest({ level: "easy", seed: String(game.moves().length) });
    if (drags && move.startsWith("play")) {
      await page.drag(...battleLineTaps(move));
      game.play(move);
    } else {
      await make(page, game, move, page.tap);
    }
  }
  const next = await awaitTurn(page);
  assert.deepEqual(next.moves().slice(0, game.moves().length), game.moves());
  return next;
}

async function assertSound(page) {
  const { errors, answers } = await page.evaluate(() => window.seen);
  assert.deepEqual(errors, []);
  assert.ok(answers > 0, "the worker never answered");
}

async function playThrough(t, engine, name) {
  const page = await visit(t, engine, await serve(t));
  const shoot = (what) => sleep(500).then(() => page.browser.screenshot(`${SHOTS}/${engine}-${name}-${what}.png`));
  t.diagnostic(`${engine} ${page.browser.version}`);

  for (const id of ["settings", "quick", "dialog-close", `game-${GAMES.indexOf(name)}`]) await page.tap(id);
  await shoot("start");
  await page.tap("start");
  await page.box("tool-menu");
  let game = await awaitTurn(page);
  assert.equal(game.view().game, name);
  for (let turn = 0; game.turn() !== null; turn++) {
    if (turn === RELOAD_AT_TURN) {
      await shoot("table");
      await assertSound(page);
      await page.load();
    }
    game = await playTurn(page, game, turn % 2 === 1);
  }
  await page.box("rematch");
  const result = await page.text("#line");
  t.diagnostic(`${game.moves().length} moves: ${result}`);

  await page.tap("tool-rules");
  await until("the rules", () => page.text("#dialog .rules"));
  await shoot("rules");
  assert.equal(await page.text(":focus-visible"), null, "a tap left a focus mark");
  for (const id of ["dialog-close", "tool-menu", "menu-replay", "slider"]) await page.tap(id);
  const at = await page.evaluate(() => document.getElementById("slider").valueAsNumber);
  assert.ok(Math.abs(at - game.moves().length / 2) <= 2, `a tap on the slider's middle leads to move ${at}`);
  await shoot("replay");

  for (const id of ["close-replay", "tool-menu", "menu-export"]) await page.tap(id);
  const link = await until("the link", () => page.evaluate(() => document.getElementById("link")?.value));
  await assertSound(page);
  const stranger = await visit(t, engine, link);
  await stranger.box("rematch");
  assert.equal((await storedGame(stranger)).save(), game.save());
  assert.equal(await stranger.text("#line"), result);
}

mkdirSync(SHOTS, { recursive: true });
for (const engine of process.env.ENGINES.split(" ")) {
  for (const name of GAMES) test(`${name} in ${engine}`, (t) => playThrough(t, engine, name));
}
