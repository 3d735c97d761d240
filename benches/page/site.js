// dist/ on a server that compresses, and a Chromium that passes for a tablet.

import { once } from "node:events";
import { setTimeout } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { findChromium } from "../../scripts/chromium.js";
import { fileServer } from "../../scripts/file-server.js";
import { SIZES } from "./support.js";

/** @import { Browser, CDPSession, Page } from "@playwright/test" */
/** @import { Server } from "node:http" */

export const FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
export const GAMES = ["blox", "battle-line"];

export class Site {
  static async open() {
    const server = fileServer("dist", { cacheControl: "max-age=600", gzip: true }).listen(0, "127.0.0.1");
    await once(server, "listening");
    return new Site(server, await chromium.launch({ executablePath: findChromium(), args: FLAGS }));
  }

  /**
   * @param {Server} server
   * @param {Browser} browser
   */
  constructor(server, browser) {
    this.server = server;
    this.browser = browser;
    this.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  }

  /** A page with empty storage, in a context of its own. */
  async tablet() {
    const device = { viewport: SIZES.tablet, deviceScaleFactor: Number(process.env.PIXEL_RATIO ?? 2), hasTouch: true };
    const context = await this.browser.newContext({ ...device, baseURL: this.url, serviceWorkers: "block" });
    return context.newPage();
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}

/** @type {WeakMap<Page, CDPSession>} */
const sessions = new WeakMap();

/** @param {Page} page */
export async function sessionOf(page) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  return session;
}

/** @param {Page} page */
export async function slowDown(page) {
  const session = await sessionOf(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * Playwright's own tap lifts the finger in the same instant.
 * @param {Page} page
 * @param {{ x: number, y: number }} point
 * @param {number} millis
 */
async function press(page, point, millis) {
  const session = await sessionOf(page);
  const down = session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await setTimeout(millis);
  await Promise.all([down, session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
}

/**
 * Touches a target. A locator's checks would run in the page, and be measured with it.
 * @param {Page} page
 * @param {string} id
 * @param {number} millis How long the finger stays down.
 */
export async function touch(page, id, millis = 0) {
  const find = (/** @type {string} */ id) =>
    document.querySelector(`#${id}:not([data-guarded], #cover[aria-disabled])`)?.getBoundingClientRect().toJSON();
  for (let tries = 0; tries < 600; tries++) {
    const box = await page.evaluate(find, id);
    if (box) return press(page, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, millis);
    await page.waitForTimeout(50);
  }
  throw new Error(`#${id} cannot be tapped`);
}
