// Makes www/preview.jpg, the picture of a link in a chat, from the start screen of a built dist/. It is committed, so
// run this only after changing the boxes.

import { once } from "node:events";

import { chromium } from "@playwright/test";

import { findChromium } from "./chromium.js";
import { fileServer } from "./file-server.js";

const CAPTIONS = { "battle-line": "最終戰線", blox: "建商爭奪戰" };
const STYLE = `
  #home { max-width: none; padding: 56px 44px 0; }
  #home > :not(.covers), .cover > :is(.note, .row) { display: none; }
  .cover .blurb { margin-top: 22px; color: #ffe9a0; font-size: 64px; font-weight: 700; letter-spacing: 0.1em; }
  .covers { grid-template-columns: 1fr 1fr; }
  .covers::after {
    grid-column: 1 / -1; font-size: 30px; text-align: center;
    content: "Play free in your browser · 打開瀏覽器就能玩";
  }`;

const site = fileServer("dist").listen(0, "127.0.0.1");
await once(site, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (site.address());
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, colorScheme: "dark", bypassCSP: true });
await page.goto(`http://127.0.0.1:${port}/`);
await page.locator(".covers").waitFor();
await page.addStyleTag({ content: STYLE });
await page.waitForLoadState("networkidle");
for (const [game, caption] of Object.entries(CAPTIONS)) {
  await page.locator(`#${game}-cover .blurb`).evaluate((blurb, text) => (blurb.textContent = text), caption);
}
await page.screenshot({ path: "www/preview.jpg", quality: 82 });
await browser.close();
site.close();
