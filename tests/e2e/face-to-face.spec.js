// Several fingers on a tablet that lies flat.

import { positioned } from "./support/games.js";
import { centre, press, setVisibility, sit, storedGame } from "./support/table.js";
import { expect, test } from "./support/test.js";

test.use({ hasTouch: true, reducedMotion: "no-preference" });

const FLAT = { terms: { faceToFace: true } };
const battleLine = (hands = [["r1", "y2", "b3"], ["g4", "p5"]]) =>
  positioned({ game: "battle-line", hands, troopDeck: ["o1", "o2"] });
const blox = () => positioned({ game: "blox", towers: { e5: "kw", e7: "gr" }, hands: ["kggwr", "kkkww"] });

const fan = (page, seat) => page.locator(`[id^=fan-${seat}-]`);
const moves = async (page) => (await storedGame(page)).moves();

/** Real touches, each finger by its number. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const put = async (type, id, target) => {
    await page.locator(`#${target}:not([data-guarded])`).waitFor();
    const [x, y] = await centre(page, target);
    await send(type, [...down.set(id, { id, x, y }).values()]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const glass = {
    down: (id, target) => put("touchStart", id, target),
    slide: (id, target) => put("touchMove", id, target),
    async up(id) {
      const lifted = down.get(id);
      down.delete(id);
      await send("touchEnd", down.size > 0 ? [lifted] : []);
    },
    async tap(id, target) {
      await glass.down(id, target);
      await glass.up(id);
    },
  };
  return glass;
}

test("a turn of Battle Line takes three gestures, while the rival holds their own hand open", async ({ page }) => {
  await sit(page, battleLine(), FLAT);
  const glass = await fingers(page);
  await glass.down(1, "grip-1");
  await expect(fan(page, 1)).toHaveCount(2);

  await glass.down(0, "grip-0");
  await glass.slide(0, "fan-0-0");
  await glass.slide(0, "fan-0-1");
  await glass.slide(1, "fan-1-0");
  await expect(page.locator("#fan-0-1")).toHaveAttribute("aria-pressed", "true");
  await glass.up(0);
  await expect(fan(page, 0)).toHaveCount(0);
  await glass.tap(0, "flag-4");
  await glass.tap(0, "pile-troop");
  await expect.poll(() => moves(page)).toEqual(["play y2 4", "draw troop"]);

  await expect(fan(page, 1)).toHaveCount(2);
  await expect(page.locator("#prompt")).toHaveCSS("rotate", "180deg");
  await glass.up(1);
  await expect(fan(page, 1)).toHaveCount(0);
});

test("in Blox one slide picks any cards to change, and a figure takes three taps", async ({ page }) => {
  await sit(page, blox(), FLAT);
  const glass = await fingers(page);
  await glass.down(0, "grip-0");
  for (const target of ["fan-0-0", "fan-0-1", "grip-0", "fan-0-4"]) await glass.slide(0, target);
  await glass.up(0);
  await glass.tap(0, "change");
  for (const target of ["hand-reserve", "field-d1", "confirm"]) await glass.tap(0, target);
  await expect.poll(() => moves(page)).toEqual(["change kgr", "enter d1"]);
});

test("once a hand is closed, no pixel and no element tells what it holds or what was picked", async ({ context }) => {
  const seen = [];
  for (const [hand, place] of [[["r1", "y2", "fog"], 0], [["g9", "b7", "scout"], 2]]) {
    const page = await context.newPage();
    await sit(page, battleLine([hand, ["g4"]]), FLAT);
    const glass = await fingers(page);
    await glass.down(0, "grip-0");
    await glass.slide(0, `fan-0-${place}`);
    await glass.up(0);
    await expect(fan(page, 0)).toHaveCount(0);
    seen.push(await page.evaluate(() => [document.getElementById("canvas").toDataURL(), document.body.outerHTML.replace(/ (data-guarded|aria-disabled)="\w*"/g, "")]));
    await page.evaluate(() => localStorage.clear());
    await page.close();
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("a tap leaves no hand open, nor does the background", async ({ page }) => {
  await sit(page, battleLine(), FLAT);
  await page.locator("#grip-0").tap();
  await press(page, "grip-1");
  await expect(page.locator("[id^=fan-]")).toHaveCount(0);
  await (await fingers(page)).down(0, "grip-0");
  await expect(fan(page, 0)).toHaveCount(3);
  await setVisibility(page, true);
  await expect(fan(page, 0)).toHaveCount(0);
});

test("a turn is played by keyboard, and the move closes the hand", async ({ page }) => {
  await sit(page, battleLine(), FLAT);
  await page.locator("#grip-0").focus();
  for (const focused of ["grip-0", "fan-0-0", "flag-1", "pile-troop"]) {
    await expect(page.locator(`#${focused}:not([data-guarded])`)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  expect(await moves(page)).toEqual(["play r1 1", "draw troop"]);
  await expect(fan(page, 0)).toHaveCount(0);
  // A late Enter must not open the next hand.
  await expect(page.locator("#seat-1")).toBeFocused();
});
