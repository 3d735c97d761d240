// Renders the built site for judging by eye: a contact sheet of each screen at every size and in both themes,
// and a film strip of each moment. See docs/look.md.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { findChromium } from "../chromium.js";
import { fileServer } from "../file-server.js";
import { playGames, situations } from "./situations.js";

/** @typedef {import("./situations.js").Situation} Situation */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ png: Buffer, width: number }} Shot */

/** Each size, and the width at which a sheet shows it. */
const SIZES = {
  tablet: [1024, 768, 1024],
  phone: [390, 844, 355],
  "short-phone": [375, 553, 375],
  "sideways-phone": [844, 390, 700],
  "upright-tablet": [768, 1024, 384],
  desktop: [1920, 1080, 700],
};
const SHEET_WIDTH = 1830;
const FRAMES = 12;

const { values: options } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    sizes: { type: "string", default: Object.keys(SIZES).join() },
    themes: { type: "string", default: "dark,light" },
    language: { type: "string", default: "en" },
    out: { type: "string", default: "test-results/gallery" },
  },
});

/** The site's own engine, so that an unoptimised build will do. */
async function loadGame() {
  const module = await import(pathToFileURL(resolve("dist/blox_battle_line.js")).href);
  await module.default({ module_or_path: readFileSync("dist/blox_battle_line_bg.wasm") });
  return module.Game;
}

/**
 * What a device in this situation has stored: see docs/saves.md.
 * @param {Situation} situation
 */
function storage({ record, saved = [], computers, odds = false, faceToFace = false }) {
  /** @type {Record<string, string>} */
  const items = { settings: JSON.stringify({ version: 1, autoCover: false }) };
  if (record) items.open = "game0";
  for (const [place, text] of (record ? [record] : saved).entries()) {
    const game = Game.load(text);
    const seats = /** @type {string[]} */ (game.view().names);
    const terms = {
      computers: computers ?? seats.map((_, seat) => (place === 1 && seat > 0 ? "medium" : null)),
      aids: { hints: true, odds, unseen: true },
      openHands: false,
      firstChair: 0,
      faceToFace,
      notes: [],
      orders: seats.map(() => ({ byValue: false, dragged: [] })),
      helped: false,
    };
    const id = `game${place}`;
    const updated = Date.now() - place * 86_400_000;
    items[`game/${id}`] = JSON.stringify({ version: 1, id, updated, over: game.turn() === null, record: text, terms });
  }
  return items;
}

/**
 * Opens a page whose clock stands still, and makes the taps.
 * @param {Situation} situation
 * @param {string[]} taps
 */
async function open(situation, taps) {
  const page = await browser.newPage({
    viewport: { width: 1024, height: 768 },
    colorScheme: "dark",
    locale: options.language,
    serviceWorkers: "block",
  });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.setDefaultTimeout(15_000);
  await page.addInitScript((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(`blox-battle-line/${key}`, value);
  }, storage(situation));
  await page.clock.install();
  await page.goto(address);
  await page.locator(situation.record ? "#tool-menu" : "#home button").first().waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.fastForward(1000);
  for (const selector of taps) {
    await tap(page, selector);
    await page.clock.fastForward(9000);
  }
  if (situation.hold) await page.locator(situation.hold).last().click({ button: "right" });
  await page.mouse.move(0, 0);
  return page;
}

/**
 * @param {Page} page
 * @param {string} selector
 */
const tap = (page, selector) =>
  // A hand that a key has opened stays open.
  selector.startsWith("#grip") ? page.locator(selector).press("Enter") : page.locator(selector).first().click({ force: true });

/**
 * @param {string} name
 * @param {Shot[]} shots
 */
async function compose(name, shots, extension = "png") {
  const path = join(options.out, `${name}.${extension}`);
  const page = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
  const images = shots.map(({ png, width }) => `<img width="${width}" src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`<body style="display:flex;flex-wrap:wrap;align-items:start;gap:8px;background:#555">${images.join("")}`);
  await page.screenshot({ path, fullPage: true });
  await page.close();
  console.log(path);
}

/**
 * @param {string} name
 * @param {Situation} situation
 */
async function contactSheets(name, situation) {
  const page = await open(situation, situation.taps ?? []);
  for (const theme of options.themes.split(",")) {
    await page.emulateMedia({ colorScheme: theme === "dark" ? "dark" : "light" });
    const shots = [];
    for (const [size, [width, height, shown]] of Object.entries(SIZES)) {
      if (!options.sizes.split(",").includes(size)) continue;
      await page.setViewportSize({ width, height });
      // The first picture gives the page a frame in which to hear of its new size.
      await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
      await page.clock.runFor(100);
      const png = await page.screenshot({ animations: "disabled" });
      writeFileSync(join(options.out, "shots", `${name}-${theme}-${size}.png`), png);
      shots.push({ png, width: shown });
    }
    await compose(`${name}-${theme}`, shots);
  }
  await page.close();
}

/**
 * @param {string} name
 * @param {Situation} situation
 */
async function filmStrip(name, situation) {
  const taps = situation.taps ?? [];
  const page = await open(situation, taps.slice(0, -1));
  const millis = /end|phase/.test(name) ? 4800 : /play|draw/.test(name) ? 600 : 1800;
  await tap(page, taps[taps.length - 1]);
  const shots = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    await page.clock.fastForward(millis / FRAMES);
    shots.push({ png: await page.screenshot(), width: SHEET_WIDTH / 4 - 11 });
  }
  await compose(`film-${name}`, shots);
  await page.close();
}

/**
 * The picture in the README: two tables side by side.
 * @param {Record<string, Situation>} screens
 */
async function readmePicture(screens) {
  const shots = [];
  for (const name of ["battle-line-late", "blox-4"]) {
    const page = await open(screens[name], screens[name].taps ?? []);
    shots.push({ png: await page.screenshot(), width: SHEET_WIDTH / 2 - 12 });
    await page.close();
  }
  await compose("readme", shots, "jpg");
}

const Game = await loadGame();
const server = fileServer("dist");
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
const address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
const browser = await chromium.launch({ executablePath: findChromium() });
mkdirSync(join(options.out, "shots"), { recursive: true });

// The games are kept, so that the pictures of two builds can be compared.
const games = join(options.out, "games.json");
if (!existsSync(games)) writeFileSync(games, JSON.stringify(playGames(Game)));
const { screens, moments } = situations(Game, JSON.parse(readFileSync(games, "utf8")));
const wanted = new RegExp(options.only);
try {
  for (const [name, situation] of Object.entries(screens)) {
    if (wanted.test(name)) await contactSheets(name, situation);
  }
  for (const [name, situation] of Object.entries(moments)) {
    if (wanted.test(`film-${name}`)) await filmStrip(name, situation);
  }
  if (wanted.test("readme")) await readmePicture(screens);
} finally {
  await browser.close();
  server.close();
}
