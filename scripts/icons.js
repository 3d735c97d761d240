// Draws the icons in www/icons/. They are committed, so run this only after changing the picture.

import { writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { findChromium } from "./chromium.js";

/** Each brick's top, front and sign, the bottom one first. */
const BRICKS = [
  ["#dc4a6d", "#a3173c", '<path d="M19 13l4 4.5-4 4.5-4-4.5z" fill="#ffe9ed"/>'],
  ["#ccd3de", "#8f99a9", '<path d="M15.8 14.3h6.4v6.4h-6.4z" fill="#171a20"/>'],
  ["#ffffff", "#efe6cd", '<path d="M19 13.8l4.3 7.4h-8.6z" fill="#3a3526"/>'],
];

/**
 * @param {string[]} parts
 * @param {number} level
 */
function brick([top, front, sign], level) {
  return `<g transform="translate(13 ${60 - 14 * level})">
<rect width="38" height="25" rx="5" fill="${front}" stroke="#120c08" stroke-width="1.2"/>
<rect x=".6" y=".6" width="36.8" height="10" rx="4.4" fill="${top}"/>
${sign}
</g>`;
}

/**
 * A tower of Blox before a card of Battle Line.
 * @param {number} corner The ground's corner radius, of 100.
 * @param {number} scale
 */
function picture(corner, scale) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<rect width="100" height="100" rx="${corner}" fill="#1b4a45"/>
<g transform="translate(50 50) scale(${scale}) translate(-50 -50)">
<g transform="translate(44 13) rotate(11)">
<rect width="45" height="63" rx="5" fill="#fff6df"/>
<rect x="2" y="2" width="41" height="59" rx="3.5" fill="#e8903a"/>
<path d="M9 10h29" stroke="#21150f" stroke-width="3" stroke-linecap="round"/>
<path d="M12 11h23v33l-11.5-7L12 44z" fill="#21150f"/>
<path d="M23.5 16c1 5 3 7 8 8-5 1-7 3-8 8-1-5-3-7-8-8 5-1 7-3 8-8z" fill="#e8903a"/>
<path d="M6 56v-6h6v4h-3M6 56h9v-6h6v4h-3M15 56h9v-6h6v4h-3M24 56h9v-6h6v4h-3M33 56h6" fill="none" stroke="#21150f" stroke-width="1.2"/>
</g>
<rect x="15" y="44" width="43" height="44" rx="7" fill="#000" opacity=".28"/>
${BRICKS.map(brick).join("\n")}
</g>
</svg>
`;
}

const rounded = picture(22, 1);
/** @type {[string, number, string][]} */
const PNGS = [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  // A launcher may crop this one to a circle of 80% of its width.
  ["icon-maskable-512", 512, picture(0, 0.78)],
  // iOS rounds the corners itself.
  ["apple-touch-icon", 180, picture(0, 0.92)],
];

const folder = new URL("../www/icons/", import.meta.url);
writeFileSync(new URL("favicon.svg", folder), rounded);
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, size, svg] of PNGS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  writeFileSync(new URL(`${name}.png`, folder), await page.screenshot({ omitBackground: true }));
}
await browser.close();
