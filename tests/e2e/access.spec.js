import { expectAccessible } from "./support/accessible.js";
import { played, saveOf } from "./support/games.js";
import { make, menu, sit, SIZES, stock, storedGame, takeTurn } from "./support/table.js";
import { expect, test } from "./support/test.js";

for (const [size, viewport] of Object.entries(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport, hasTouch: true, deviceScaleFactor: size === "desktop" ? 1 : 2 });

    for (const [name, players] of [
      ["blox", 4],
      ["battle-line", 3],
    ]) {
      test(`${name} is played by touch, is sharp, and never scrolls, through a rotation too`, async ({ page }) => {
        const game = played(name, players, 30);
        await sit(page, game);
        for (const { width, height } of [viewport, { width: viewport.height, height: viewport.width }]) {
          await page.setViewportSize({ width, height });
          const measure = () => {
            const sides = [...document.querySelectorAll("#stage button")].map((it) => it.getBoundingClientRect());
            const { scrollWidth, scrollHeight } = document.documentElement;
            const pixels = document.getElementById("canvas").width / devicePixelRatio;
            return { room: [scrollWidth, scrollHeight, pixels], least: Math.min(...sides.flatMap((it) => [it.width, it.height])) };
          };
          await expect.poll(async () => (await page.evaluate(measure)).room).toEqual([width, height, width]);
          await takeTurn(page, game, async (id) => {
            expect((await page.evaluate(measure)).least).toBeGreaterThanOrEqual(size.includes("phone") ? 34 : 44);
            await page.locator(`#${id}`).tap();
          });
        }
        expect((await storedGame(page)).save()).toBe(game.save());
      });
    }
  });
}

/** Reaches a control by Tab and the arrow keys alone, and presses it. */
function byKeyboard(page) {
  const nextKey = (id) => {
    const [from, to] = [document.activeElement, document.getElementById(id)];
    if (from === to) return from.hasAttribute("aria-disabled") ? "wait" : "Enter";
    const group = (it) => it.parentElement?.id === "targets" && it.id.split("-")[0];
    if (!group(to) || group(from) !== group(to)) return "Tab";
    const [a, b] = [from, to].map((it) => it.getBoundingClientRect());
    // The stacks at the flags differ in length, so a card there is reached along the line first.
    const isAtAnotherFlag = group(to) === "fielded" && Math.abs(a.x - b.x) > 30;
    if (isAtAnotherFlag || Math.abs(a.y - b.y) < 30) return a.x < b.x ? "ArrowRight" : "ArrowLeft";
    return a.y < b.y ? "ArrowDown" : "ArrowUp";
  };
  return async (id) => {
    for (let presses = 0; presses < 60; presses++) {
      const key = await page.evaluate(nextKey, id);
      await (key === "wait" ? page.clock.fastForward(500) : page.keyboard.press(key));
      if (key === "Enter") return;
    }
    throw new Error(`the keyboard does not reach ${id}`);
  };
}

test.describe("with the keyboard alone", () => {
  for (const [name, lastMoves] of [
    ["blox", 24],
    ["battle-line", Infinity],
  ]) {
    test(`${name} is played to its result`, async ({ page }) => {
      test.slow();
      const whole = played(name, 2, Infinity);
      const game = whole.at(Math.max(0, whole.moves().length - lastMoves));
      await page.clock.install();
      await sit(page, game);
      const press = byKeyboard(page);
      for (const move of whole.moves().slice(game.moves().length)) {
        if ((game.view().step ?? "play") === "play") await press("cover");
        const seat = game.turn();
        await make(page, game, move, press);
        if (![seat, null].includes(game.turn())) await press("hand-over");
      }
      await expect(page.locator("#rematch")).toBeFocused();
    });
  }
});

test("an arrow key with Alt is left to the browser", async ({ page }) => {
  await sit(page, played("battle-line", 2), { terms: { computers: [null, "easy"] } });
  await page.evaluate(() => addEventListener("keydown", (event) => (window.isSwallowed = event.defaultPrevented)));
  await page.locator("#flag-5").focus();
  for (const [key, isSwallowed] of [["ArrowUp", true], ["Alt+ArrowUp", false]]) {
    await page.keyboard.press(key);
    expect(await page.evaluate(() => window.isSwallowed)).toBe(isSwallowed);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen, in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const over = played("battle-line", 2, 4);
    over.resign(0);
    const games = { line: played("battle-line", 3, 40), blox: played("blox", 4, 40), over };
    await stock(page, Object.fromEntries(Object.entries(games).map(([id, game]) => [`game/${id}`, saveOf(game, {}, id)])));
    await page.goto("./");
    const close = "dialog-close";
    const tour = [
      "settings", `${close} import`, `${close} export-all show-text`, `${close} blox-learn`, `${close} battle-line-computer`,
      `${close} blox-friends unfold`, "edit-board", `${close} ${close} dots-line`, "delete-game", `${close} resume-line`,
      "tool-menu menu-players play-apart", `${close} cover`, "flag-1", `${close} pile-unseen`, "table-unseen", `${close} seat-0`,
      `${close} tool-log`, `${close} tool-rules`, "tab-rules", `${close} tool-menu`, "menu-players",
      `${close} tool-menu menu-end`, `${close} tool-log read-table`, `${close} tool-menu menu-home resume-blox cover hand-reserve`,
      "tool-rules", "tab-rules", "tab-rulings", `${close} tool-menu menu-export`, `${close} tool-menu menu-home resume-over`,
      "review", `${close} close-replay`,
    ];
    for (const taps of tour) {
      for (const id of taps.split(" ")) await page.locator(`#${id}`).click();
      await expect(page.getByText("Loading…")).toHaveCount(0);
      await test.step(taps, () => expectAccessible(page));
    }
  });
}

test("the table can be read out", async ({ page }) => {
  await sit(page, played("blox", 2));
  await page.locator("#tool-log").click();
  await page.locator("#read-table").click();
  await expect(page.getByRole("dialog")).toContainText(/Phase 2\..*Ann: 0 points.*d4, burgundy, tower of 4/);
});

for (const [locale, tag, friends, passTo] of [
  ["en-GB", "en", "Friends", "Pass the device to Mei."],
  ["zh-TW", "zh-Hant", "和朋友玩", "換 Mei 了。"],
  ["zh-CN", "zh-Hans", "和朋友玩", "该 Mei 了。"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test("the page speaks that language, until the menu changes it in mid-game", async ({ page }) => {
      const game = played("battle-line", 2);
      await sit(page, game);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await takeTurn(page, game);
      await expect(page.locator("#line")).toHaveText(passTo);
      await page.locator("#tool-rules").click();
      await expect(page.locator("#aid")).toContainText({ en: "Mud", "zh-Hant": "沼澤", "zh-Hans": "沼泽" }[tag]);
      await page.keyboard.press("Escape");
      await menu(page, "home");
      await expect(page.locator("#blox-friends")).toHaveText(friends);

      for (const id of ["resume-test", "tool-menu", "menu-settings"]) await page.locator(`#${id}`).click();
      await page.locator("#own-language").selectOption(tag === "en" ? "繁體中文" : "English");
      await page.reload();
      await expect(page.locator("#tool-menu")).toHaveAccessibleName(tag === "en" ? "選單" : "Menu");
    });
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`frames are drawn only while something moves (${reducedMotion})`, async ({ page }) => {
    const game = played("battle-line", 2);
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await sit(page, game);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(() => {
      const request = window.requestAnimationFrame;
      window.drawn = 0;
      window.requestAnimationFrame = (draw) => request((time) => (window.drawn++, draw(time)));
    });
    await page.locator("#cover").click();
    await make(page, game, game.legalMoves()[0]);
    const framesIn = async (millis) => {
      await page.clock.runFor(millis);
      return page.evaluate(() => [window.drawn, (window.drawn = 0)][0]);
    };
    expect((await framesIn(1000)) > 0).toBe(reducedMotion !== "reduce");
    expect(await framesIn(5000)).toBe(0);
  });
}
