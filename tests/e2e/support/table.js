// Works the page as a player does.

import { Game, nextMove, PREFIX, saveOf } from "./games.js";

export const SIZES = {
  tablet: { width: 1024, height: 768 },
  "upright tablet": { width: 768, height: 1024 },
  phone: { width: 390, height: 844 },
  "sideways phone": { width: 844, height: 390 },
  desktop: { width: 1920, height: 1080 },
};

/** Fills the storage before the first visit alone, so that a reload finds what the page stored. */
export async function stock(page, items) {
  await page.addInitScript(
    ([prefix, items]) => {
      if (localStorage.getItem("stocked")) return;
      localStorage.setItem("stocked", "yes");
      for (const [key, value] of Object.entries(items)) {
        localStorage.setItem(prefix + key, typeof value === "string" ? value : JSON.stringify(value));
      }
    },
    [PREFIX, items],
  );
}

/** Opens the page on `game`. Hands wait to be covered, since a test takes its time. */
export async function sit(page, game, { terms, settings = {}, url = "./" } = {}) {
  await stock(page, { "game/test": saveOf(game, terms), open: "test", settings: { autoCover: false, ...settings } });
  await page.goto(url);
  // A finished game is not resumed by itself.
  if (game.turn() === null) await page.locator("#resume-test").click();
  await page.locator("#tool-menu").waitFor();
}

export const storedSave = (page) =>
  page.evaluate((prefix) => JSON.parse(localStorage.getItem(`${prefix}game/${history.state.route.game.id}`)), PREFIX);

export const storedGame = async (page) => Game.load((await storedSave(page)).record);

export const storedKeys = (page, folder) =>
  page.evaluate((start) => Object.keys(localStorage).filter((key) => key.startsWith(start)), PREFIX + folder);

const COLOURS = { k: "black", g: "grey", w: "white", r: "burgundy" };

/** The ids of the targets that make a Battle Line move. */
export function battleLineTaps(move) {
  const [verb, card, to] = move.split(" ");
  const goal = to === "discard" ? "pile-discards" : `flag-${to}`;
  return {
    play: [`hand-${card}`, goal],
    scout: ["hand-scout", "scout"],
    redeploy: ["hand-redeploy", `fielded-${card}`, goal],
    deserter: ["hand-deserter", `fielded-${card}`],
    traitor: ["hand-traitor", `fielded-${card}`, goal],
    draw: [`pile-${card}`],
    return: [`hand-${card}`, "put-back"],
    pass: ["pass"],
    claim: [`flag-${card}`],
    done: ["done"],
  }[verb];
}

/** Makes a Blox move, and varies its amount and its joker until the prompt shows the right ones. */
async function makeBloxMove(page, game, move, tap) {
  const [verb, first, second, count] = move.replace(/ joker=./, "").split(" ");
  if (verb === "change") {
    const hand = [...game.view(game.turn()).hand];
    for (const colour of first) {
      const place = hand.indexOf(colour);
      hand[place] = null;
      await tap(`hand-${place}`);
    }
    return tap("change");
  }
  await tap(verb === "enter" ? "hand-reserve" : `field-${first}`);
  await tap(verb === "build" ? "build" : `field-${verb === "enter" ? first : second}`);
  const vary = async (id, part, isRight) => {
    for (let tries = 0; !isRight(await page.locator(part).textContent()); tries++) {
      if (tries > 20) throw new Error(`the page does not offer ${move}`);
      await tap(id);
    }
  };
  const blocks = verb === "build" && [...second].map((colour) => COLOURS[colour]).join(", ");
  if (blocks) await vary("amount", "#words", (text) => text.includes(`Build ${blocks} at`));
  if (verb === "knock") await vary("amount", "#words", (text) => text.includes(`with ${count} cards`));
  const joker = COLOURS[game.preview(move).joker];
  const pays = (text) => (joker ? text.includes(`joker as ${joker}`) : !/joker as /.test(text));
  if (joker) await vary("hand-joker", "#words", pays);
  return tap("confirm");
}

/** Whether the page makes the next move by itself: a draw with only one deck to choose from. */
function isForced(game) {
  const moves = game.legalMoves();
  return moves.length === 1 && moves[0].startsWith("draw") && !game.view().options.declare;
}

/** Makes a move on the page and in `game`. `tap` is given each target's id. */
export async function make(page, game, move, tap = (id) => page.locator(`#${id}`).click()) {
  if (game.view().game === "blox") await makeBloxMove(page, game, move, tap);
  else if (!isForced(game)) for (const id of battleLineTaps(move)) await tap(id);
  game.play(move);
}

/** Plays one turn, from lifting the cover to handing over. */
export async function takeTurn(page, game, tap = (id) => page.locator(`#${id}`).click()) {
  const seat = game.turn();
  await tap("cover");
  while (game.turn() === seat) {
    await make(page, game, nextMove(game), tap);
  }
  if (game.turn() !== null) await tap("hand-over");
}

/** Taps each of the ids, which spaces part. */
export async function press(page, ids) {
  for (const id of ids.split(" ")) await page.locator(`#${id}`).click();
}

export async function menu(page, item) {
  await page.locator("#tool-menu").click();
  await page.locator(`#menu-${item}`).click();
}

export async function centre(page, id) {
  const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, from, to) {
  await page.locator(`#${from}:not([data-guarded])`).hover();
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, to)), { steps: 4 });
  await page.mouse.up();
}

/**
 * Taps with real pointer events, but far more quickly than a locator does. It waits out the guards against
 * double and late taps by moving the page's clock, which `page.clock.install()` must have taken over.
 */
export function quickTaps(page) {
  const find = (id) => {
    const button = document.getElementById(id);
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, isGuarded: button.matches("[data-guarded], #cover[aria-disabled]") };
  };
  return async (id) => {
    const { x, y, isGuarded } = await page.evaluate(find, id);
    if (isGuarded) await page.clock.fastForward(900);
    await page.mouse.click(x, y);
  };
}

export async function setVisibility(page, isHidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

export const hand = (page) => page.locator("#targets [id^=hand-]");

export const handIds = (page) => hand(page).evaluateAll((cards) => cards.map((card) => card.id.slice(5)));
